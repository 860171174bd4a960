import { upTo } from '../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../engine/core/random.ts';
import { letter, type ShadeEntry } from '../../entry.ts';
import { partsFigure } from '../../figures/parts.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { DEAL, dealt, figureCards, LAST_DEAL } from '../common/cards.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { cardBar } from './figures/card-bar.ts';
import { BOTTOM } from './working/bottoms.ts';
import { entryFor, speaker } from './working/wording.ts';

const THINGS = ['bar', 'circle', 'banner', 'shield'] as const;
const SHAPES = { bar: 'bar', circle: 'circle', banner: 'bar', shield: 'circle' } as const;
/** Each part is shaded by a press of its own. */
const MOST_TO_SHADE = 13;

/** With a half, the shaded and unshaded parts are as many, so there is no card for mixing them up. */
function pickPicture(top: number, bottom: number, deal: number): Question {
  const entry = figureCards(deal, {
    right: cardBar(top, bottom),
    uneven: cardBar(top, bottom, true),
    ratio: cardBar(top, top + bottom),
    ...(2 * top !== bottom && { other: cardBar(bottom - top, bottom) }),
  });
  const picked = { letter: letter(entry.cards.findIndex(({ id }) => id === 'right')) };
  const say = speaker('fraction-of-whole', { top, bottom });
  return {
    prompt: say('pick'),
    entry,
    answer: 'right',
    hint: say('hint.pick'),
    steps: [say('step.bottom-means'), say('step.top-means'), say('step.picked', picked)],
    picture: cardBar(top, bottom),
  };
}

/** Naming and shading the parts of one shape, and at last of several. */
export const fractionOfWhole = defineSkill({
  id: 'fraction-of-whole',
  standards: ['4.N.3', '3.NF.A.1'],
  prerequisites: [],
  grades: [2.6, 3.1, 3.6, 4.0],
  params: {
    task: oneOf(['read', 'unshaded', 'shade', 'pick']),
    thing: oneOf(THINGS),
    top: whole(1, 24),
    bottom: BOTTOM,
    /** Which parts are shaded, or how the cards lie. At 0 the shaded parts are side by side. */
    deal: DEAL,
  },

  draw(random, tier) {
    const task = pickForTier(random, tier, [
      ['read', 'shade'],
      ['read', 'read', 'shade', 'pick'],
      ['read', 'unshaded', 'shade', 'pick'],
      ['read', 'read', 'shade'],
    ] as const);
    const bottom =
      task === 'pick'
        ? pick(random, [2, 3, 4, 5, 6])
        : pickForTier(random, tier, [
            [2, 3, 3, 4, 4, 4],
            [3, 4, 6, 8],
            [5, 6, 8, 10, 12],
            [2, 3, 4, 5, 6, 8],
          ]);
    const top = drawUntil(
      () => (tier === 4 ? between(random, bottom + 1, 3 * bottom) : between(random, 1, bottom)),
      (drawn) => drawn % bottom !== 0 && (task !== 'shade' || drawn <= MOST_TO_SHADE),
    );
    const deal = task === 'pick' || tier === 3 ? between(random, 1, LAST_DEAL) : 0;
    return { task, thing: pick(random, THINGS), top, bottom, deal };
  },

  pose({ task, thing, top, bottom, deal }) {
    const wholes = Math.ceil(top / bottom);
    insist(top < bottom || (wholes <= 3 && (task === 'read' || task === 'shade')));
    if (task === 'pick') return pickPicture(top, bottom, deal);

    const say = speaker('fraction-of-whole', { top, bottom });
    const entry: ShadeEntry = { kind: 'shade', shape: SHAPES[thing], parts: bottom, wholes };
    const prompt = say(`${task}${wholes > 1 ? '-many' : ''}.${thing}`);
    if (task === 'shade') {
      return {
        prompt,
        entry,
        answer: String(top),
        hint: say('hint.shade'),
        steps: [say('step.bottom-means'), say('step.top-means'), say('step.shade')],
        picture: partsFigure(entry, top),
      };
    }
    const shaded = task === 'read' ? top : bottom - top;
    const places = upTo(bottom * wholes);
    return {
      prompt,
      figure: partsFigure(entry, deal === 0 ? shaded : dealt(deal, places).slice(0, shaded)),
      entry: entryFor(top, bottom),
      answer: `${top}/${bottom}`,
      hint: say(wholes > 1 ? 'hint.read-many' : 'hint.read'),
      steps: [say('step.count-parts'), say(`step.count-${task}`), say(`step.${task}`)],
    };
  },

  mistakes: {
    'part-over-other-part': ({ task, top, bottom }) => {
      if (task === 'pick') return 'ratio';
      return task === 'shade' || top > bottom ? null : `${top}/${bottom - top}`;
    },
    'fraction-upside-down': ({ task, top, bottom }) =>
      task === 'read' || task === 'unshaded' ? `${bottom}/${top}` : null,
    'names-the-other-parts': ({ task, top, bottom }) => {
      if (top >= bottom || 2 * top === bottom) return null;
      if (task === 'pick') return 'other';
      return task === 'shade' ? bottom - top : `${bottom - top}/${bottom}`;
    },
    'counts-unequal-parts': ({ task }) => (task === 'pick' ? 'uneven' : null),
    'many-wholes-as-one': ({ task, top, bottom }) =>
      task === 'read' ? `${top}/${bottom * Math.ceil(top / bottom)}` : null,
  },
});
