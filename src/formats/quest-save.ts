import * as z from 'zod/mini';
import { DIRECTIONS } from '../engine/core/grid.ts';
import { count, positive } from './counts.ts';
import { CENTS_A_COIN, KEYS } from './level.ts';
import { CHARGES, GEAR_SLOTS } from './quest-content.ts';

export const QUEST_SAVE_VERSION = 2;

const ids = z.array(z.string());

const heroSchema = z.object({
  /** In half hearts. */
  health: positive,
  cents: count,
  /** How many of each item are in the bag, by id. What is worn is not among them. */
  items: z.record(z.string(), count),
  worn: z.partialRecord(z.enum(GEAR_SLOTS), z.string()),
  charges: z.record(z.enum(CHARGES), count),
});
export type Hero = z.infer<typeof heroSchema>;

const firstProgressSchema = z.object({
  room: z.string(),
  facing: z.enum(DIRECTIONS),
  /** The way back from `room`, which is where fleeing leads. */
  cameFrom: z.nullable(z.enum(DIRECTIONS)),
  rightAnswers: count,
  keys: z.array(z.enum(KEYS)),
  /** These three hold room ids. */
  visited: ids,
  cleared: ids,
  opened: ids,
});

/** What the hero has done in one level. */
const progressSchema = z.extend(firstProgressSchema, {
  /** The secrets found and the puzzles solved, each as its two rooms: `1,2|1,3`. */
  unsealed: ids,
  /** Whether a treasure map has drawn the whole level. */
  mapped: z.boolean(),
  /** Unhinted right answers since the last miss. */
  streak: count,
  /** Whether the rest of the level may be skipped. */
  mayLeap: z.boolean(),
});
export type Progress = z.infer<typeof progressSchema>;

const placeSchema = z.object({
  /** A digest of the level's map. If the map has changed since, the level begins again at its entrance. */
  layout: z.int(),
  progress: progressSchema,
});
export type Place = z.infer<typeof placeSchema>;

/** All that an expedition's floor is made from. */
const expeditionSchema = z.object({ seed: count, depth: positive, skills: ids });
export type Expedition = z.infer<typeof expeditionSchema>;

const currentSchema = z.extend(placeSchema, {
  version: z.literal(QUEST_SAVE_VERSION),
  level: z.string(),
  finishedLevels: ids,
  hero: heroSchema,
  /** The levels that were left unfinished for another, by id. */
  places: z.record(z.string(), placeSchema),
  /** The creatures whose friendship has been announced, and the one that follows the hero. */
  friends: ids,
  follower: z.nullable(z.string()),
  /** The story scenes that have been shown. */
  scenes: ids,
  expedition: z.nullable(expeditionSchema),
  /** The deepest floor of an expedition that has been finished. */
  bestDepth: count,
});
/** A checkpoint of the quest. It names content by id, so it outlives changes to the rules and the levels. */
export type QuestSave = z.infer<typeof currentSchema>;

const firstSchema = z.object({
  version: z.literal(1),
  level: z.string(),
  layout: z.int(),
  finishedLevels: ids,
  hero: z.object({
    coins: count,
    items: z.record(z.string(), count),
    health: positive,
    shield: count,
    power: count,
  }),
  progress: firstProgressSchema,
});

function fromFirst({
  level,
  layout,
  finishedLevels,
  hero,
  progress,
}: z.infer<typeof firstSchema>): QuestSave {
  return {
    version: QUEST_SAVE_VERSION,
    level,
    layout,
    finishedLevels,
    hero: {
      health: hero.health,
      cents: hero.coins * CENTS_A_COIN,
      items: hero.items,
      worn: {},
      charges: { shield: hero.shield, double: hero.power, clover: 0, freeze: 0 },
    },
    progress: { ...progress, unsealed: [], mapped: false, streak: 0, mayLeap: false },
    places: {},
    friends: [],
    follower: null,
    scenes: [],
    expedition: null,
    bestDepth: 0,
  };
}

/** Opens a checkpoint of any version. */
export const questSaveSchema = z.union([currentSchema, z.pipe(firstSchema, z.transform(fromFirst))]);
