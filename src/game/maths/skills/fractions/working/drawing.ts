import { createRandom, pick, type Random, shuffled } from '../../../../../engine/core/random.ts';
import { whole } from '../../../skill.ts';

/** The denominators of fourth grade, apart from 100. */
export const BOTTOMS = [2, 3, 4, 5, 6, 8, 10, 12];
export const BOTTOM = whole(2, 12);

export const LAST_DEAL = 999;
/** The parameter from which the order of some cards follows. */
export const DEAL = whole(0, LAST_DEAL);

export function dealt<T>(deal: number, cards: readonly T[]): T[] {
  return shuffled(createRandom(deal), cards);
}

/** One of the options that are listed for a tier. An option that is listed twice comes twice as often. */
export function pickForTier<T>(random: Random, tier: number, options: readonly (readonly T[])[]): T {
  return pick(random, options[tier - 1] ?? []);
}

export function drawUntil<T>(draw: () => T, suits: (drawn: T) => boolean): T {
  for (;;) {
    const drawn = draw();
    if (suits(drawn)) return drawn;
  }
}

/** Recorded parameters may each be within their limits and still make no problem together. */
export function insist(holds: boolean): asserts holds {
  if (!holds) throw new RangeError('These numbers do not make a fraction problem.');
}

export function commonFactor(first: number, second: number): number {
  return second === 0 ? first : commonFactor(second, first % second);
}

export function commonBottom(bottoms: readonly number[]): number {
  return bottoms.reduce((common, bottom) => (common * bottom) / commonFactor(common, bottom));
}
