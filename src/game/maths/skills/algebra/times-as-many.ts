import { between, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { ANSWER_SLOT } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { choice, DEAL, drawDeal } from '../common/cards.ts';
import { pickForTier } from '../common/draw.ts';
import { equation, expression, LETTER, type Term } from '../common/equations.ts';
import { comparisonBars } from './figures/bars.ts';
import { soPick } from './parts/cards.ts';
import {
  amountsOf,
  asOtherKind,
  backwards,
  type Comparison,
  comparisonHint,
  comparisonSteps,
  equationOf,
  UNKNOWNS,
  withUnknownAs,
} from './parts/comparison.ts';

const ASKS = ['pictured', 'number', 'equation', 'sentence'] as const;
type Ask = (typeof ASKS)[number];

const ASKS_BY_TIER: Ask[][] = [
  ['pictured'],
  ['pictured', 'number'],
  ['number', 'sentence', 'equation'],
  ['number', 'equation'],
];

const asTimes = (params: Omit<Comparison, 'kind'>): Comparison => ({ ...params, kind: 'times' });
const isChoice = (ask: Ask): boolean => ask === 'equation' || ask === 'sentence';

function statement(larger: Term, by: Term, smaller: Term): Message {
  return { key: 'times-as-many.times', params: { larger, by, smaller } };
}

function fillIn(comparison: Comparison, pictured: boolean): Question {
  const amounts = amountsOf(comparison);
  const { larger, by, smaller } = withUnknownAs(comparison, ANSWER_SLOT);
  return {
    prompt: { key: 'times-as-many.fill-in', params: { larger, by, smaller } },
    ...(pictured && { figure: comparisonBars(comparison, false) }),
    entry: WHOLE_NUMBER,
    answer: String(amounts[comparison.unknown]),
    hint: comparisonHint(comparison),
    steps: comparisonSteps(comparison, pictured),
    picture: comparisonBars(comparison, true),
  };
}

function pickEquation(comparison: Comparison, deal: number): Question {
  const { larger, by, smaller } = withUnknownAs(comparison, LETTER);
  const times = equationOf(comparison);
  const more = equation(larger, expression(by, 'add', smaller));
  const turned = equation(smaller, expression(by, 'multiply', larger));
  return {
    prompt: { key: 'times-as-many.which-equation', params: { larger, by, smaller } },
    entry: choice({ times, more, turned }, deal),
    answer: 'times',
    hint: { key: 'times-as-many.hint.equation' },
    steps: [
      { key: 'times-as-many.is-means', params: { larger } },
      { key: 'times-as-many.times-means', params: { by, smaller } },
      soPick(times),
    ],
    picture: comparisonBars(comparison, true),
  };
}

function pickSentence(comparison: Comparison, deal: number): Question {
  const amounts = amountsOf(comparison);
  const { larger, by, smaller } = amounts;
  const times = statement(larger, by, smaller);
  const more = { key: 'times-as-many.more', params: amounts };
  return {
    prompt: { key: 'times-as-many.which-sentence', params: amounts },
    entry: choice({ times, more, turned: statement(smaller, by, larger) }, deal),
    answer: 'times',
    hint: { key: 'times-as-many.hint.sentence' },
    steps: [
      { key: 'times-as-many.copies', params: amounts },
      { key: 'times-as-many.larger-first', params: amounts },
      soPick(times),
    ],
    picture: comparisonBars(comparison, true),
  };
}

/** 35 = 5 × 7 says that 35 is 5 times as many as 7. */
export const timesAsMany = defineSkill({
  id: 'times-as-many',
  standards: ['4.OA.A.1'],
  prerequisites: ['times-facts', 'missing-factor'],
  grades: [2.9, 3.6, 4, 4.4],
  params: { ask: oneOf(ASKS), unknown: oneOf(UNKNOWNS), smaller: whole(2, 12), by: whole(2, 12), deal: DEAL },

  draw(random, tier) {
    const ask = pickForTier(random, tier, ASKS_BY_TIER);
    const deal = drawDeal(random);
    if (tier === 1) {
      const unknown = pick(random, ['larger', 'larger', 'by'] as const);
      return { ask, unknown, smaller: pick(random, [2, 3, 4, 5, 10]), by: between(random, 2, 5), deal };
    }
    const [least, most] = tier === 2 ? [2, 6] : tier === 3 ? [3, 9] : [6, 12];
    const unknown = pick(random, UNKNOWNS);
    return { ask, unknown, smaller: between(random, least, most), by: between(random, least, most), deal };
  },

  pose({ ask, deal, ...params }) {
    if (ask === 'equation') return pickEquation(asTimes(params), deal);
    if (ask === 'sentence') return pickSentence(asTimes(params), deal);
    return fillIn(asTimes(params), ask === 'pictured');
  },

  mistakes: {
    'times-read-as-more': (params) => (isChoice(params.ask) ? 'more' : asOtherKind(asTimes(params))),
    'comparison-backwards': (params) => (isChoice(params.ask) ? 'turned' : backwards(asTimes(params))),
  },
});
