import { findFactor } from '../facts/find-factor.ts';
import { drawFact, FACT_TIERS, hasFactors, readFactors } from '../facts/tables.ts';
import type { Skill } from '../skill.ts';

const ID = 'missing-factor';
const FACTORS = ['known', 'missing'] as const;

/** 7 × ? = 56 */
export const missingFactor: Skill = {
  id: ID,
  standards: ['4.N.11', '3.OA.A.4', '3.OA.C.7'],
  tiers: FACT_TIERS,

  draw(random, tier) {
    const { table, other } = drawFact(random, tier);
    return { known: table, missing: other };
  },

  accepts: (params) => hasFactors(params, FACTORS),

  build(params, tier) {
    const { known, missing } = readFactors(params, FACTORS);
    const key = 'maths.prompt.missing-factor';
    const shown = { known, product: known * missing };
    return {
      skill: ID,
      tier,
      params: { known, missing },
      prompt: { key, params: shown },
      answer: { value: String(missing), form: 'whole' },
      ...findFactor(known, missing, { key, params: { ...shown, answer: missing } }),
    };
  },
};
