import { pick, type Random } from '../../../../engine/core/random.ts';

/** What a list holds for a tier, counted from 1. */
export function forTier<T>(tier: number, byTier: readonly T[]): T {
  const chosen = byTier[tier - 1];
  if (chosen === undefined) throw new RangeError(`There is no tier ${tier}.`);
  return chosen;
}

/** One of the options that are listed for a tier. An option that is listed twice comes twice as often. */
export function pickForTier<T>(random: Random, tier: number, options: readonly (readonly T[])[]): T {
  return pick(random, forTier(tier, options));
}

/** Draws again and again until the result suits. */
export function drawUntil<T>(draw: () => T, suits: (drawn: T) => boolean): T {
  for (;;) {
    const drawn = draw();
    if (suits(drawn)) return drawn;
  }
}

/** Refuses parameters that are each within their limits but make no problem together. */
export function insist(holds: boolean, rule = 'numbers that fit together'): asserts holds {
  if (!holds) throw new RangeError(`These parameters make no problem (${rule}).`);
}
