import * as z from 'zod/mini';

const colorTable = z.array(z.int());

const paletteSchema = z.object({
  /** A colour's name is its ramp's first letter and its place in the ramp, darkest first: `s0`, `g3`. */
  names: z.array(z.string()),
  /** 0xRRGGBB. */
  colors: z.array(z.int()),
  darker: colorTable,
  lighter: colorTable,
  /** What each colour becomes near a flame: itself, for all but stone. */
  torchlit: colorTable,
});
export type Palette = z.infer<typeof paletteSchema>;

const clipSchema = z.object({
  /** How long each frame shows, in sixtieths of a second. */
  ticks: z.int(),
  loop: z.boolean(),
  /** Row by row, as `encodeFrame` writes them. */
  frames: z.array(z.string()),
});

const spriteSchema = z.object({
  width: z.int(),
  height: z.int(),
  /** Every sprite has the clip `idle`. */
  clips: z.record(z.string(), clipSchema),
});
export type SpriteData = z.infer<typeof spriteSchema>;

export const artPackSchema = z.object({
  palette: paletteSchema,
  sprites: z.record(z.string(), spriteSchema),
});
export type ArtPack = z.infer<typeof artPackSchema>;
