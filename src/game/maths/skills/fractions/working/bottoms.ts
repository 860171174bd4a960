import { whole } from '../../../skill.ts';

/** The denominators of fourth grade, apart from 100. */
export const BOTTOMS = [2, 3, 4, 5, 6, 8, 10, 12];
export const BOTTOM = whole(2, 12);
