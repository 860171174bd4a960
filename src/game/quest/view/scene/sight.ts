import { type Bitmap, CLEAR } from '../../../../engine/sprites.ts';

/** The rows of the picture that are in view between the words above and the nameplate below. */
export interface Sight {
  top: number;
  bottom: number;
}

/** No face would fit in fewer rows. */
const LEAST_ROWS = 14;
/** Shares of a creature's height: from its feet to its eyes, and from its eyes to its brow. */
const EYES = 0.72;
const BROW = 0.16;

/** How many rows the room must sink for a creature that stands on row `feet` to look out from under the words. */
export function dropInto({ top, bottom }: Sight, { width, height, pixels }: Bitmap, feet: number): number {
  if (bottom - top < LEAST_ROWS) return 0;
  const tall = height - Math.floor(pixels.findIndex((color) => color !== CLEAR) / width);
  const eyes = Math.min(top + tall * BROW, (top + bottom) / 2);
  return Math.max(0, Math.round(eyes + tall * EYES - feet));
}
