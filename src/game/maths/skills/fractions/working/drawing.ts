import { whole } from '../../../skill.ts';

/** The denominators of fourth grade, apart from 100. */
export const BOTTOMS = [2, 3, 4, 5, 6, 8, 10, 12];
export const BOTTOM = whole(2, 12);

export function commonFactor(first: number, second: number): number {
  return second === 0 ? first : commonFactor(second, first % second);
}

export function commonBottom(bottoms: readonly number[]): number {
  return bottoms.reduce((common, bottom) => (common * bottom) / commonFactor(common, bottom));
}
