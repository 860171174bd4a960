import { chance, pick, type Random } from '../../../engine/core/random.ts';
import { whole } from '../skill.ts';
import { forTier } from '../skills/common/draw.ts';

const TABLES_BY_TIER = [
  [2, 5, 10],
  [3, 4, 6, 9],
  [7, 8, 11, 12],
];
const ONES_TABLE_SHARE = 0.03;
const TIMES_ONE_SHARE = 0.02;

export const FACT_GRADES = [2.6, 3.4, 4];
export const FACTOR = whole(1, 12);

/** A fact of one times table. */
export interface Fact {
  table: number;
  other: number;
}

export function drawFact(random: Random, tier: number): Fact {
  const tables = forTier(tier, TABLES_BY_TIER);
  const table = tier === 1 && chance(random, ONES_TABLE_SHARE) ? 1 : pick(random, tables);
  const other = chance(random, TIMES_ONE_SHARE) ? 1 : pick(random, partners(tier));
  return { table, other };
}

/** A fact is as easy as its easier factor, so the first tier's tables are drawn less often above it. */
function partners(tier: number): number[] {
  const all = TABLES_BY_TIER.flat();
  const harder = TABLES_BY_TIER.slice(1).flat();
  return tier === 1 ? all : [...all, ...harder, ...harder];
}
