import { hashText } from '../../../engine/core/random.ts';
import { MAZE_SEEDS } from '../../../formats/maze-save.ts';
import type { Result } from '../../../formats/versioned.ts';

/** There are 31, a prime, so the check character catches any one slip and any two characters swapped. */
export const CODE_CHARACTERS = '0123456789ABCDEFGHJKMNPQRSTVWXY';
export const CODE_LENGTH = 5;
const BASE = CODE_CHARACTERS.length;

/** Letters that are never in a code, and what a child who writes them has seen. */
const LOOK_ALIKES: Record<string, string> = { O: '0', I: '1', L: '1', U: 'V', Z: '2' };

export type CodeError = 'short' | 'long' | 'mistyped';

export function codeOf(seed: number): string {
  const digits = [BASE * BASE * BASE, BASE * BASE, BASE, 1].map((place) => Math.floor(seed / place) % BASE);
  // The 7 keeps five zeros from being a code.
  const check = digits.reduce((sum, digit, i) => sum + digit * (i + 2), 7) % BASE;
  return [...digits, check].map((digit) => CODE_CHARACTERS[digit]).join('');
}

export function readCode(typed: string): Result<number, CodeError> {
  const letters = [...typed.toUpperCase().replace(/[\s-]/g, '')].map((one) => LOOK_ALIKES[one] ?? one);
  if (letters.length !== CODE_LENGTH) {
    return { ok: false, error: letters.length < CODE_LENGTH ? 'short' : 'long' };
  }
  const seed = letters.slice(0, -1).reduce((sum, one) => sum * BASE + CODE_CHARACTERS.indexOf(one), 0);
  return seed >= 0 && codeOf(seed) === letters.join('')
    ? { ok: true, value: seed }
    : { ok: false, error: 'mistyped' };
}

/** The same on every device whose calendar shows this day. */
export function dailySeed(day: number): number {
  return hashText(`${day} daily maze`) % MAZE_SEEDS;
}
