import { WHOLE_NUMBER } from '../../entry.ts';
import { findFactor } from '../../facts/find-factor.ts';
import { multipliesInstead, subtractsInstead } from '../../facts/slips.ts';
import { drawFact, FACT_GRADES, FACTOR } from '../../facts/tables.ts';
import { defineSkill } from '../../skill.ts';

/** 7 × ? = 56 */
export const missingFactor = defineSkill({
  id: 'missing-factor',
  standards: ['4.N.11', '3.OA.A.4', '3.OA.C.7'],
  prerequisites: ['times-facts'],
  grades: FACT_GRADES,
  params: { known: FACTOR, missing: FACTOR },

  draw(random, tier) {
    const { table, other } = drawFact(random, tier);
    return { known: table, missing: other };
  },

  pose({ known, missing }) {
    const key = 'maths.prompt.missing-factor';
    const shown = { product: known * missing, known };
    return {
      prompt: { key, params: shown },
      entry: WHOLE_NUMBER,
      answer: String(missing),
      ...findFactor(known, missing, { key, params: { ...shown, answer: missing } }),
    };
  },

  mistakes: {
    'subtracts-for-divide': ({ known, missing }) => subtractsInstead(known, missing),
    'multiplies-for-divide': ({ known, missing }) => multipliesInstead(known, missing),
  },
});
