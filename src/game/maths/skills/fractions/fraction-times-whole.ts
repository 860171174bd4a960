import { between, pick } from '../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { fraction, mixed, mixedText, wholesAndText } from '../../numerals.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { insist, pickForTier } from '../common/draw.ts';
import { added } from '../common/equations.ts';
import { productBars } from './figures/amounts.ts';
import { productSteps } from './working/arithmetic.ts';
import { BOTTOM, BOTTOMS } from './working/bottoms.ts';
import { AS_MIXED, entryFor, speaker } from './working/wording.ts';

const asksForProduct = (task: string): boolean => task === 'bars' || task === 'product' || task === 'mixed';

/** A fraction as copies of a unit fraction, and a whole number of copies of any fraction. */
export const fractionTimesWhole = defineSkill({
  id: 'fraction-times-whole',
  standards: ['4.NF.B.4'],
  prerequisites: ['add-fractions', 'times-facts'],
  grades: [3.2, 4.0, 4.5, 4.8],
  params: {
    /** `factor` is 6/5 = ? × 2/5, and `units` is 3 × 2/5 = ? × 1/5. */
    task: oneOf(['bars', 'product', 'mixed', 'factor', 'units']),
    times: whole(2, 12),
    top: whole(1, 11),
    bottom: BOTTOM,
  },

  draw(random, tier) {
    const task = pickForTier(random, tier, [
      ['bars'],
      ['product', 'factor'],
      ['product', 'product', 'units'],
      ['mixed', 'mixed', 'units', 'factor'],
    ] as const);
    if (tier === 1) {
      const bottom = pick(random, [3, 4, 5, 6, 8, 10]);
      return { task, times: between(random, 2, Math.min(5, bottom - 1)), top: 1, bottom };
    }
    if (tier === 2) return { task, times: between(random, 2, 9), top: 1, bottom: pick(random, BOTTOMS) };
    const bottom = pick(random, tier === 3 ? [3, 4, 5, 6, 8] : [3, 4, 5, 6, 8, 10, 12]);
    const times = tier === 3 ? between(random, 2, 5) : between(random, 3, 9);
    return { task, times, top: between(random, 2, bottom - 1), bottom };
  },

  pose({ task, times, top, bottom }) {
    insist(top < bottom && (task !== 'bars' || (top === 1 && times < bottom)));
    const total = times * top;
    const say = speaker('fraction-times-whole', { times, top, bottom, total });
    const picture = productBars(times, top, bottom);
    if (task === 'factor' || task === 'units') {
      const method =
        task === 'factor'
          ? [say('step.parts'), say(top === 1 ? 'step.one-each' : 'step.share')]
          : [say('step.each-copy'), say('step.all-copies')];
      return {
        prompt: say(task),
        entry: WHOLE_NUMBER,
        answer: String(task === 'factor' ? times : total),
        hint: say(`hint.${task}`),
        steps: [...method, say(`step.${task}`)],
        picture,
      };
    }
    const answer = mixedText(total, bottom);
    const last = say('step.product', { amount: mixed(total, bottom) });
    if (task === 'bars') {
      const sum = added(Array.from({ length: times }, () => fraction(top, bottom)));
      return {
        prompt: say('product'),
        figure: picture,
        entry: entryFor(total, bottom),
        answer,
        hint: say('hint.bars'),
        steps: [say('step.copies'), say('step.repeated', { sum }), last],
      };
    }
    return {
      prompt: say(task === 'mixed' && total > bottom ? 'mixed' : 'product'),
      ...(task === 'mixed' ? { entry: AS_MIXED, workspace: true } : { entry: entryFor(total, bottom) }),
      answer,
      hint: say('hint.product'),
      steps: [say('step.copies'), ...productSteps(times, top, bottom), last],
      picture,
    };
  },

  mistakes: {
    'multiplies-top-and-bottom': ({ task, times, top, bottom }) =>
      asksForProduct(task) ? `${times * top}/${times * bottom}` : null,
    'multiplies-only-the-bottom': ({ task, times, top, bottom }) =>
      asksForProduct(task) ? `${top}/${times * bottom}` : null,
    'adds-factor-to-top': ({ task, times, top, bottom }) => {
      if (task === 'units') return times + top;
      return asksForProduct(task) ? `${times + top}/${bottom}` : null;
    },
    'product-as-mixed-number': ({ task, times, top, bottom }) =>
      asksForProduct(task) && times * top >= bottom ? wholesAndText(times, top, bottom) : null,
  },
});
