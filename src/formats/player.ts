import * as z from 'zod/mini';
import { lookSchema } from './look.ts';

export const MAX_NAME_LENGTH = 16;
export const MAX_VOLUME = 10;
export const TEXT_SIZES = [100, 125, 150, 200] as const;
export const BOSS_TIMERS = ['normal', 'long', 'off'] as const;
export type BossTimer = (typeof BOSS_TIMERS)[number];
export const MOTIONS = ['system', 'full', 'reduced'] as const;
export const CONTRASTS = ['normal', 'high'] as const;
/** How fast the view turns, in percent, and how much of the world it takes in from side to side, in degrees. */
export const SENSITIVITIES = [40, 60, 80, 100, 125, 150, 200, 300] as const;
export const FIELDS_OF_VIEW = [60, 70, 80, 90, 100, 110] as const;

/** Ids become parts of database keys, so they never hold the `/` that joins those parts. */
export const idSchema = z.string().check(z.regex(/^[\w-]{1,64}$/));

/** Length is counted in code points, so that a letter of any script costs one. */
export const nameSchema = z.string().check(
  z.trim(),
  z.refine((name) => name !== '' && [...name].length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name)),
);

const volume = z.int().check(z.minimum(0), z.maximum(MAX_VOLUME));

export const preferencesSchema = z.object({
  language: z.string(),
  /** In percent. */
  textSize: z.literal(TEXT_SIZES),
  music: volume,
  effects: volume,
  motion: z.enum(MOTIONS),
  contrast: z._default(z.enum(CONTRASTS), 'normal'),
  /** Left out of a record, it is off. */
  readAloud: z._default(z.boolean(), false),
  bossTimer: z._default(z.enum(BOSS_TIMERS), 'normal'),
  sensitivity: z._default(z.literal(SENSITIVITIES), 100),
  fieldOfView: z._default(z.literal(FIELDS_OF_VIEW), 80),
  invertLook: z._default(z.boolean(), false),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const DEFAULT_PREFERENCES: Preferences = {
  language: 'en',
  textSize: 100,
  music: 6,
  effects: 8,
  motion: 'system',
  contrast: 'normal',
  readAloud: false,
  bossTimer: 'normal',
  sensitivity: 100,
  fieldOfView: 80,
  invertLook: false,
};

export const playerSchema = z.object({
  id: idSchema,
  name: nameSchema,
  look: lookSchema,
  preferences: preferencesSchema,
});
export type Player = z.infer<typeof playerSchema>;
