import { addAttempt, EMPTY_SUMMARY } from '../../../src/game/learning/summary.ts';

export const RIGHT = {
  game: 'quest',
  skill: 'times',
  tier: 1,
  params: { a: 7, b: 8 },
  posed: { day: 0, grade: 4, options: null, fact: true, telling: [] },
  response: '56',
  verdict: 'right',
  mistake: null,
  hinted: false,
  timedOut: false,
  durationMs: 3000,
};
export const WRONG = { ...RIGHT, response: '54', verdict: 'wrong' };
export const HINTED = { ...RIGHT, hinted: true };
export const TIMED_OUT = { ...WRONG, response: '', timedOut: true };

export const posedAs = (attempt, posed) => ({ ...attempt, posed: { ...attempt.posed, ...posed } });
export const fold = (attempts) => attempts.reduce(addAttempt, EMPTY_SUMMARY);
export const repeat = (count, attempt) => Array(count).fill(attempt);
