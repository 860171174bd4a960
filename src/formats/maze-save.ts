import * as z from 'zod/mini';
import type { SaveFormat } from './versioned.ts';

const mazeSaveSchema = z.object({ version: z.literal(1) });
export type MazeSave = z.infer<typeof mazeSaveSchema>;

export const MAZE_SAVE: SaveFormat<MazeSave> = {
  version: 1,
  schema: mazeSaveSchema,
  progress: () => ({ key: 'import.maze-progress' }),
};
