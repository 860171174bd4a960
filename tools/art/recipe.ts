import * as z from 'zod/mini';
import { parseJson } from './source.ts';

const count = z._default(z.int().check(z.minimum(0), z.maximum(500)), 0);
const sizes = z.array(z.int().check(z.minimum(4), z.maximum(128))).check(z.minLength(1), z.maxLength(32));

const overlaySchema = z.strictObject({
  /** A grid or drawing in the overlays folder. */
  file: z.string(),
  /** The top left corner of each copy. */
  at: z._default(z.array(z.tuple([z.int(), z.int()])), [[0, 0]]),
});

const common = {
  seed: z.int(),
  /** Each stone or board takes one of these. Repeat a name to make it commoner. */
  colors: z.array(z.string()).check(z.minLength(1)),
  joint: z.string(),
  overlays: z._default(z.array(overlaySchema), []),
};

const masonrySchema = z.strictObject({
  kind: z.literal('masonry'),
  ...common,
  /** Heights from the top down, which add up to the texture's height. */
  courses: sizes,
  /** Widths, shuffled for each course, which add up to the texture's width. */
  stones: sizes,
  staggered: z._default(z.boolean(), true),
  /** The least and most pixels knocked off each corner. */
  chips: z._default(z.tuple([z.int(), z.int()]), [1, 3]),
  flecks: count,
  cracks: count,
  moss: count,
});
export type Masonry = z.infer<typeof masonrySchema>;

const planksSchema = z.strictObject({
  kind: z.literal('planks'),
  ...common,
  /** Widths of the upright boards, which add up to the texture's width. */
  boards: sizes,
  height: z.int().check(z.minimum(4), z.maximum(512)),
  grain: count,
});
export type Planks = z.infer<typeof planksSchema>;

const share = z.number().check(z.minimum(0), z.maximum(1));
const few = z.int().check(z.minimum(2), z.maximum(16));

const rockSchema = z.strictObject({
  kind: z.literal('rock'),
  ...common,
  height: z.int().check(z.minimum(4), z.maximum(512)),
  /** How many lie across the texture, and how many down it. */
  boulders: z.tuple([few, few]),
  /** At 0 they are a honeycomb. */
  roughness: share,
  /** Whether each has a side in shade, like a crystal. */
  faceted: z._default(z.boolean(), false),
  /** The share of them whose joint is a seam, and a seam's colours: its core, then its rim. */
  seams: z._default(share, 0),
  seam: z._default(z.array(z.string()), []),
});
export type Rock = z.infer<typeof rockSchema>;

const recipeSchema = z.discriminatedUnion('kind', [masonrySchema, planksSchema, rockSchema]);
export type Recipe = z.infer<typeof recipeSchema>;

export function parseRecipe(text: string): Recipe {
  return parseJson(recipeSchema, text);
}
