import { between, pick } from '../../../../engine/core/random.ts';
import { type ShadeEntry, WHOLE_NUMBER } from '../../entry.ts';
import { partsFigure } from '../../figures/parts.ts';
import { mixed, mixedText, wholesAndText } from '../../numerals.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { insist, pickForTier } from '../common/draw.ts';
import { amountBars } from './figures/amounts.ts';
import { BOTTOM, BOTTOMS } from './working/bottoms.ts';
import { AS_FRACTION, AS_MIXED, speaker } from './working/wording.ts';

const MODELS = ['bar', 'circle', 'none'] as const;
/** With the whole that is partly shaded, this many fill a row. */
const MOST_DRAWN_WHOLES = 3;
const MOST_SHADED_IN_WHOLES = 10;

/** Mixed numbers in pictures, and to and from fractions that are more than 1. */
export const mixedNumbers = defineSkill({
  id: 'mixed-numbers',
  standards: ['4.N.4', '4.NF.B.3'],
  prerequisites: ['fraction-of-whole', 'fractions-on-line'],
  grades: [3.2, 3.8, 4.2, 4.6],
  params: {
    task: oneOf(['read', 'shade', 'wholes', 'to-fraction', 'to-mixed']),
    model: oneOf(MODELS),
    wholes: whole(1, 9),
    rest: whole(0, 11),
    bottom: BOTTOM,
  },

  draw(random, tier) {
    const task = pickForTier(random, tier, [
      ['read', 'read', 'shade'],
      ['read', 'shade', 'wholes'],
      ['to-fraction', 'to-mixed'],
      ['to-fraction', 'to-mixed'],
    ] as const);
    const bottom = pickForTier(random, tier, [[2, 3, 4], [3, 4, 5, 6, 8], [2, 3, 4, 5, 6, 8], BOTTOMS]);
    // Each part is shaded by a press of its own, so there are not many to shade.
    const drawn = task === 'shade' ? Math.floor(MOST_SHADED_IN_WHOLES / bottom) : MOST_DRAWN_WHOLES;
    const wholes =
      tier === 4
        ? between(random, 2, 9)
        : between(random, 1, Math.min(drawn, tier === 1 ? 2 : MOST_DRAWN_WHOLES));
    const model = tier === 4 ? 'none' : pick(random, ['bar', 'circle'] as const);
    return { task, model, wholes, rest: task === 'wholes' ? 0 : between(random, 1, bottom - 1), bottom };
  },

  pose({ task, model, wholes, rest, bottom }) {
    insist(rest < bottom && (rest === 0) === (task === 'wholes'));
    const inWholes = wholes * bottom;
    const top = inWholes + rest;
    const say = speaker('mixed-numbers', { wholes, rest, bottom, inWholes, top, amount: mixed(top, bottom) });
    const board: ShadeEntry | null =
      model === 'none'
        ? null
        : { kind: 'shade', shape: model, parts: bottom, wholes: Math.ceil(top / bottom) };
    insist(board === null || wholes <= MOST_DRAWN_WHOLES);
    // The usual description counts the shaded parts, which is the answer where a top is asked for.
    const byWholes = task === 'wholes' || task === 'to-fraction';
    const drawing = board
      ? { figure: { ...partsFigure(board, top), ...(byWholes && { description: say('figure') }) } }
      : { picture: amountBars(top, bottom) };

    switch (task) {
      case 'read':
        insist(board !== null);
        return {
          prompt: say(`read.${model}`),
          ...drawing,
          entry: AS_MIXED,
          answer: mixedText(top, bottom),
          hint: say('hint.read'),
          steps: [say('step.full'), say('step.last'), say('step.read')],
        };
      case 'shade':
        insist(board !== null);
        return {
          prompt: say(`shade.${model}`),
          entry: board,
          answer: String(top),
          hint: say('hint.shade'),
          steps: [say('step.fill'), say('step.fill-more'), say('step.shade')],
          picture: partsFigure(board, top),
        };
      case 'wholes':
        return {
          prompt: say('wholes'),
          ...drawing,
          entry: WHOLE_NUMBER,
          answer: String(top),
          hint: say('hint.wholes'),
          steps: [say('step.one-whole'), say('step.in-wholes'), say('step.wholes')],
        };
      case 'to-fraction':
        return {
          prompt: say('to-fraction'),
          ...drawing,
          entry: AS_FRACTION,
          answer: `${top}/${bottom}`,
          ...(!board && { workspace: true }),
          hint: say('hint.to-fraction'),
          steps: [
            say('step.one-whole'),
            say('step.in-wholes'),
            say('step.add-rest'),
            say('step.to-fraction'),
          ],
        };
      case 'to-mixed':
        return {
          prompt: say('to-mixed'),
          ...drawing,
          entry: AS_MIXED,
          answer: mixedText(top, bottom),
          ...(!board && { workspace: true }),
          hint: say('hint.to-mixed'),
          steps: [
            say('step.one-whole'),
            say('step.make-wholes'),
            say('step.left-over'),
            say('step.to-mixed'),
          ],
        };
    }
  },

  mistakes: {
    'many-wholes-as-one': ({ task, wholes, rest, bottom }) =>
      task === 'read' ? `${wholes * bottom + rest}/${(wholes + 1) * bottom}` : null,
    'counts-unfinished-whole': ({ task, wholes, rest, bottom }) =>
      task === 'read' ? wholesAndText(wholes + 1, rest, bottom) : null,
    'wholes-as-single-parts': ({ task, wholes, rest, bottom }) => {
      if (task === 'shade' || task === 'wholes') return wholes + rest;
      return task === 'to-fraction' ? `${wholes + rest}/${bottom}` : null;
    },
    'joins-whole-and-top': ({ task, wholes, rest, bottom }) =>
      task === 'to-fraction' ? `${wholes}${rest}/${bottom}` : null,
    'drops-the-extra-parts': ({ task, wholes, bottom }) => {
      if (task === 'shade') return wholes * bottom;
      return task === 'to-fraction' || task === 'to-mixed' ? wholes : null;
    },
    'swaps-wholes-and-leftover': ({ task, wholes, rest, bottom }) =>
      task === 'to-mixed' ? wholesAndText(rest, wholes, bottom) : null,
  },
});
