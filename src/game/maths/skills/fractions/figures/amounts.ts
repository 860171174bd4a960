import type { MessageParams } from '../../../../../text/message.ts';
import type { Figure } from '../../../figures/figure.ts';
import { wholesOf } from '../../../numerals.ts';
import { speaker } from '../working/wording.ts';
import { bar, type Look, repeated } from './bar.ts';

// Calculations as bars, one whole under another. Amounts are counts of parts.

const WIDTH = 132;
const TALLEST = { figure: 108, bar: 24 };
const GAP = 4;
/** More bars than this would be too thin to read, so larger amounts have no picture. */
const MOST_WHOLES = 7;

const say = speaker('fractions.figure');

function wholeBars(parts: number, looks: Look[], name: string, params: MessageParams): Figure | undefined {
  const wholes = Math.ceil(looks.length / parts);
  if (wholes > MOST_WHOLES) return undefined;
  const pitch = Math.min(TALLEST.bar + GAP, Math.floor((TALLEST.figure + GAP) / wholes));
  const marks = Array.from({ length: wholes }, (_, row) =>
    bar([1, 1 + row * pitch], WIDTH, pitch - GAP, parts, looks.slice(row * parts)),
  ).flat();
  const description = say(name, { wholes, parts, ...params });
  return { width: WIDTH + 2, height: wholes * pitch - GAP + 2, marks, description };
}

export function amountBars(top: number, bottom: number): Figure | undefined {
  return wholeBars(bottom, repeated('shaded', top), 'amount', { shaded: top });
}

/** Amounts end to end, every other one dotted. */
export function sumBars(tops: readonly number[], bottom: number): Figure | undefined {
  const looks = tops.flatMap((top, i) => repeated(i % 2 === 0 ? 'shaded' : 'dotted', top));
  const count = (look: Look): number => looks.filter((other) => other === look).length;
  return wholeBars(bottom, looks, 'sum', { shaded: count('shaded'), dotted: count('dotted') });
}

/** A second amount that has wholes starts on a bar of its own, so that they are seen as wholes. */
export function mixedSumBars(first: number, second: number, bottom: number): Figure | undefined {
  const blank = second < bottom ? 0 : (bottom - (first % bottom)) % bottom;
  const looks = [...repeated('shaded', first), ...repeated('empty', blank), ...repeated('dotted', second)];
  return wholeBars(bottom, looks, 'sum', { shaded: first, dotted: second });
}

/** Wholes are crossed out from the top, and single parts from the end. */
export function differenceBars(first: number, second: number, bottom: number): Figure | undefined {
  const [wholes, rest] = wholesOf(second, bottom);
  const looks = [
    ...repeated('crossed', wholes * bottom),
    ...repeated('shaded', first - second),
    ...repeated('crossed', rest),
  ];
  return wholeBars(bottom, looks, 'difference', { shaded: first, crossed: second });
}

export function productBars(times: number, top: number, bottom: number): Figure | undefined {
  if (top === 1) return amountBars(times, bottom);
  const looks = Array.from({ length: times }, (_, i) => repeated(i % 2 === 0 ? 'shaded' : 'dotted', top));
  return wholeBars(bottom, looks.flat(), 'product', { times, top });
}
