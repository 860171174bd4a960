import { WHOLE_NUMBER } from '../../entry.ts';
import { findFactor } from '../../facts/find-factor.ts';
import { multipliesInstead, subtractsInstead } from '../../facts/slips.ts';
import { drawFact, FACT_GRADES, FACTOR } from '../../facts/tables.ts';
import { defineSkill } from '../../skill.ts';

/** 56 ÷ 7 = ? */
export const divisionFacts = defineSkill({
  id: 'division-facts',
  standards: ['4.N.11', '3.OA.C.7'],
  prerequisites: ['times-facts'],
  grades: FACT_GRADES,
  params: { divisor: FACTOR, quotient: FACTOR },

  draw(random, tier) {
    const { table, other } = drawFact(random, tier);
    return { divisor: table, quotient: other };
  },

  pose({ divisor, quotient }) {
    const key = 'maths.prompt.division-facts';
    const shown = { dividend: divisor * quotient, divisor };
    return {
      prompt: { key, params: shown },
      entry: WHOLE_NUMBER,
      answer: String(quotient),
      ...findFactor(divisor, quotient, { key, params: { ...shown, answer: quotient } }),
    };
  },

  mistakes: {
    'subtracts-for-divide': ({ divisor, quotient }) => subtractsInstead(divisor, quotient),
    'multiplies-for-divide': ({ divisor, quotient }) => multipliesInstead(divisor, quotient),
  },
});
