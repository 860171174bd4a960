import type { Attempt } from '../../formats/answer.ts';
import { optionCount, PROTRACTOR_STEP } from '../maths/entry.ts';
import type { Problem, Slip } from '../maths/problem.ts';
import { diagnose, tellingMistakes } from '../maths/response.ts';
import { FACT_SKILLS } from './class/facts.ts';

/** The share of careless misses that is taken to land on any one response next to the answer, and far from it. */
const NEAR_SHARE = 0.3;
const FAR_SHARE = 0.05;
const NEXT_TICK_SHARE = 0.5;

/** Whether a miscount by one or two, or one wrong digit, turns the answer into this response. */
function isNear(response: string, answer: string): boolean {
  if (Math.abs(Number(response) - Number(answer)) <= 2 && !answer.includes('.')) return true;
  if (response.length !== answer.length) return false;
  return [...response].filter((character, i) => character !== answer[i]).length === 1;
}

/** The chance that a miss for no reason gives the same response as a mistake. */
function byAccident({ entry, answer }: Problem, { response }: Slip): number {
  // A careless order is most often the right one with two neighbours swapped.
  if (entry.kind === 'choice' || entry.kind === 'order') return 1 / (entry.cards.length - 1);
  const options = optionCount(entry);
  const anywhere = Math.max(FAR_SHARE, options === null ? 0 : 1 / Math.max(1, options - 1));
  const step = entry.kind === 'protractor' ? PROTRACTOR_STEP : 1;
  const isMarked = entry.kind === 'line' || entry.kind === 'shade' || entry.kind === 'protractor';
  if (isMarked && Math.abs(Number(response) - Number(answer)) === step)
    return Math.max(anywhere, NEXT_TICK_SHARE);
  return Math.max(anywhere, isNear(response, answer) ? NEAR_SHARE : 0);
}

export type Reply = Pick<Attempt, 'game' | 'response' | 'verdict' | 'hinted' | 'timedOut' | 'durationMs'>;

/** The record of one answer, with its mistake if it shows one, and all else that the summary needs. */
export function attemptAt(problem: Problem, reply: Reply, day: number, locale: string): Attempt {
  const { skill, tier, params, grade, entry, slips } = problem;
  const tellers = tellingMistakes(problem);
  const telling = slips
    .filter(({ mistake }) => tellers.includes(mistake))
    .map((slip) => ({ mistake: slip.mistake, byAccident: byAccident(problem, slip) }));
  const answeredWrongly = reply.verdict === 'wrong' && reply.response !== '';
  return {
    ...reply,
    skill,
    tier,
    params,
    posed: { day, grade, options: optionCount(entry), fact: skill in FACT_SKILLS, telling },
    mistake: answeredWrongly ? diagnose(problem, reply.response, locale) : null,
  };
}
