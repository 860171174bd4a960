import { hashText } from '../../engine/core/random.ts';
import type { Result, Unreadable } from '../versioned.ts';
import { fixed, type Codec, mapped } from './bits.ts';

// A code is one character of version, two of length, the body, and six of checksum. Every later version keeps
// that shape, so that this one can tell a newer code from a spoiled one.

/** Six bits to a character, none of which an address needs to escape. */
export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** It is a letter, so that no spreadsheet takes a code for a number or a formula. */
const VERSION = 'H';
const HEAD_LENGTH = 3;
const CHECK_LENGTH = 6;
const CHECK_VALUES = 36 * 36 * 36 * 36 * 36 * 36;
export const LONGEST_CODE = 64 * 64 - 1;

export type CodeError = 'cut' | Unreadable;

export const character: Codec<string> = mapped(
  fixed(6),
  (letter) => ALPHABET.indexOf(letter),
  (place) => ALPHABET.charAt(place),
);

const toBits = (text: string): string => [...text].map((letter) => character.write(letter)).join('');

function toText(bits: string): string {
  return (bits.match(/.{1,6}/g) ?? [])
    .map((six) => ALPHABET.charAt(parseInt(six.padEnd(6, '0'), 2)))
    .join('');
}

/** It has no `-` or `_`, which mail programs leave off the end of a link. */
function checksum(text: string): string {
  return (hashText(text) % CHECK_VALUES).toString(36).padStart(CHECK_LENGTH, '0');
}

export function sealedLength(bits: string): number {
  return HEAD_LENGTH + Math.ceil(bits.length / 6) + CHECK_LENGTH;
}

export function seal(bits: string): string {
  const text = VERSION + toText(fixed(12).write(sealedLength(bits)) + bits);
  return text + checksum(text);
}

/** How long a code that begins like this says that it is. */
export function claimedLength(start: string): number {
  return 64 * ALPHABET.indexOf(start.charAt(1)) + ALPHABET.indexOf(start.charAt(2));
}

export function unseal(code: string): Result<string, CodeError> {
  if (!/^[\w-]*$/.test(code)) return { ok: false, error: 'damaged' };
  if (code.length < HEAD_LENGTH) return { ok: false, error: 'cut' };
  const text = code.slice(0, -CHECK_LENGTH);
  if (code.length !== claimedLength(code) || checksum(text) !== code.slice(-CHECK_LENGTH)) {
    const isCut = code.startsWith(VERSION) && code.length < claimedLength(code);
    return { ok: false, error: isCut ? 'cut' : 'damaged' };
  }
  return code.startsWith(VERSION)
    ? { ok: true, value: toBits(text.slice(HEAD_LENGTH)) }
    : { ok: false, error: 'newer' };
}
