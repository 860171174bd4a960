import * as z from 'zod/mini';
import { count } from './counts.ts';
import type { SaveFormat } from './versioned.ts';

/** As many as four characters of a code can spell. */
export const MAZE_SEEDS = 31 * 31 * 31 * 31;
/** A trail forgets its oldest steps beyond this, which is over half an hour of walking in one level. */
export const LONGEST_TRAIL = 5000;

const level = z.int().check(z.minimum(1));
const place = z.number().check(z.minimum(0));

/** The highest level reached, and the least time taken to reach it. */
const bestSchema = z.object({ level, ticks: count });
export type Best = z.infer<typeof bestSchema>;

const runSchema = z.object({
  seed: count.check(z.lt(MAZE_SEEDS)),
  /** The day whose daily maze this is. */
  day: z.nullable(z.int()),
  level,
  ticks: count,
  /** Where the player stands, and looks in radians clockwise from north. Null at the start of a level. */
  position: z.nullable(z.object({ x: place, y: place })),
  angle: z.nullable(z.number()),
  opened: z.array(count),
  /** The cells entered in this level. A chest's cell stands for opening it. */
  trail: z.array(count).check(z.maxLength(LONGEST_TRAIL)),
  ending: z.nullable(z.enum(['caught', 'stopped'])),
  /** Whether it has set the player's best. */
  isBest: z.boolean(),
});
export type MazeRun = z.infer<typeof runSchema>;

const mazeSaveSchema = z.object({
  version: z.literal(1),
  best: z.nullable(bestSchema),
  daily: z.nullable(z.extend(bestSchema, { day: z.int() })),
  /** The run under way, or the last one. */
  run: z.nullable(runSchema),
});
export type MazeSave = z.infer<typeof mazeSaveSchema>;

export const MAZE_SAVE: SaveFormat<MazeSave> = {
  version: 1,
  schema: mazeSaveSchema,
  progress: ({ best }) => ({ key: 'import.maze-progress', params: { level: best?.level ?? 1 } }),
};
