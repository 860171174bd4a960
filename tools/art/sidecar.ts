import * as z from 'zod/mini';
import type { Palette } from '../../src/formats/art.ts';
import type { Drawing, Part } from './drawing.ts';
import { colorOfHex, hexSchema } from './palette.ts';
import { parseJson } from './source.ts';

/** The part name that means the whole drawing. */
const ALL = 'all';

const amount = z.optional(z.number());
const moveSchema = z.strictObject({ x: amount, y: amount, rotate: amount, scaleX: amount, scaleY: amount });

const poseSchema = z.strictObject({
  move: z.optional(z.record(z.string(), moveSchema)),
  show: z.optional(z.array(z.string())),
  hide: z.optional(z.array(z.string())),
});
export type Pose = z.infer<typeof poseSchema>;

const clipSchema = z.strictObject({
  ticks: z.int().check(z.positive()),
  loop: z.boolean(),
  frames: z.array(poseSchema).check(z.minLength(1)),
});

/** The clip of a sprite that does not move. */
export const STILL = { ticks: 60, loop: true, frames: [{}] };

const sidecarSchema = z.strictObject({
  pivots: z._default(z.record(z.string(), z.tuple([z.number(), z.number()])), {}),
  clips: z._default(z.record(z.string(), clipSchema), { idle: STILL }),
  variants: z.optional(z.record(z.string(), z.record(hexSchema, hexSchema))),
});
export type Sidecar = z.infer<typeof sidecarSchema>;

export function parseSidecar(text: string, drawing: Drawing, palette: Palette): Sidecar {
  const sidecar = parseJson(sidecarSchema, text);
  if (!sidecar.clips.idle) throw new Error('There is no "idle" clip.');

  const poses = Object.values(sidecar.clips).flatMap((clip) => clip.frames);
  const names = [ALL, ...drawing.parts.flatMap((part) => part.names)];
  const cues = drawing.parts.flatMap((part) => part.cues);
  for (const name of poses.flatMap((pose) => [...Object.keys(pose.move ?? {}), ...(pose.hide ?? [])])) {
    if (!names.includes(name)) throw new Error(`No element has data-part="${name}".`);
  }
  for (const cue of poses.flatMap((pose) => pose.show ?? [])) {
    if (!cues.includes(cue)) throw new Error(`No element has data-show="${cue}".`);
  }
  for (const swaps of Object.values(sidecar.variants ?? {})) {
    for (const hex of Object.entries(swaps).flat()) colorOfHex(palette, hex);
  }
  return sidecar;
}

/** The drawing as one frame shows it. A part with no pivot turns about the middle of the bottom edge. */
export function posed(drawing: Drawing, pose: Pose, pivots: Sidecar['pivots']): Drawing {
  const shows = (part: Part): boolean =>
    (part.cues.length === 0 || part.cues.some((cue) => pose.show?.includes(cue))) &&
    ![...part.names, ALL].some((name) => pose.hide?.includes(name));

  const moved = (markup: string, name: string): string => {
    const move = pose.move?.[name];
    if (!move) return markup;
    const { x = 0, y = 0, rotate = 0, scaleX = 1, scaleY = 1 } = move;
    const [left, top] = pivots[name] ?? [drawing.width / 2, drawing.height];
    const turn = `rotate(${rotate}) scale(${scaleX} ${scaleY})`;
    return `<g transform="translate(${left + x} ${top + y}) ${turn} translate(${-left} ${-top})">${markup}</g>`;
  };

  const parts = drawing.parts
    .filter(shows)
    .map((part) => ({ ...part, markup: [...part.names, ALL].reduce(moved, part.markup) }));
  return { ...drawing, parts };
}
