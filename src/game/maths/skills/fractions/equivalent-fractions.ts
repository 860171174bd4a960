import { between, pick, type Random } from '../../../../engine/core/random.ts';
import { type ShadeEntry, WHOLE_NUMBER } from '../../entry.ts';
import { ANSWER_SLOT, fraction } from '../../numerals.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { choice, DEAL, drawDeal } from '../common/cards.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { equation } from '../common/equations.ts';
import { commonFactor } from '../common/factors.ts';
import { fractionWall } from './figures/wall.ts';
import { BOTTOMS } from './working/bottoms.ts';
import { speaker } from './working/wording.ts';

const MOST_DRAWN_PARTS = 12;
const SHAPES = ['bar', 'circle'] as const;

/** The tasks that go from the fraction with more parts to the one with fewer. */
const joins = (task: string): boolean => task === 'fewer' || task === 'simplest';

function withAnyTop<T extends { bottom: number }>(random: Random, pair: T): T & { top: number } {
  return { ...pair, top: between(random, 1, pair.bottom - 1) };
}

/** The same amount in more parts or fewer: top/bottom is (top × times)/(bottom × times). */
export const equivalentFractions = defineSkill({
  id: 'equivalent-fractions',
  standards: ['4.N.4', '4.NF.A.1'],
  prerequisites: ['fraction-of-whole', 'times-facts'],
  grades: [3.2, 3.8, 4.2, 4.6],
  params: {
    task: oneOf(['bars', 'shade', 'top', 'bottom', 'fewer', 'cut', 'pick', 'simplest']),
    shape: oneOf(SHAPES),
    top: whole(1, 12),
    bottom: whole(2, 10),
    times: whole(2, 50),
    deal: DEAL,
  },

  draw(random, tier) {
    const task = pickForTier(random, tier, [
      ['bars'],
      ['bars', 'shade', 'shade', 'cut'],
      ['top', 'bottom', 'fewer', 'pick', 'cut'],
      ['simplest', 'simplest', 'top', 'bottom', 'fewer', 'pick'],
    ] as const);
    const allowed = tier === 1 ? [4, 6, 8, 10] : [...BOTTOMS, ...(tier === 4 ? [100, 100] : [])];
    const pairs = allowed.flatMap((parts) =>
      BOTTOMS.filter((bottom) => bottom < parts && parts % bottom === 0).map((bottom) => ({
        bottom,
        times: parts / bottom,
      })),
    );
    // Pairs are weighted by their tops, or else halves would come up far more often than anything else.
    const options = pairs.flatMap((pair) =>
      Array.from({ length: pair.bottom - 1 }, (_, i) => ({ ...pair, top: i + 1 })),
    );
    // Where the answer is the multiplier, each pair counts once, or it would nearly always be 2.
    const drawn = drawUntil(
      () => (task === 'cut' ? withAnyTop(random, pick(random, pairs)) : pick(random, options)),
      ({ top, bottom }) => task !== 'simplest' || commonFactor(top, bottom) === 1,
    );
    const deal = task === 'pick' ? drawDeal(random) : 0;
    return { task, shape: task === 'shade' ? pick(random, SHAPES) : 'bar', ...drawn, deal };
  },

  pose({ task, shape, top, bottom, times, deal }) {
    const [moreTop, moreBottom] = [top * times, bottom * times];
    const drawable = moreBottom <= MOST_DRAWN_PARTS;
    insist(top < bottom && moreBottom <= 100 && (drawable || (task !== 'bars' && task !== 'shade')));
    const [few, many] = [fraction(top, bottom), fraction(moreTop, moreBottom)];
    const say = speaker('equivalent-fractions', { top, bottom, times, moreTop, moreBottom });
    const fewRow = { top, bottom, name: few };
    const picture = drawable
      ? fractionWall([fewRow, { top: moreTop, bottom: moreBottom, name: many }])
      : undefined;
    const upward = [say('step.bottom-times'), say('step.top-follows')];
    const missingTop = {
      prompt: equation(few, fraction(ANSWER_SLOT, moreBottom)),
      entry: WHOLE_NUMBER,
      answer: String(moreTop),
      hint: say('hint.top'),
      steps: [...upward, say('step.missing-top')],
      picture,
    };

    switch (task) {
      case 'top':
        return missingTop;
      case 'bars':
        return {
          ...missingTop,
          figure: fractionWall([fewRow, { top: 0, bottom: moreBottom }]),
          hint: say('hint.bars'),
          steps: [say('step.each-part'), say('step.parts-make'), say('step.missing-top')],
        };
      case 'shade': {
        const entry: ShadeEntry = { kind: 'shade', shape, parts: moreBottom, wholes: 1 };
        const steps = [...upward, say('step.shade')];
        return { ...missingTop, prompt: say(`shade.${shape}`), entry, hint: say('hint.shade'), steps };
      }
      case 'bottom':
        return {
          ...missingTop,
          prompt: equation(few, fraction(moreTop, ANSWER_SLOT)),
          answer: String(moreBottom),
          hint: say('hint.bottom'),
          steps: [say('step.top-times'), say('step.bottom-follows'), say('step.missing-bottom')],
        };
      case 'fewer':
        return {
          ...missingTop,
          prompt: equation(many, fraction(ANSWER_SLOT, bottom)),
          answer: String(top),
          hint: say('hint.fewer'),
          steps: [say('step.bottom-divided'), say('step.top-divided'), say('step.missing-fewer')],
        };
      case 'cut':
        return {
          prompt: say('cut'),
          figure: picture,
          entry: WHOLE_NUMBER,
          answer: String(times),
          hint: say('hint.cut'),
          steps: [say('step.cut-whole'), say('step.cut-shaded'), say('step.cut')],
        };
      case 'pick': {
        const cards = {
          right: many,
          added: fraction(top + moreBottom - bottom, moreBottom),
          bottom: fraction(top, moreBottom),
          top: fraction(moreTop, bottom),
        };
        return {
          prompt: say('pick'),
          entry: choice(cards, deal),
          answer: 'right',
          hint: say('hint.pick'),
          steps: [say('step.same-number'), say('step.both-times'), say('step.more')],
          picture,
        };
      }
      case 'simplest':
        insist(commonFactor(top, bottom) === 1);
        return {
          prompt: say('simplest'),
          entry: { kind: 'fraction', form: 'simplest' },
          answer: `${top}/${bottom}`,
          hint: say('hint.simplest'),
          steps: [say('step.factor'), say('step.both-divided'), say('step.fewer')],
          picture,
        };
    }
  },

  mistakes: {
    'adds-same-to-top-and-bottom': ({ task, top, bottom, times }) => {
      if (task === 'pick') return 'added';
      if (task === 'bottom') return bottom + top * (times - 1);
      if (task === 'cut') return bottom * (times - 1);
      if (!joins(task)) return top + bottom * (times - 1);
      const lowered = top * times - bottom * (times - 1);
      return task === 'fewer' && lowered > 0 ? lowered : null;
    },
    'changes-only-the-bottom': ({ task, top, bottom, times }) => {
      if (task === 'pick') return 'bottom';
      if (task === 'bottom' || task === 'cut') return null;
      if (task === 'simplest') return `${top * times}/${bottom}`;
      return joins(task) ? top * times : top;
    },
    'changes-only-the-top': ({ task, top, bottom, times }) => {
      if (task === 'pick') return 'top';
      if (task === 'simplest') return `${top}/${bottom * times}`;
      return task === 'bottom' ? bottom : null;
    },
  },
});
