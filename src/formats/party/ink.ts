import * as z from 'zod/mini';

/** Every sheet is a square of this many units, whatever the screen. */
export const SHEET = 600;
export const PEN_WIDTHS = [5, 11, 22] as const;
export const ERASER_WIDTHS = [24, 48, 90] as const;
/** A sheet takes no more ink than this, so that a whole drawing fits in one message. */
export const MOST_POINTS = 3000;
export const MOST_POINTS_AT_ONCE = 200;
/** Each step of the eraser is tried against the whole drawing, so one change may have only a few. */
export const MOST_ERASER_POINTS = 12;

/** x, y, x, y and so on. */
function points(most: number): z.ZodMiniArray<z.ZodMiniInt> {
  return z.array(z.int().check(z.gte(0), z.lte(SHEET))).check(
    z.minLength(2),
    z.maxLength(2 * most),
    z.refine((list) => list.length % 2 === 0),
  );
}

const lineSchema = z.object({ width: z.literal(PEN_WIDTHS), points: points(MOST_POINTS) });

/** Just what can be seen: the eraser cuts lines, and is not itself kept. */
export const drawingSchema = z.array(lineSchema).check(
  z.maxLength(MOST_POINTS),
  z.refine((lines) => lines.reduce((sum, line) => sum + line.points.length, 0) <= 2 * MOST_POINTS),
);

/** One change to a drawing. */
export const inkSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('line'), width: z.literal(PEN_WIDTHS), points: points(MOST_POINTS_AT_ONCE) }),
  /** Goes on with the last line. */
  z.object({ kind: z.literal('more'), points: points(MOST_POINTS_AT_ONCE) }),
  z.object({
    kind: z.literal('erase'),
    width: z.literal(ERASER_WIDTHS),
    points: points(MOST_ERASER_POINTS),
  }),
  z.object({ kind: z.literal('clear') }),
]);

export type Line = z.infer<typeof lineSchema>;
export type Drawing = readonly Line[];
export type Ink = z.infer<typeof inkSchema>;
