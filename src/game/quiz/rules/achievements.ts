import type { Ledger, QuizSave } from '../../../formats/quiz-save.ts';
import { outcomeOf } from './boss.ts';
import type { History } from './history.ts';
import { missesAtWin, MOST_MISSES } from './plan.ts';

type Test = (save: QuizSave, history: History) => boolean;

const inSomeRun =
  (test: (run: Ledger) => boolean): Test =>
  ({ runs }) =>
    runs.some(test);

/** A pack of one question or a daily challenge is too short a way to the greater honours. */
const isFull = ({ pack, day }: Ledger): boolean => pack === null && day === null;

function longestStreak({ results }: Ledger): number {
  let streak = 0;
  return Math.max(0, ...results.map(({ right }) => (streak = right ? streak + 1 : 0)));
}

const rightTopics = ({ results }: Ledger): number =>
  new Set(results.filter(({ right }) => right).map(({ topic }) => topic)).size;

/** By id, which also names its badge and its messages. */
const TESTS: Record<string, Test> = {
  'first-chest': inSomeRun(({ results }) => results.some(({ right }) => right)),
  streak: inSomeRun((run) => longestStreak(run) >= 10),
  'all-topics': inSomeRun((run) => run.pack === null && rightTopics(run) >= 7),
  halfway: ({ latest }) => latest !== null && latest.stage >= 5,
  expert: inSomeRun(({ results }) =>
    results.some(({ right, difficulty }) => right && difficulty === 'expert'),
  ),
  victory: inSomeRun((run) => isFull(run) && run.won),
  'last-light': inSomeRun((run) => isFull(run) && run.won && missesAtWin(run) === MOST_MISSES - 1),
  flawless: inSomeRun((run) => isFull(run) && run.won && missesAtWin(run) === 0),
  boss: inSomeRun(({ boss }) => boss !== null && outcomeOf(boss) === 'won'),
  daily: inSomeRun(({ day, won }) => day !== null && won),
  'own-pack': inSomeRun(({ pack, won }) => pack !== null && won),
  scholar: (_, { studied }) => studied >= 25,
  comeback: (_, { comebacks }) => comebacks > 0,
  century: (_, { met }) => met.length >= 100,
};

export const ACHIEVEMENTS = Object.keys(TESTS);

export function newlyEarned(save: QuizSave, history: History): string[] {
  return ACHIEVEMENTS.filter((id) => !save.achievements.includes(id) && TESTS[id]?.(save, history));
}
