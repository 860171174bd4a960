import { wholesAndText, wholesOf } from '../../../numerals.ts';

// What goes wrong with mixed numbers, in bare sums and in stories alike. Amounts are counts of parts.

/** 1 1/5 + 2 2/5 = 3 3/10 */
export function addingBottoms(first: number, second: number, bottom: number): string | null {
  const [firstWholes, firstRest] = wholesOf(first, bottom);
  const [secondWholes, secondRest] = wholesOf(second, bottom);
  if (firstRest === 0 || secondRest === 0) return null;
  return wholesAndText(firstWholes + secondWholes, firstRest + secondRest, 2 * bottom);
}

/** 4 1/5 − 1 3/5 = 3 2/5 */
export function takingSmallerTop(first: number, second: number, bottom: number): string | null {
  const [firstWholes, firstRest] = wholesOf(first, bottom);
  const [secondWholes, secondRest] = wholesOf(second, bottom);
  if (firstRest >= secondRest) return null;
  return wholesAndText(firstWholes - secondWholes, secondRest - firstRest, bottom);
}
