import { chance } from '../../../engine/core/random.ts';
import { findProduct } from '../facts/find-product.ts';
import { drawFact, FACT_TIERS, hasFactors, readFactors } from '../facts/tables.ts';
import type { Skill } from '../skill.ts';

const ID = 'times-facts';
const FACTORS = ['left', 'right'] as const;

/** 7 × 8 = ? */
export const timesFacts: Skill = {
  id: ID,
  standards: ['4.N.11', '3.OA.C.7'],
  tiers: FACT_TIERS,

  draw(random, tier) {
    const { table, other } = drawFact(random, tier);
    return chance(random, 0.5) ? { left: table, right: other } : { left: other, right: table };
  },

  accepts: (params) => hasFactors(params, FACTORS),

  build(params, tier) {
    const { left, right } = readFactors(params, FACTORS);
    const answer = left * right;
    const key = 'maths.prompt.times-facts';
    return {
      skill: ID,
      tier,
      params: { left, right },
      prompt: { key, params: { left, right } },
      answer: { value: String(answer), form: 'whole' },
      ...findProduct(left, right, { key, params: { left, right, answer } }),
    };
  },
};
