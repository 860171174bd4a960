import { randomBytes, randomInt } from 'node:crypto';

/** 128 bits, so that no id is guessed or ever made twice. */
export function randomId(): string {
  return randomBytes(16).toString('hex');
}

export function randomPicks<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, () => randomInt(items.length)).flatMap((at) =>
    items.slice(at, at + 1),
  );
}
