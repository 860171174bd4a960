import * as z from 'zod/mini';
import { DIRECTIONS } from '../engine/core/grid.ts';
import { KEYS } from './level.ts';

export const QUEST_SAVE_VERSION = 1;

const count = z.int().check(z.minimum(0));
const ids = z.array(z.string());

const belongingsSchema = z.object({
  coins: count,
  /** How many of each item, by id. */
  items: z.record(z.string(), count),
});
export type Belongings = z.infer<typeof belongingsSchema>;

/** What the hero has done in one level. Every list but `keys` holds room ids. */
const progressSchema = z.object({
  room: z.string(),
  facing: z.enum(DIRECTIONS),
  /** The way back from `room`, which is where fleeing leads. */
  cameFrom: z.nullable(z.enum(DIRECTIONS)),
  rightAnswers: count,
  keys: z.array(z.enum(KEYS)),
  visited: ids,
  cleared: ids,
  opened: ids,
});
export type Progress = z.infer<typeof progressSchema>;

/** A checkpoint of the quest. It names content by id, so it outlives changes to the rules and the levels. */
export const questSaveSchema = z.object({
  version: z.literal(QUEST_SAVE_VERSION),
  dungeon: z.string(),
  level: z.string(),
  /** A digest of the level's map. If the map has changed since, the level begins again at its entrance. */
  layout: z.int(),
  finishedLevels: ids,
  won: z.boolean(),
  hero: z.extend(belongingsSchema, { health: z.int().check(z.minimum(1)), shield: count, power: count }),
  /** What the hero carried into the level, which is what a restart gives back. */
  atEntrance: belongingsSchema,
  progress: progressSchema,
});
export type QuestSave = z.infer<typeof questSaveSchema>;
