import { randomInt } from 'node:crypto';
import rooms from '../../../content/quiz/rooms.json' with { type: 'json' };
import { ROOMS, type Standing } from '../../formats/api/quiz.ts';
import type { Ledger, QuizSave, Result } from '../../formats/quiz-save.ts';
import { brightnessOf, missesAtWin, MOST_MISSES, newRun } from '../../game/quiz/rules/plan.ts';
import { atChests, scoredAtWin } from '../../game/quiz/rules/results.ts';
import { dungeonSchema } from '../../game/quiz/rules/rooms.ts';
import { atEntrance, type Bookmark, withProgress } from '../../game/quiz/rules/saves.ts';
import { Refused } from '../refused.ts';
import { QUESTIONS } from './bank.ts';

const DUNGEON = dungeonSchema.parse(rooms);

/** Stands in a run's results for an answer of which only the verdict was reported. */
const REPORTED = {
  spot: 'reported',
  dealt: { id: '', made: null, shuffle: 0, repeat: false },
  topic: null,
  difficulty: null,
};

const newId = (): number => randomInt(0xffffffff);
const wholeRun = (): Ledger => newRun(DUNGEON, QUESTIONS, { pack: null, topics: null }, newId());

function latestIn({ latest, runs }: QuizSave): Bookmark {
  const run = runs.find(({ id }) => id === latest?.run);
  return run && latest ? { run, place: latest } : atEntrance(wholeRun());
}

const isOver = ({ run, place }: Bookmark): boolean => place.stage >= run.stages.length;
const scored = (bookmark: Bookmark): Result[] =>
  isOver(bookmark) ? scoredAtWin(bookmark.run) : atChests(bookmark.run.results);

function standingAt(bookmark: Bookmark): Standing {
  const { run, place } = bookmark;
  const results = scored(bookmark);
  const right = results.filter((result) => result.right).length;
  const misses = isOver(bookmark) ? missesAtWin(run) : run.misses;
  return {
    current_room: Math.min(place.stage + 1, run.stages.length),
    brightness_level: brightnessOf({ misses }) as Standing['brightness_level'],
    total_correct: right,
    total_incorrect: results.length - right,
    game_completed: isOver(bookmark),
  };
}

export const standingIn = (save: QuizSave): Standing => standingAt(latestIn(save));

function resized(results: readonly Result[], right: boolean, count: number): Result[] {
  const own = results.filter((result) => result.right === right);
  return Array.from({ length: count }, (_, i) => own[i] ?? { ...REPORTED, right });
}

/** The save with its latest run changed, so that Continue leads there. Its slots stay as they were. */
export function withStanding(
  save: QuizSave,
  changes: { [Field in keyof Standing]?: Standing[Field] | undefined },
): QuizSave {
  const old = latestIn(save);
  const before = standingAt(old);
  // A run through a small quiz has fewer rooms than the dungeon.
  const isTooShort = (changes.current_room ?? 0) > old.run.stages.length;
  const base = isTooShort ? wholeRun() : old.run;
  const last = Math.min(base.stages.length, ROOMS);
  const room = changes.current_room ?? (changes.game_completed ? last : before.current_room);
  const won = changes.game_completed ?? (before.game_completed && room === before.current_room);
  const brightness = changes.brightness_level ?? before.brightness_level;
  if (won && room !== last) throw new Refused('invalid', `A completed game has current_room ${last}.`);
  if (won && brightness === 0)
    throw new Refused('invalid', 'A completed game has a brightness_level above 0.');

  const misses = MOST_MISSES - (brightness * MOST_MISSES) / 100;
  const right = changes.total_correct ?? before.total_correct;
  const wrong = changes.total_incorrect ?? before.total_incorrect;
  const isSameScore = right === before.total_correct && wrong === before.total_incorrect;
  const results = isSameScore
    ? scored(old)
    : [...resized(scored(old), true, right), ...resized(scored(old), false, wrong)];
  // The log holds a run's misses for good, so one that gets its light back must become another run.
  const isUndone = misses < base.misses || (base.won && !won);
  const run: Ledger = {
    ...base,
    ...(isUndone && { id: newId(), waiting: {}, spoiled: [], boss: null }),
    ...{ results, misses, won, resultsDue: false },
    atWin: won ? { misses, results: results.length } : undefined,
  };
  const stage = won ? base.stages.length : room - 1;
  const stays = !isTooShort && stage === old.place.stage;
  const place = stays ? { ...old.place, run: run.id } : { run: run.id, stage, opened: [], position: null };
  return withProgress(save, { run, place });
}
