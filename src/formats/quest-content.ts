import * as z from 'zod/mini';
import { count, positive } from './counts.ts';

/** The damage of a right answer with no weapon. */
export const BASE_POWER = 10;

export const SPECIAL_KINDS = ['division', 'fractions', 'geometry'] as const;
export type SpecialKind = (typeof SPECIAL_KINDS)[number];

const creatureSchema = z.strictObject({
  health: positive,
  /** What a miss costs the hero, in half hearts. */
  power: positive,
  cents: count,
  /** It asks these skills where the level has them, and otherwise any of the level's. */
  favors: z.array(z.string()),
  /** A division or a geometry enemy asks what it favors in every level. */
  insists: z.optional(z.literal(true)),
  /** The special attack that is strong against it. */
  weakness: z.optional(z.enum(SPECIAL_KINDS)),
  /** It becomes a friend when these skills have this many stars between them, counting two at most in each. */
  friend: z.optional(z.strictObject({ skills: z.array(z.string()), stars: positive })),
  /** A boss is timed, cannot be fled, and shares its dungeon's skills out among its phases. */
  boss: z.optional(z.strictObject({ phases: positive })),
});
export type Creature = z.infer<typeof creatureSchema>;

export const GEAR_SLOTS = ['weapon', 'armor', 'charm', 'tool'] as const;
export type GearSlot = (typeof GEAR_SLOTS)[number];

/**
 * What equipment does. `power` and each special attack's name add damage. `hearts` adds hearts, and `mend` hearts
 * healed by a win. `guard` blocks misses in each battle. `luck`, `riches` and `time` add that many percent to the
 * chance of a critical hit, a battle's money and a boss's clock. `swift` walks faster and always escapes,
 * `lantern` shows secrets, and `spyglass` shows chests and the exit on the map.
 */
export const PERKS = [
  'power',
  ...SPECIAL_KINDS,
  'hearts',
  'mend',
  'guard',
  'luck',
  'riches',
  'time',
  'swift',
  'lantern',
  'spyglass',
] as const;
export type Perk = (typeof PERKS)[number];

/** Effects that last for a number of uses: blocked misses, doubled hits, sure critical hits, untimed problems. */
export const CHARGES = ['shield', 'double', 'clover', 'freeze'] as const;
export type Charge = (typeof CHARGES)[number];

const wares = {
  /** What the shop asks, in cents. */
  price: positive,
  /** The shop has it from this dungeon on, counting from 1. Without it, the item is only ever found. */
  stocked: z.optional(positive),
};

const itemSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('use'),
    /** `heal` counts half hearts. `map` draws the whole level, and `smoke` ends a battle. */
    effect: z.enum(['heal', 'map', 'smoke', ...CHARGES]),
    amount: positive,
    ...wares,
  }),
  z.strictObject({
    kind: z.literal('gear'),
    slot: z.enum(GEAR_SLOTS),
    perks: z.partialRecord(z.enum(PERKS), positive),
    ...wares,
  }),
  z.strictObject({ kind: z.literal('treasure'), ...wares }),
]);
export type Item = z.infer<typeof itemSchema>;

const spriteNames = z.array(z.string()).check(z.minLength(1));
/** What stands in for the palette's `s0` to `s6`. */
const stoneRamp = z.array(z.string().check(z.regex(/^#[0-9a-f]{6}$/))).check(z.length(7));

/** The sprites from which a level's rooms are built. Where there is a list, each place picks one. */
const themeSchema = z.strictObject({
  walls: spriteNames,
  floors: spriteNames,
  ceiling: z.string(),
  pillar: z.string(),
  arch: z.string(),
  door: z.string(),
  /** A pair of these stands by each doorway. */
  light: z.string(),
  banner: z.string(),
  props: spriteNames,
  /** Its own colours for stone, away from a light and near one, and the palette colours that shine in the dark. */
  stone: z.optional(z.strictObject({ shade: stoneRamp, lit: stoneRamp, glowing: z.array(z.string()) })),
  music: z.string(),
});
export type Theme = z.infer<typeof themeSchema>;

const dungeonSchema = z.strictObject({
  id: z.string(),
  /** Level ids, in the order of play. The last holds the boss and a piece of the fortune. */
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
  /** The id of the level that teaches the controls. */
  tutorial: z.nullable(z.string()),
  levelFiles: z.array(z.string()),
});
export type QuestPack = z.infer<typeof questPackSchema>;
