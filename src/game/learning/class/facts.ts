import type { Attempt } from '../../../formats/answer.ts';
import { own } from './tally.ts';

export const LARGEST_FACTOR = 12;

/** The parameters that hold the two factors, in each skill that asks a times-table fact. */
const FACTORS: Record<string, [string, string]> = {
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
  const [a, b] = (own(FACTORS, skill) ?? []).map((name) => params[name]);
  return isFactor(a) && isFactor(b) ? factKey(a, b) : null;
}
