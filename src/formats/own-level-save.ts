import * as z from 'zod/mini';
import { questSaveSchema } from './quest-save.ts';

export const OWN_LEVEL_SAVE_VERSION = 1;

export const ownLevelSaveSchema = z.object({
  version: z.literal(OWN_LEVEL_SAVE_VERSION),
  /** The level file as its author wrote it, so that play goes on without the file. */
  text: z.string(),
  /** Null until the level has been begun. */
  checkpoint: z.nullable(questSaveSchema),
});
/** The level of the player's own that was last opened, and her place in it. */
export type OwnLevelSave = z.infer<typeof ownLevelSaveSchema>;
