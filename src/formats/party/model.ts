import * as z from 'zod/mini';

const size = z.int().check(z.gte(1));

/** A convolution, or with a kernel of 1 a dense layer. */
const shapeSchema = z.object({
  inputs: size,
  outputs: size,
  kernel: size,
  stride: size,
  padding: z.int().check(z.gte(0)),
  /** Whether the input of the layer before is added to the output. */
  skip: z.boolean(),
});

/** What `content/models/NAME.json` says of the weights in `NAME.bin`. docs/models.md gives their layout. */
export const modelSchema = z.object({
  version: z.literal(1),
  bits: z.int().check(z.gte(2), z.lte(8)),
  /** The ids of the words that it was trained on, in its own order. */
  words: z.array(z.string()),
  layers: z.array(shapeSchema),
});

/** The same, with the weights in base 64. */
export const modelPackSchema = z.extend(modelSchema, { weights: z.string() });

export type Shape = z.infer<typeof shapeSchema>;
export type ModelPack = z.infer<typeof modelPackSchema>;
