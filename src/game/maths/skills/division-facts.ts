import { findFactor } from '../facts/find-factor.ts';
import { drawFact, FACT_TIERS, hasFactors, readFactors } from '../facts/tables.ts';
import type { Skill } from '../skill.ts';

const ID = 'division-facts';
const FACTORS = ['divisor', 'quotient'] as const;

/** 56 ÷ 7 = ? */
export const divisionFacts: Skill = {
  id: ID,
  standards: ['4.N.11', '3.OA.C.7'],
  tiers: FACT_TIERS,

  draw(random, tier) {
    const { table, other } = drawFact(random, tier);
    return { divisor: table, quotient: other };
  },

  accepts: (params) => hasFactors(params, FACTORS),

  build(params, tier) {
    const { divisor, quotient } = readFactors(params, FACTORS);
    const key = 'maths.prompt.division-facts';
    const shown = { dividend: divisor * quotient, divisor };
    return {
      skill: ID,
      tier,
      params: { divisor, quotient },
      prompt: { key, params: shown },
      answer: { value: String(quotient), form: 'whole' },
      ...findFactor(divisor, quotient, { key, params: { ...shown, answer: quotient } }),
    };
  },
};
