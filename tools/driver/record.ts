import { createRandom } from '../../src/engine/core/random.ts';
import type { Player } from '../../src/formats/player.ts';
import { attemptAt } from '../../src/game/learning/attempt.ts';
import { addAttempt, EMPTY_SUMMARY, type Summary, SUMMARY_VERSION } from '../../src/game/learning/summary.ts';
import { makeProblem, skillOf } from '../../src/game/maths/skills.ts';
import { playerKey } from '../../src/storage/tables.ts';
import { writeRow } from './database.ts';
import type { Tab } from './tab.ts';

/** A day on which all that `learnerWith` practised is due for review, as it is on the real date. */
export const LONG_AFTER = 20_000;

/** What decides the problems of a sitting. */
export interface Start {
  learner: Summary;
  seed: number;
}

/** The summary of a child who has given so many right answers at the top tier of each skill. */
export function learnerWith(rightAnswers: Record<string, number>, before = EMPTY_SUMMARY): Summary {
  const random = createRandom(1);
  const reply = {
    game: 'practice',
    verdict: 'right',
    hinted: false,
    timedOut: false,
    durationMs: 5000,
  } as const;
  return Object.entries(rightAnswers)
    .flatMap(([skill, length]) =>
      Array.from({ length }, () => makeProblem(skill, skillOf(skill).tiers, random)),
    )
    .map((problem) => attemptAt(problem, { ...reply, response: problem.answer }, 0, 'en'))
    .reduce(addAttempt, before);
}

/** Stores a player's summary without the log behind it. */
export function seedLearner(tab: Tab, player: Player, summary: Summary): Promise<void> {
  return writeRow(tab.page, 'summaries', playerKey(player.id), {
    version: SUMMARY_VERSION,
    summary,
    last: null,
  });
}
