import { between, createRandom, hashText, pick, type Random, shuffled } from '../../../engine/core/random.ts';
import type { Level, Loot } from '../../../formats/level.ts';
import type { Creature, Item } from '../../../formats/quest-content.ts';
import type { Expedition } from '../../../formats/quest-save.ts';
import { type ExpeditionPlan, planExpedition } from './expedition-plan.ts';
import { creatureOf } from './lookup.ts';
import type { QuestContent } from './state.ts';

const TIER = 4;
const BOSS_EVERY = 5;
const KINDS_A_FLOOR = 3;
const ENEMIES_A_HALL = 4;

/**
 * A floor is as long at any depth, since its problems follow the child. The creatures' health limits how long it
 * takes a hero with no weapon, and the goal how short it is for one with the best.
 */
const ORDINARY_FLOOR = { halls: 6, health: 470, goal: 25 };
const BOSS_FLOOR = { halls: 4, health: 205, goal: 15 };

/** Loot stops growing here. */
const RICHEST_DEPTH = 40;
/** The price, in cents, of the best thing that a secret or a treasury may hold. */
const PRIZE = { first: 300, more: 30 };
const CHEST_CENTS = { first: 25, more: 2 };

const randomFor = (...names: (string | number)[]): Random => createRandom(hashText(names.join(' ')));

/** Runs through some things in an order of the seed's, so that none comes twice running. */
function inTurn<T>(things: T[], seed: number, turn: number, count: number): T[] {
  const order = shuffled(randomFor(seed), things);
  const first = (turn * count) % order.length;
  return [...order.slice(first), ...order.slice(0, first)].slice(0, count);
}

function creaturesWhere({ creatures }: QuestContent, fits: (creature: Creature) => boolean): string[] {
  return Object.entries(creatures).flatMap(([id, creature]) => (fits(creature) ? id : []));
}

/** Deals creatures out to the halls, the key's first, until they have the floor's health between them. */
function guard(
  content: QuestContent,
  { halls }: ExpeditionPlan,
  kinds: string[],
  health: number,
  random: Random,
): void {
  const places = Array.from({ length: ENEMIES_A_HALL }, () => [...halls].reverse()).flat();
  let left = health;
  for (const hall of places) {
    const id = pick(random, kinds);
    const cost = creatureOf(content, id).health;
    if (left < cost / 2) return;
    hall.enemies.push(id);
    left -= cost;
  }
}

function furnish({ items }: QuestContent, floor: ExpeditionPlan, depth: number, random: Random): void {
  const grown = ({ first, more }: typeof PRIZE): number =>
    first + more * (Math.min(depth, RICHEST_DEPTH) - 1);
  const chest = (...wanted: ((item: Item) => boolean)[]): Loot => ({
    cents: between(random, grown(CHEST_CENTS), 2 * grown(CHEST_CENTS)),
    items: wanted.flatMap((fits) => {
      const choices = Object.entries(items).filter(([, item]) => item.price <= grown(PRIZE) && fits(item));
      return choices.length > 0 ? pick(random, choices)[0] : [];
    }),
    keys: [],
  });
  const heals = (item: Item): boolean => item.kind === 'use' && item.effect === 'heal';
  const helps = (item: Item): boolean => item.kind === 'use' && !heals(item);

  const [keeper, ...others] = [...floor.halls].reverse();
  if (keeper) keeper.chest = { ...chest(heals), keys: [floor.key] };
  pick(random, others).chest = chest(heals, helps);
  floor.secret.chest = chest(({ kind }) => kind === 'treasure');
  if (floor.treasury) floor.treasury.chest = chest(({ kind }) => kind === 'gear', helps);
}

/** The same expedition always gives the same floor. Its skills decide who lives there, but not its rooms or loot. */
export function expeditionFloor(content: QuestContent, { seed, depth, skills }: Expedition): Level {
  const id = `expedition-${seed}-${depth}`;
  const random = randomFor(id);
  const isBossFloor = depth % BOSS_EVERY === 0;
  const { halls, health, goal } = isBossFloor ? BOSS_FLOOR : ORDINARY_FLOOR;
  const floor = planExpedition(random, halls);
  furnish(content, floor, depth, random);

  // One that insists on what it favors keeps to the floor's skills as long as it favors one of them.
  const ordinary = creaturesWhere(
    content,
    ({ boss, insists, favors }) => !boss && (!insists || favors.some((skill) => skills.includes(skill))),
  );
  const kinds = inTurn(ordinary, seed, depth, KINDS_A_FLOOR);
  guard(content, floor, kinds, health, random);
  if (isBossFloor) {
    const bosses = creaturesWhere(content, ({ boss }) => boss !== undefined);
    floor.exit.enemies = inTurn(bosses, seed, depth / BOSS_EVERY, 1);
  }

  const [theme = ''] = inTurn([...new Set(content.levels.map((level) => level.theme))], seed, depth, 1);
  const { rooms, idOf } = floor.plan.finish();
  return {
    id,
    name: id,
    theme,
    skills,
    tier: TIER,
    goal,
    wanderers: kinds,
    rooms,
    start: idOf(floor.start),
    facing: floor.facing,
    exit: { room: idOf(floor.exit), kind: 'teleporter' },
  };
}
