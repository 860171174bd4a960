import type { Formatter } from '../../../text/format.ts';
import type { Figure } from '../../maths/figures/figure.ts';
import type { Problem } from '../../maths/problem.ts';

/** Digits and signs that fit the scroll beside the slot, as in "144 ÷ 12 = ". */
const BARE = /^[\d +−×÷=]{1,11}$/;

export const hasSlot = ({ prompt }: Problem, text: Formatter): boolean =>
  text.parts(prompt).some((part) => typeof part !== 'string');

export const wordsOf = ({ prompt }: Problem, text: Formatter): string =>
  text
    .parts(prompt)
    .filter((part) => typeof part === 'string')
    .join('');

/** Whether it is a short equation and nothing more, which needs no card. */
export function isBare(problem: Problem, text: Formatter): boolean {
  const { entry, figure, workspace } = problem;
  const isPlain = entry.kind === 'number' && entry.form === 'whole' && !entry.unit && !figure && !workspace;
  return isPlain && hasSlot(problem, text) && BARE.test(wordsOf(problem, text));
}

/** A prompt of numbers and signs alone is set larger than one with words. */
export const isSum = (problem: Problem, text: Formatter): boolean =>
  /^\P{L}{1,24}$/u.test(wordsOf(problem, text));

/** Where a drawing goes: beside the words, or under them if it is low and wide. */
export function placeOf(figure: Figure | null | undefined): 'beside' | 'under' | 'none' {
  if (!figure) return 'none';
  return figure.width > 150 && figure.height <= 64 ? 'under' : 'beside';
}
