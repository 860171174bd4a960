import { between, pick } from '../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { mixed } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { DEAL, dealt, LAST_DEAL } from '../common/cards.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { commonFactor } from '../common/factors.ts';
import { groupsFigure, hoardFigure, type Treasure, TREASURES } from './figures/sets.ts';
import { BOTTOM } from './working/bottoms.ts';
import { AS_FRACTION, speaker } from './working/wording.ts';

const MOST_COUNTERS = 24;
const MOST_GROUPS = 12;

/** Above a deal of 0, the treasures are jumbled and all three kinds may be there. */
function nameThePart(
  task: 'name' | 'others',
  kind: Treasure,
  top: number,
  bottom: number,
  deal: number,
): Question {
  const count = task === 'name' ? top : bottom - top;
  const others = TREASURES.filter((other) => other !== kind).slice(0, deal === 0 ? 1 : 2);
  const hoard = Array.from({ length: bottom }, (_, i) =>
    i < count ? kind : (others[i % others.length] ?? kind),
  );
  const say = speaker('fraction-of-set', { top, bottom });
  return {
    prompt: say(`${task}.${kind}`),
    figure: hoardFigure(deal === 0 ? hoard : dealt(deal, hoard)),
    entry: AS_FRACTION,
    answer: `${top}/${bottom}`,
    hint: say('hint.name'),
    steps: [say('step.count-all'), say(`step.${task}.${kind}`), say('step.named')],
  };
}

/** Fractions of a collection: naming them, shading them, and finding how many things they are. */
export const fractionOfSet = defineSkill({
  id: 'fraction-of-set',
  standards: ['4.N.3', '3.NF.A.1'],
  prerequisites: ['fraction-of-whole', 'division-facts'],
  grades: [2.9, 3.3, 3.8, 4.3],
  params: {
    task: oneOf(['name', 'others', 'shade', 'count']),
    /** The treasure that is asked about, which also sets the story. */
    kind: oneOf(TREASURES),
    top: whole(1, MOST_GROUPS),
    bottom: BOTTOM,
    /** How many things make one part. */
    size: whole(1, 8),
    deal: DEAL,
  },

  draw(random, tier) {
    const task = pickForTier(random, tier, [
      ['name', 'name', 'shade'],
      ['name', 'others', 'shade'],
      ['shade', 'shade', 'count'],
      ['shade', 'count', 'count', 'count'],
    ] as const);
    const kind = pick(random, TREASURES);
    if (tier <= 2) {
      const bottom = pickForTier(random, tier, [
        [3, 4, 5, 6],
        [6, 8, 10, 12],
      ]);
      const deal = tier === 1 ? 0 : between(random, 1, LAST_DEAL);
      return { task, kind, top: between(random, 1, bottom - 1), bottom, size: 1, deal };
    }
    const pastOne = tier === 4 && task === 'count' && between(random, 0, 2) === 0;
    const bottom = pick(random, tier === 3 || pastOne ? [2, 3, 4] : [3, 4, 5, 6, 8, 10]);
    const top = drawUntil(
      () => (pastOne ? bottom : 0) + between(random, tier === 4 && !pastOne ? 2 : 1, bottom - 1),
      (drawn) => commonFactor(drawn, bottom) === 1,
    );
    const largest = tier === 3 || pastOne ? 4 : 8;
    const most = task === 'shade' ? Math.min(largest, Math.floor(MOST_COUNTERS / bottom)) : largest;
    return { task, kind, top, bottom, size: between(random, 2, most), deal: 0 };
  },

  pose({ task, kind, top, bottom, size, deal }) {
    insist(top < bottom || (task === 'count' && top > bottom));
    if (task === 'name' || task === 'others') return nameThePart(task, kind, top, bottom, deal);

    const total = bottom * size;
    const count = top * size;
    const amount = mixed(top, bottom);
    const say = speaker('fraction-of-set', { top, bottom, size, total, count });
    const method =
      size === 1
        ? [say('step.one-each'), say('step.take-ones')]
        : [say('step.share'), ...(top > bottom ? [say('step.past-one', { amount })] : []), say('step.take')];
    const working = {
      answer: String(count),
      hint: say(size === 1 ? 'hint.one-each' : 'hint.share'),
      picture: groupsFigure(Math.ceil(top / bottom) * bottom, size, top),
    };
    if (task === 'shade') {
      insist(total <= MOST_COUNTERS);
      return {
        ...working,
        prompt: say(`shade.${kind}`),
        entry: { kind: 'shade', shape: 'things', parts: total, wholes: 1 },
        steps: [...method, say('step.shade')],
      };
    }
    return {
      ...working,
      prompt: say(`${top > bottom ? 'past-one' : 'count'}.${kind}`, { amount }),
      entry: WHOLE_NUMBER,
      workspace: true,
      steps: [...method, say('step.counted', { amount })],
    };
  },

  mistakes: {
    'part-over-other-part': ({ task, top, bottom }) =>
      task === 'name' || task === 'others' ? `${top}/${bottom - top}` : null,
    'fraction-upside-down': ({ task, top, bottom }) =>
      task === 'name' || task === 'others' ? `${bottom}/${top}` : null,
    'top-as-count-of-things': ({ task, top, bottom }) =>
      (task === 'shade' || task === 'count') && top < bottom ? top : null,
    'stops-at-one-group': ({ task, size }) =>
      (task === 'shade' || task === 'count') && size > 1 ? size : null,
  },
});
