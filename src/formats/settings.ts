import * as z from 'zod/mini';
import { controlsSchema, DEFAULT_CONTROLS } from './controls.ts';
import { DEFAULT_PREFERENCES, idSchema, preferencesSchema } from './player.ts';

export const QUALITIES = ['high', 'low'] as const;

/** What belongs to the device, whoever is playing. */
export const settingsSchema = z.object({
  controls: controlsSchema,
  quality: z.enum(QUALITIES),
  lastPlayer: z.nullable(idSchema),
  /** These apply until a player is chosen, and a new player starts with them. */
  preferences: preferencesSchema,
  /** The language of the teacher's pages, once she has chosen one. */
  classLanguage: z.optional(z.string()),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  controls: DEFAULT_CONTROLS,
  quality: 'high',
  lastPlayer: null,
  preferences: DEFAULT_PREFERENCES,
};
