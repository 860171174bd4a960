import rooms from '../../content/quiz/rooms.json' with { type: 'json' };
import { Run } from '../../src/engine/core/run.ts';
import { type Bot, BOTS, play } from '../../src/game/quiz/bots/bots.ts';
import { newRun } from '../../src/game/quiz/rules/plan.ts';
import { quizRules } from '../../src/game/quiz/rules/quiz.ts';
import { dungeonSchema } from '../../src/game/quiz/rules/rooms.ts';
import { atEntrance } from '../../src/game/quiz/rules/saves.ts';
import type { QuizState } from '../../src/game/quiz/rules/state.ts';
import { buildQuestionBank } from '../quiz-pack.ts';
import { mapValues, mean, minutesOf, type Playtest, rounded } from './report.ts';

export const DUNGEON = dungeonSchema.parse(rooms);

export const playtestQuiz: Playtest = (seeds) => {
  const { questions } = buildQuestionBank();

  function playOnce(bot: Bot, seed: number): QuizState {
    const bookmark = atEntrance(newRun(DUNGEON, questions, { pack: null, topics: null }, seed));
    const past = { met: [], missed: [] };
    const run = new Run(
      quizRules,
      { ...bookmark, dungeon: DUNGEON, questions, past, day: 0, bossTimer: 'normal' },
      seed,
    );
    // The bot's luck must not be the dealer's.
    play(run, bot, ~seed);
    return run.state;
  }

  function row(bot: Bot): Record<string, number> {
    const ends = Array.from({ length: seeds }, (_, i) => playOnce(bot, i + 1));
    return rounded({
      runs: seeds,
      wins: ends.filter(({ run }) => run.won).length,
      rooms: mean(ends, ({ place }) => place.stage),
      questions: mean(ends, ({ run }) => run.results.length),
      minutes: mean(ends, ({ tick }) => minutesOf(tick)),
    });
  }

  return { bots: mapValues(BOTS, row) };
};
