import { createRandom } from '../../src/engine/core/random.ts';
import type { Player } from '../../src/formats/player.ts';
import { attemptAt } from '../../src/game/learning/attempt.ts';
import { addAttempt, EMPTY_SUMMARY, type Summary, SUMMARY_VERSION } from '../../src/game/learning/summary.ts';
import type { Problem } from '../../src/game/maths/problem.ts';
import { makeProblem, skillOf } from '../../src/game/maths/skills.ts';
import { drawSpecial } from '../../src/game/quest/rules/specials/special.ts';
import { SPECIALS } from '../../src/game/quest/rules/specials/specials.ts';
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

function withRightAnswer(learner: Summary, problem: Problem): Summary {
  const reply = {
    game: 'practice',
    verdict: 'right',
    hinted: false,
    timedOut: false,
    durationMs: 5000,
  } as const;
  return addAttempt(learner, attemptAt(problem, { ...reply, response: problem.answer }, 0, 'en'));
}

/** The summary of a child who has given so many right answers at the top tier of each skill. */
export function learnerWith(rightAnswers: Record<string, number>, before = EMPTY_SUMMARY): Summary {
  const random = createRandom(1);
  return Object.entries(rightAnswers)
    .flatMap(([skill, length]) =>
      Array.from({ length }, () => makeProblem(skill, skillOf(skill).tiers, random)),
    )
    .reduce(withRightAnswer, before);
}

/** The summary of a child who is asked the top tier of every special attack and puzzle. */
export function expertInMoves(): Summary {
  const PLENTY = 20;
  const random = createRandom(1);
  const specials = Object.values(SPECIALS);
  const needed = specials.flatMap(({ needs }) => needs.flat());
  let learner = learnerWith(Object.fromEntries(needed.map((skill) => [skill, PLENTY])));
  for (const special of specials) {
    for (let i = 0; i < PLENTY; i++)
      learner = withRightAnswer(learner, drawSpecial(special, learner, random));
  }
  return learner;
}

/** Stores a player's summary without the log behind it. */
export function seedLearner(tab: Tab, player: Player, summary: Summary): Promise<void> {
  return writeRow(tab.page, 'summaries', playerKey(player.id), {
    version: SUMMARY_VERSION,
    summary,
    last: null,
  });
}
