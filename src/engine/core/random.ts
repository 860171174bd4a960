/** A seeded generator (mulberry32) held as plain data, so that it is saved and replayed with the state. */
export interface Random {
  bits: number;
}

export function createRandom(seed: number): Random {
  return { bits: seed >>> 0 };
}

/** A number from 0 up to, but never, 1. */
export function nextFloat(random: Random): number {
  random.bits = (random.bits + 0x6d2b79f5) >>> 0;
  let mixed = Math.imul(random.bits ^ (random.bits >>> 15), random.bits | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 0x100000000;
}

/** A whole number from `low` to `high`, both included. */
export function between(random: Random, low: number, high: number): number {
  return low + Math.floor(nextFloat(random) * (high - low + 1));
}

export function chance(random: Random, probability: number): boolean {
  return nextFloat(random) < probability;
}

export function pick<T>(random: Random, options: readonly T[]): T {
  const option = options[between(random, 0, options.length - 1)];
  if (option === undefined) throw new RangeError('There is nothing to pick from.');
  return option;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(between(random, 0, left.length - 1), 1));
}

/** A 32-bit digest of some text (FNV-1a), for seeds and fingerprints. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
