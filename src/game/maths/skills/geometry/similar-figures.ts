import { between, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { type Figure, label, polygon, type Spot, spotsOf } from '../../figures/figure.ts';
import { numeral, symbol } from '../../numerals.ts';
import { oneOf, whole } from '../../skill.ts';
import { choice, DEAL, drawDeal, figureCards } from '../common/cards.ts';
import { insist } from '../common/draw.ts';
import { named } from './questions/cards.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { say } from './questions/words.ts';
import { framed, pairOf } from './shapes/drawing.ts';
import { describeOutline } from './shapes/outline.ts';
import { around, fitted, scaled, turned } from './shapes/plane.ts';
import { cornersOf, drawShape, SHAPE } from './shapes/polygons.ts';

/** No stretch of one of these looks like a turn of it. */
const OUTLINES = [
  'house',
  'arrow',
  'tee',
  'dart',
  'trapezoid',
  'equilateral',
  'pentagon',
  'hexagon',
] as const;
const STRETCH = 1.8;

const filled = (outline: Spot[]): Figure =>
  framed([polygon(outline, { fill: 'third' })], describeOutline(outline));

const match = defineAsk({
  params: { shape: oneOf(OUTLINES), stretch: SHAPE.stretch, turn: SHAPE.turn, deal: DEAL },
  draw(random, tier) {
    const { stretch, turn } = drawShape(random, OUTLINES, tier === 2 ? 90 : 45);
    return { shape: pick(random, OUTLINES), stretch, turn: tier === 1 ? 0 : turn, deal: drawDeal(random) };
  },
  pose({ turn, deal, ...shape }) {
    const outline = cornersOf({ ...shape, turn: 0 });
    const card = (across: number, down: number, place: number): Figure => {
      const size = around([1, 0.66, 0.82], deal + place);
      return filled(fitted(turned(scaled(outline, across, down), turn), 58 * size, 42 * size));
    };
    const entry = figureCards(deal, {
      similar: card(1, 1, 0),
      wider: card(STRETCH, 1, 1),
      // Half the time both are wider, so that the right card is not always the one in between.
      other: deal % 2 === 0 ? card(1, STRETCH, 2) : card(STRETCH * STRETCH, 1, 2),
    });
    return {
      prompt: say(turn === 0 ? 'similar.match.upright' : 'similar.match.turned'),
      figure: filled(fitted(outline, 84, 62)),
      entry,
      answer: 'similar',
      hint: say('similar.match.hint'),
      steps: [
        say('similar.match.rule'),
        say('similar.match.stretched', {
          first: named(entry, 'wider').card,
          second: named(entry, 'other').card,
        }),
        say('similar.match.so', named(entry, 'similar')),
      ],
    };
  },
  mistakes: { 'stretched-one-way-only': () => 'wider' },
});

const SIDES = { long: whole(2, 9), short: whole(1, 8), factor: whole(2, 5) };

/** A rectangle or a right triangle, with the lengths of its bottom and its left side. */
function measured(
  form: string,
  [width, height]: Spot,
  unit: number,
  [bottom, side]: [Message, Message],
): Figure {
  const corners = spotsOf(0, 0, width, 0, ...(form === 'rectangle' ? [width, -height] : []), 0, -height);
  const marks = [
    polygon(scaled(corners, unit), { fill: 'third' }),
    label([(width * unit) / 2, 7], bottom),
    label([-7, (-height * unit) / 2], side),
  ];
  return framed(marks, say(`figure.measured.${form}`, { bottom, side }));
}

const sizes = defineAsk({
  params: { ...SIDES, added: whole(1, 20), deal: DEAL },
  draw(random, tier) {
    const long = between(random, 2, tier === 2 ? 5 : 9);
    const factor = between(random, 2, tier === 2 ? 3 : 4);
    return {
      long,
      short: between(random, Math.ceil(long / 4), long - 1),
      factor,
      added: between(random, 2, 4 * factor),
      deal: drawDeal(random),
    };
  },
  pose({ long, short, factor, added, deal }) {
    insist(long > short, 'a rectangle that is longer than it is wide');
    const size = (first: number, second: number): Message => say('similar.size', { first, second });
    const entry = choice(
      {
        similar: size(long * factor, short * factor),
        added: size(long + added, short + added),
        wider: size(long * (2 + (deal % 3)), short),
      },
      deal,
    );
    const unit = Math.min(100 / long, 52 / short);
    return {
      prompt: say(`similar.sizes.${deal % 3}`),
      figure: measured('rectangle', [long, short], unit, [numeral(long), numeral(short)]),
      entry,
      answer: 'similar',
      hint: say('similar.sizes.hint'),
      steps: [
        say('similar.rule'),
        say('similar.sizes.times', { long, short, factor, first: long * factor, second: short * factor }),
        say('similar.sizes.so', named(entry, 'similar')),
      ],
    };
  },
  mistakes: { 'adds-for-similar': () => 'added', 'stretched-one-way-only': () => 'wider' },
});

const missing = defineAsk({
  params: { ...SIDES, form: oneOf(['rectangle', 'triangle']), unknown: oneOf(['long', 'short']) },
  draw(random) {
    const long = between(random, 3, 9);
    return {
      long,
      short: between(random, Math.ceil(long / 2), long - 1),
      factor: between(random, 2, 4),
      form: pick(random, ['rectangle', 'triangle'] as const),
      unknown: pick(random, ['long', 'short'] as const),
    };
  },
  pose({ long, short, factor, form, unknown }) {
    const unit = Math.min(110 / (long * factor), 76 / (short * factor), 46 / long);
    const [known, other] = unknown === 'long' ? [short, long] : [long, short];
    const numbers = { known, other, factor, grown: known * factor, answer: other * factor };
    const names: [Message, Message] = [numeral(numbers.grown), symbol('?')];
    if (unknown === 'long') names.reverse();
    return {
      prompt: say(`similar.missing.${form}`),
      figure: pairOf(
        measured(form, [long, short], unit, [numeral(long), numeral(short)]),
        measured(form, [long, short], unit * factor, names),
      ),
      entry: WHOLE_NUMBER,
      answer: String(numbers.answer),
      workspace: true,
      hint: say('similar.missing.hint'),
      steps: [
        say('similar.rule'),
        ...['factor', 'times', 'so'].map((step) => say(`similar.missing.${step}`, numbers)),
      ],
    };
  },
  mistakes: {
    'adds-for-similar': ({ long, short, factor, unknown }) =>
      unknown === 'long' ? long + short * (factor - 1) : short + long * (factor - 1),
    'stretched-one-way-only': ({ long, short, unknown }) => (unknown === 'long' ? long : short),
  },
});

/** Figures that have the same shape, whatever their size. */
export const similarFigures = mixedSkill({
  id: 'similar-figures',
  standards: ['4.G.3'],
  prerequisites: ['shape-parts', 'times-facts'],
  grades: [2.8, 3.6, 4.2, 4.8],
  asks: { match, sizes, missing },
  mix: [['match'], ['match', 'match', 'sizes'], ['match', 'sizes', 'sizes'], ['missing', 'missing', 'sizes']],
});
