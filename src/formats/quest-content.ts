import * as z from 'zod/mini';

const count = z.int().check(z.minimum(0));
const positive = z.int().check(z.minimum(1));

export const creatureSchema = z.strictObject({
  /** How many plain hits it takes to beat. */
  health: positive,
  /** What a miss costs the hero, in half hearts. */
  power: positive,
  coins: count,
  /** It asks these skills where the level has them, and otherwise any of the level's. */
  favors: z.array(z.string()),
  /** A boss gives this long for each problem, and cannot be fled. */
  boss: z.optional(z.strictObject({ seconds: positive })),
});
export type Creature = z.infer<typeof creatureSchema>;

export const itemSchema = z.discriminatedUnion('effect', [
  z.strictObject({ effect: z.literal('heal'), amount: positive }),
  z.strictObject({ effect: z.literal('shield'), amount: positive }),
  z.strictObject({ effect: z.literal('power'), amount: positive }),
]);
export type Item = z.infer<typeof itemSchema>;

const spriteNames = z.array(z.string()).check(z.minLength(1));

/** The sprites from which a level's rooms are built. Where there is a list, each place picks one. */
export const themeSchema = z.strictObject({
  walls: spriteNames,
  floors: spriteNames,
  ceiling: z.string(),
  banner: z.string(),
  props: spriteNames,
  music: z.string(),
});
export type Theme = z.infer<typeof themeSchema>;

export const dungeonSchema = z.strictObject({
  id: z.string(),
  /** Level ids, in the order of play. */
  levels: z.array(z.string()).check(z.minLength(1)),
});
export type Dungeon = z.infer<typeof dungeonSchema>;

/** Everything that a level may name, by id. */
export const questCatalogSchema = z.object({
  creatures: z.record(z.string(), creatureSchema),
  items: z.record(z.string(), itemSchema),
  themes: z.record(z.string(), themeSchema),
});
export type QuestCatalog = z.infer<typeof questCatalogSchema>;

/** Levels travel as the text that their author wrote, so that one reader serves ours and a teacher's. */
export const questPackSchema = z.extend(questCatalogSchema, {
  dungeons: z.array(dungeonSchema).check(z.minLength(1)),
  levelFiles: z.array(z.string()),
});
export type QuestPack = z.infer<typeof questPackSchema>;
