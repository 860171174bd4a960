import { range } from '../../../../engine/core/numbers.ts';
import { between, pick, type Random, shuffled } from '../../../../engine/core/random.ts';
import { defineSkill, oneOf, textLike, whole } from '../../skill.ts';
import { DEAL, drawDeal } from '../common/cards.ts';
import { forTier, pickForTier } from '../common/draw.ts';
import { feature, laterTerm, nextTerm, type Pattern, RULES, termAt } from './parts/number-patterns.ts';
import { laterShape, laterWall, TALLEST_TOWER } from './parts/shape-patterns.ts';

const ASKS = ['next', 'term', 'feature', 'wall', 'shape'] as const;
type Ask = (typeof ASKS)[number];

const ASKS_BY_TIER: Ask[][] = [
  ['next', 'next', 'wall'],
  ['next', 'term', 'wall', 'shape'],
  ['term', 'term', 'wall', 'shape', 'feature'],
  ['term', 'wall', 'shape', 'feature', 'feature'],
];
const PLACES_BY_TIER = [
  [4, 4],
  [5, 7],
  [6, 10],
  [10, 20],
] as const;

/** A start that is no multiple of the step, so that the pattern is not just a times table. */
function drawStart(random: Random, step: number, most: number): number {
  return pick(
    random,
    range(1, most).filter((start) => start % step !== 0),
  );
}

function drawPattern(random: Random, tier: number, ask: Ask): Pattern {
  const [first, last] = forTier(tier, PLACES_BY_TIER);
  const place = between(random, first, last);
  if (ask === 'shape') return { rule: 'add', start: 1, step: 2, place: between(random, 11, 13 * tier - 10) };
  if (ask === 'wall') {
    const step = between(random, 2, tier === 1 ? 3 : TALLEST_TOWER);
    return { rule: 'add', start: drawStart(random, step, TALLEST_TOWER), step, place };
  }
  const rule =
    ask === 'feature' ? 'add' : pick(random, RULES.slice(0, ask === 'next' ? Math.min(tier, 2) : tier));
  if (rule === 'multiply')
    return { rule, start: between(random, 2, 3 * tier), step: between(random, 2, 3), place: tier + 1 };
  const evenSteps = ask === 'feature' ? [4, 6, 8, 10] : [];
  const step = pick(random, tier === 1 ? [2, 3, 5, 10] : [...range(3, 9), ...evenSteps]);
  const start = drawStart(random, step, 10 * tier);
  return { rule, start: rule === 'subtract' ? start + step * place : start, step, place };
}

/** Three or four shapes, with every kind among them. */
function drawUnit(random: Random, tier: number): string {
  const kinds = ['c', 's', 't'];
  const extra = between(random, 1, 4) < tier ? [pick(random, kinds)] : [];
  return shuffled(random, [...kinds, ...extra]).join('');
}

const asksForTerm = (ask: Ask): boolean => ask === 'term' || ask === 'wall';

/** Number and shape patterns that follow a rule, and what is true of them that the rule does not say. */
export const patterns = defineSkill({
  id: 'patterns',
  standards: ['4.OA.C.5'],
  prerequisites: ['multiples'],
  grades: [2.4, 3.4, 4.1, 4.6],
  params: {
    ask: oneOf(ASKS),
    rule: oneOf(RULES),
    start: whole(1, 300),
    step: whole(2, 12),
    place: whole(4, 50),
    unit: textLike(/^([cst]{3,4})?$/),
    deal: DEAL,
  },

  draw(random, tier) {
    const ask = pickForTier(random, tier, ASKS_BY_TIER);
    const unit = ask === 'shape' ? drawUnit(random, tier) : '';
    return { ask, ...drawPattern(random, tier, ask), unit, deal: drawDeal(random) };
  },

  pose({ ask, unit, deal, ...pattern }) {
    if (ask === 'shape') return laterShape(unit, pattern.place);
    if (ask === 'feature') return feature(pattern, deal);
    return { next: nextTerm, term: laterTerm, wall: laterWall }[ask](pattern);
  },

  mistakes: {
    'pattern-extra-jump': (params) => {
      const term = termAt(params, params.place + 1);
      return asksForTerm(params.ask) && term >= 0 ? term : null;
    },
    'pattern-start-ignored': ({ ask, rule, step, place }) =>
      asksForTerm(ask) && rule === 'add' ? step * place : null,
    'pattern-taken-for-table': ({ ask }) => (ask === 'feature' ? 'multiples' : null),
    'pattern-like-its-step': ({ ask, step }) => (ask !== 'feature' ? null : step % 2 === 0 ? 'even' : 'odd'),
  },
});
