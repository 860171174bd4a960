import { own } from '../../../engine/core/own.ts';
import type { Attempt } from '../../../formats/answer.ts';
import type { Tally } from '../../../formats/class/report.ts';

export const LARGEST_FACTOR = 12;

/** The skills that ask a times-table fact, which is learnt by heart, and the parameters that hold its factors. */
export const FACT_SKILLS: Record<string, [string, string]> = {
  'times-facts': ['left', 'right'],
  'division-facts': ['divisor', 'quotient'],
  'missing-factor': ['known', 'missing'],
};

export function factKey(a: number, b: number): string {
  return `${Math.min(a, b)}x${Math.max(a, b)}`;
}

function isFactor(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= LARGEST_FACTOR;
}

/** The key of the fact that a problem asked, if it asked one. */
export function factOf({ skill = '', params }: Attempt): string | null {
  const [a, b] = (own(FACT_SKILLS, skill) ?? []).map((name) => params[name]);
  return isFactor(a) && isFactor(b) ? factKey(a, b) : null;
}

export const FACT_STATES = ['known', 'once', 'shaky', 'missed', 'unasked'] as const;
export type FactState = (typeof FACT_STATES)[number];

/** One answer settles nothing, whichever way it went. */
export function factState({ tries, right }: Tally): FactState {
  if (tries === 0) return 'unasked';
  if (tries === 1) return 'once';
  if (right * 4 >= tries * 3) return 'known';
  return right * 2 >= tries ? 'shaky' : 'missed';
}
