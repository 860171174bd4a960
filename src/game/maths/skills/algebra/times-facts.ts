import { chance } from '../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { findProduct } from '../../facts/find-product.ts';
import { unlessNear } from '../../facts/slips.ts';
import { drawFact, FACT_GRADES, FACTOR } from '../../facts/tables.ts';
import { defineSkill } from '../../skill.ts';

/** 7 × 8 = ? */
export const timesFacts = defineSkill({
  id: 'times-facts',
  standards: ['4.N.11', '3.OA.C.7'],
  prerequisites: [],
  grades: FACT_GRADES,
  params: { left: FACTOR, right: FACTOR },

  draw(random, tier) {
    const { table, other } = drawFact(random, tier);
    return chance(random, 0.5) ? { left: table, right: other } : { left: other, right: table };
  },

  pose({ left, right }) {
    const answer = left * right;
    const key = 'maths.prompt.times-facts';
    return {
      prompt: { key, params: { left, right } },
      entry: WHOLE_NUMBER,
      answer: String(answer),
      ...findProduct(left, right, { key, params: { left, right, answer } }),
    };
  },

  mistakes: {
    'adds-for-times': ({ left, right }) => unlessNear(left + right, left * right),
    'one-group-too-many': ({ left, right }) => unlessNear((left + 1) * right, left * right),
    'one-group-too-few': ({ left, right }) =>
      left === 1 ? null : unlessNear((left - 1) * right, left * right),
  },
});
