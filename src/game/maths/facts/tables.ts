import { chance, pick, type Random } from '../../../engine/core/random.ts';
import type { ProblemParams } from '../problem.ts';

const TABLES_BY_TIER = [
  [2, 5, 10],
  [3, 4, 6, 9],
  [7, 8, 11, 12],
];
const LARGEST_FACTOR = 12;
const ONES_TABLE_SHARE = 0.03;
const TIMES_ONE_SHARE = 0.02;

export const FACT_TIERS = TABLES_BY_TIER.length;

/** A fact of one times table. */
export interface Fact {
  table: number;
  other: number;
}

export function drawFact(random: Random, tier: number): Fact {
  const tables = TABLES_BY_TIER[tier - 1];
  if (!tables) throw new RangeError(`Facts have tiers 1 to ${FACT_TIERS}, not ${tier}.`);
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

/** Whether the parameters are exactly the named ones, each a whole number from 1 to 12. */
export function hasFactors<Name extends string>(
  params: unknown,
  names: readonly Name[],
): params is Record<Name, number> {
  if (typeof params !== 'object' || params === null) return false;
  const entries = Object.entries(params);
  return (
    entries.length === names.length &&
    entries.every(([key, value]) => names.some((name) => name === key) && isFactor(value))
  );
}

export function readFactors<Name extends string>(
  params: ProblemParams,
  names: readonly Name[],
): Record<Name, number> {
  if (hasFactors(params, names)) return params;
  throw new RangeError(`A fact needs ${names.join(' and ')}: whole numbers from 1 to ${LARGEST_FACTOR}.`);
}

function isFactor(value: unknown): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= LARGEST_FACTOR;
}
