import { range } from '../../../../engine/core/numbers.ts';
import { pick, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { choice, DEAL, drawDeal } from '../common/cards.ts';
import { insist, pickForTier } from '../common/draw.ts';
import { equation, expression } from '../common/equations.ts';
import { sentences } from '../common/words.ts';
import { bothOrders } from './figures/counters.ts';
import { soPick } from './parts/cards.ts';
import {
  groupedFirst,
  groupedLast,
  IDENTITY,
  type Joining,
  OPERATIONS,
  ruleOf,
  swapped,
} from './parts/properties.ts';

const PROPERTIES = ['commutative', 'associative', 'identity'] as const;
/** A moved group looks associative, but only the order changes: (2 × 3) × 4 = 4 × (2 × 3). */
const EXAMPLES = [...PROPERTIES, 'moved-group'] as const;
const ASKS = ['change', 'name', 'equation', 'story-name', 'story-reason'] as const;
type Property = (typeof PROPERTIES)[number];
type Example = (typeof EXAMPLES)[number];
type Ask = (typeof ASKS)[number];

interface Params {
  ask: Ask;
  example: Example;
  operation: Joining;
  a: number;
  b: number;
  c: number;
}

const MOST_PICTURED = 9;
const ASKS_BY_TIER: Ask[][] = [
  ['change'],
  ['change', 'name', 'name'],
  ['name', 'equation', 'story-reason'],
  ['name', 'equation', 'story-name', 'story-name', 'story-reason'],
];

const propertyOf = (example: Example): Property => (example === 'moved-group' ? 'commutative' : example);

function write(example: Example, { operation, a, b, c }: Params): Message {
  return {
    commutative: swapped(a, b, operation),
    associative: equation(groupedFirst(a, b, c, operation), groupedLast(a, b, c, operation)),
    identity: equation(expression(a, operation, IDENTITY[operation]), a),
    'moved-group': equation(groupedFirst(a, b, c, operation), groupedLast(c, a, b, operation)),
  }[example];
}

function labelOf(property: Property, params: Params): Message {
  const { ask, operation } = params;
  if (ask === 'equation') return write(property, params);
  if (ask === 'change' || ask === 'story-reason') {
    if (property === 'identity') return { key: `name-properties.reason.identity-${operation}` };
    return { key: `name-properties.${ask === 'change' ? 'change' : 'reason'}.${property}` };
  }
  return { key: `name-properties.name.${property}` };
}

/** An equation that looks like the property asked for, and is false. */
function lookalike({ ask, example, operation, a, b }: Params): Record<string, Message> {
  if (ask !== 'equation' || example === 'associative') return {};
  if (example === 'identity')
    return { untrue: equation(expression(a, operation, 1 - IDENTITY[operation]), a) };
  const [high, low] = [Math.max(a, b), Math.min(a, b)];
  return { untrue: equation(expression(high, 'subtract', low), expression(low, 'subtract', high)) };
}

function promptOf(params: Params, setting: string): Message {
  const { ask, example, operation, a, b, c } = params;
  if (ask === 'equation') return { key: `name-properties.find.${example}` };
  const question = { key: `name-properties.ask.${ask}`, params: { fact: write(example, params) } };
  if (!ask.startsWith('story')) return question;
  return sentences(
    { key: `name-properties.${setting}.${example}-${operation}`, params: { a, b, c } },
    question,
  );
}

/** Which property says that 37 × 46 = 46 × 37, and why? */
export const nameProperties = defineSkill({
  id: 'name-properties',
  standards: ['4.N.9', '3.OA.B.5'],
  prerequisites: ['use-properties'],
  grades: [2.8, 3.6, 4.1, 4.6],
  params: {
    ask: oneOf(ASKS),
    example: oneOf(EXAMPLES),
    operation: oneOf(OPERATIONS),
    setting: oneOf(['dungeon', 'school']),
    a: whole(2, 99),
    b: whole(2, 99),
    c: whole(2, 99),
    deal: DEAL,
  },

  draw(random, tier) {
    const ask = pickForTier(random, tier, ASKS_BY_TIER);
    const hardName = ask === 'name' && tier > 2;
    const example = pick(
      random,
      hardName ? ([...EXAMPLES, 'moved-group', 'associative', 'associative'] as const) : PROPERTIES,
    );
    const operation = tier === 1 ? 'add' : pick(random, OPERATIONS);
    const large = hardName || (ask.startsWith('story') && operation === 'add');
    const [a = 2, b = 3, c = 4] = shuffled(random, large ? range(12, 49) : range(2, 9));
    const setting = pick(random, ['dungeon', 'school'] as const);
    return { ask, example, operation, setting, a, b, c, deal: drawDeal(random) };
  },

  pose(params) {
    const { ask, example, operation, a, b, c } = params;
    insist(new Set([a, b, c]).size === 3, 'three different numbers');
    insist(example !== 'moved-group' || ask === 'name', 'a moved group to be named');
    const property = propertyOf(example);
    const labels = Object.fromEntries(PROPERTIES.map((each) => [each, labelOf(each, params)]));
    return {
      prompt: promptOf(params, params.setting),
      entry: choice({ ...labels, ...lookalike(params) }, params.deal),
      answer: property,
      hint: {
        key: `name-properties.hint.${ask === 'name' || ask === 'equation' || ask === 'story-name' ? 'names' : 'sides'}`,
      },
      steps: [
        { key: 'name-properties.look', params: { fact: write(example, params) } },
        { key: `name-properties.notice.${example}`, params: { a, b, c } },
        ruleOf(property, operation),
        soPick(labelOf(property, params)),
      ],
      ...(example === 'commutative' &&
        Math.max(a, b) <= MOST_PICTURED && { picture: bothOrders(a, b, operation) }),
    };
  },

  mistakes: {
    'order-grouping-mixed-up': ({ example }) =>
      example === 'commutative' ? 'associative' : example === 'associative' ? 'commutative' : null,
    'brackets-mean-grouping': ({ example }) => (example === 'moved-group' ? 'associative' : null),
    'swaps-a-subtraction': ({ ask, example }) =>
      ask === 'equation' && example === 'commutative' ? 'untrue' : null,
    'identity-mixed-up': ({ ask, example }) =>
      ask === 'equation' && example === 'identity' ? 'untrue' : null,
  },
});
