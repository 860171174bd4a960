import Fraction from 'fraction.js';
import type { ProblemParams } from '../../../maths/problem.ts';
import { commonMultiple } from '../../../maths/skills/common/factors.ts';

/** A fraction as it is written, which need not be in its lowest terms. */
export interface Amount {
  top: number;
  bottom: number;
}

/** The first five cards of the deck are face up, and each card that is played is replaced by the next. */
export interface Hand {
  target: Amount;
  deck: Amount[];
}

export interface Table {
  faceUp: Amount[];
  played: Amount[];
}

export const SLOTS = 5;
export const MOST_PLAYS = 4;

export const amountText = ({ top, bottom }: Amount): string => `${top}/${bottom}`;
export const sizeOf = ({ top, bottom }: Amount): Fraction => new Fraction(top, bottom);

function readAmount(text: string): Amount {
  const [top = 0, bottom = 1] = text.split('/').map(Number);
  return { top, bottom };
}

export function handOf({ target, deck }: ProblemParams): Hand {
  return { target: readAmount(String(target)), deck: String(deck).split(' ').map(readAmount) };
}

/** The smallest bottom in which all of these can be written, with none of them simplified. */
export function commonBottom(amounts: readonly Amount[]): number {
  return commonMultiple(amounts.map(({ bottom }) => bottom));
}

export const renamed = ({ top, bottom }: Amount, parts: number): Amount => ({
  top: (top * parts) / bottom,
  bottom: parts,
});

export function totalOf(cards: readonly Amount[]): Amount {
  const bottom = commonBottom(cards);
  return { top: cards.reduce((sum, card) => sum + renamed(card, bottom).top, 0), bottom };
}

/** The cards after these slots, counted from 0, have been picked in turn. */
export function tableAfter({ deck }: Hand, picks: readonly number[]): Table {
  const faceUp = deck.slice(0, SLOTS);
  const played = picks.flatMap((slot, i) => faceUp.splice(slot, 1, deck[SLOTS + i] as Amount));
  return { faceUp, played };
}

/** Every list of picks that makes the target, the shortest first. */
export function winsOf({ target, deck }: Hand): number[][] {
  const parts = commonBottom([target, ...deck]);
  const sizes = deck.map((card) => renamed(card, parts).top);
  const wins: number[][] = [];
  function search(faceUp: number[], picks: number[], missing: number): void {
    if (missing === 0) wins.push(picks);
    if (missing <= 0 || picks.length === MOST_PLAYS) return;
    const drawn = sizes[SLOTS + picks.length] as number;
    faceUp.forEach((size, slot) => {
      const next = faceUp.map((other, i) => (i === slot ? drawn : other));
      search(next, [...picks, slot], missing - size);
    });
  }
  search(sizes.slice(0, SLOTS), [], renamed(target, parts).top);
  return wins.sort((one, other) => one.length - other.length);
}

/** The shortest win that takes only cards which are face up at the start, so that a child can plan it. */
export function plainWin(wins: readonly number[][]): number[] | undefined {
  return wins.find((picks) => new Set(picks).size === picks.length);
}

/** A move is the slots picked, each as the digit on its key: `131`. */
export const moveText = (picks: readonly number[]): string => picks.map((slot) => slot + 1).join('');

export function readMove(move: string): number[] | null {
  return /^[1-5]+$/.test(move) && move.length <= MOST_PLAYS ? [...move].map((key) => Number(key) - 1) : null;
}
