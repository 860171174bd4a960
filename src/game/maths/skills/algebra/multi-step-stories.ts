import { between, pick, type Random } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { choice, DEAL, drawDeal } from '../common/cards.ts';
import { forTier, insist } from '../common/draw.ts';
import { equation, LETTER, worked } from '../common/equations.ts';
import { sentences } from '../common/words.ts';
import { joinAndTakeBars } from './figures/bars.ts';
import { soPick } from './parts/cards.ts';
import { type Amounts, type Chain, linksOf, PLANS, valueOf, written } from './parts/plans.ts';

const PLAN_OF = {
  torches: 'add-subtract',
  bus: 'add-subtract',
  shells: 'add-subtract',
  chests: 'times-add',
  beads: 'times-add',
  arrows: 'times-subtract',
  muffins: 'times-subtract',
  loot: 'subtract-divide',
  book: 'subtract-divide',
  potions: 'add-divide',
  apples: 'add-divide',
  armor: 'two-products',
  trip: 'two-products',
  dragons: 'times-subtract-divide',
  markers: 'times-subtract-divide',
} as const;
type Story = keyof typeof PLAN_OF;
const STORIES = Object.keys(PLAN_OF) as Story[];
const ASKS = ['solve', 'equation', 'estimate'] as const;

interface Told extends Amounts {
  story: Story;
}

interface Params extends Told {
  ask: (typeof ASKS)[number];
  /** The answer that is to be judged by estimating. */
  claim: number;
  deal: number;
}

const TWO_STEPS = ['times-add', 'times-subtract', 'subtract-divide', 'add-divide'];
const PLANS_BY_TIER = [
  ['add-subtract'],
  TWO_STEPS,
  TWO_STEPS,
  ['subtract-divide', 'two-products', 'times-subtract-divide'],
];
/** Rounding the numbers of a division seldom leaves one that comes out. */
const ESTIMATED_PLANS = ['times-add', 'times-subtract', 'two-products'];
const OPPOSITE = { add: 'subtract', subtract: 'add', multiply: 'divide', divide: 'multiply' } as const;

const chainOf = (params: Told): Chain => PLANS[PLAN_OF[params.story]].chain(params);
const withLetter = (chain: Chain): Message => equation(LETTER, written(chain));

function say({ story, a, b, c, d }: Params, part: string, sum?: Message): Message {
  return { key: `multi-step-stories.${story}.${part}`, params: { a, b, c, d, ...(sum && { sum }) } };
}

/** The calculations that children do in place of the right one, by the id of their card. */
function wrongChains(params: Told): Record<'first' | 'opposite' | 'added', Chain> {
  const chain = chainOf(params);
  const [left, operation, right] = chain;
  const { a, b, c, d } = params;
  const three: Chain = [[a, 'add', b], 'add', c];
  return {
    first: linksOf(chain)[0] ?? chain,
    opposite: [left, OPPOSITE[operation], right],
    added: d === 0 ? three : [three, 'add', d],
  };
}

/** Whether a wrong calculation happens to come to the right answer, which would make two cards right. */
function isFluke(told: Told): boolean {
  return Object.values(wrongChains(told))
    .map(valueOf)
    .includes(valueOf(chainOf(told)));
}

function drawAmounts(random: Random, story: Story, large: boolean): Amounts {
  const amounts = PLANS[PLAN_OF[story]].draw(random, large);
  return isFluke({ story, ...amounts }) ? drawAmounts(random, story, large) : amounts;
}

function slip(params: Params, card: 'first' | 'opposite' | 'added'): string | number | null {
  if (params.ask !== 'solve') return params.ask === 'equation' ? card : null;
  const value = valueOf(wrongChains(params)[card]);
  return value < 0 ? null : value;
}

function calculations(params: Params): Message[] {
  return linksOf(chainOf(params)).map(([left, operation, right], i) =>
    say(params, `step-${i + 1}`, worked(valueOf(left), operation, valueOf(right))),
  );
}

function solve(params: Params): Question {
  const chain = chainOf(params);
  const pictured = PLAN_OF[params.story] === 'add-subtract';
  const plan = { key: 'algebra.use-letter', params: { equation: withLetter(chain) } };
  return {
    prompt: say(params, 'story'),
    ...(pictured && { figure: joinAndTakeBars(params.a, params.b, params.c) }),
    entry: WHOLE_NUMBER,
    answer: String(valueOf(chain)),
    workspace: true,
    hint: say(params, 'hint'),
    steps: pictured ? calculations(params) : [plan, ...calculations(params)],
  };
}

function pickEquation(params: Params): Question {
  const right = withLetter(chainOf(params));
  const { first, opposite, added } = wrongChains(params);
  const wrong = {
    first: withLetter(first),
    opposite: withLetter(opposite),
    added: equation(LETTER, written(added, false)),
  };
  return {
    prompt: sentences(say(params, 'story'), { key: 'multi-step-stories.which-equation' }),
    entry: choice({ right, ...wrong }, params.deal),
    answer: 'right',
    hint: say(params, 'hint'),
    steps: [...calculations(params), soPick(right)],
  };
}

function judgeClaim(params: Params): Question {
  const { claim } = params;
  const exact = valueOf(chainOf(params));
  insist(claim === exact || claim * 2 < exact || claim > exact * 2, 'a claim that is right or far off');
  const verdict = claim === exact ? 'close' : claim < exact ? 'small' : 'large';
  const round = (number: number): number => (number < 10 ? number : Math.round(number / 10) * 10);
  const rough = chainOf({
    story: params.story,
    a: round(params.a),
    b: round(params.b),
    c: round(params.c),
    d: round(params.d),
  });
  const estimate = valueOf(rough);
  const card = (id: string): Message => ({ key: `multi-step-stories.card.${id}` });
  return {
    prompt: sentences(say(params, 'story'), { key: 'multi-step-stories.is-reasonable', params: { claim } }),
    entry: choice({ small: card('small'), close: card('close'), large: card('large') }),
    answer: verdict,
    workspace: true,
    hint: { key: 'multi-step-stories.hint.estimate' },
    steps: [
      { key: 'algebra.use-letter', params: { equation: withLetter(chainOf(params)) } },
      { key: 'multi-step-stories.round', params: { sum: equation(written(rough), estimate) } },
      { key: `multi-step-stories.compare.${verdict}`, params: { claim, estimate } },
      soPick(card(verdict)),
    ],
  };
}

function drawClaim(random: Random, exact: number): number {
  const off = between(random, 3, 6);
  return pick(random, [exact, Math.round(exact / off), exact * off + between(random, 1, 9)]);
}

/** A story that takes two or three calculations: solve it, write it with a letter, or judge an answer to it. */
export const multiStepStories = defineSkill({
  id: 'multi-step-stories',
  standards: ['4.OA.A.3'],
  prerequisites: ['times-facts', 'division-facts'],
  grades: [2.5, 3.6, 4.2, 4.7],
  params: {
    story: oneOf(STORIES),
    ask: oneOf(ASKS),
    a: whole(2, 999),
    b: whole(2, 999),
    c: whole(2, 99),
    d: whole(0, 99),
    claim: whole(0, 9999),
    deal: DEAL,
  },

  draw(random, tier) {
    const ask = pick(
      random,
      (['solve', 'solve', 'equation', 'estimate'] as const).slice(0, tier === 3 ? 4 : tier),
    );
    const plans = ask === 'estimate' ? ESTIMATED_PLANS : forTier(tier, PLANS_BY_TIER);
    const story = pick(
      random,
      STORIES.filter((each) => plans.includes(PLAN_OF[each])),
    );
    const amounts = drawAmounts(random, story, tier > 2);
    const claim = ask === 'estimate' ? drawClaim(random, valueOf(chainOf({ story, ...amounts }))) : 0;
    return { story, ask, ...amounts, claim, deal: drawDeal(random) };
  },

  pose(params) {
    const values = linksOf(chainOf(params)).map(valueOf);
    insist(
      values.every((value) => Number.isInteger(value) && value > 0),
      'a whole number at each step',
    );
    insist(!isFluke(params), 'only one calculation that gives its answer');
    return { solve, equation: pickEquation, estimate: judgeClaim }[params.ask](params);
  },

  mistakes: {
    'story-stops-early': (params) => slip(params, 'first'),
    // Where the last step is to subtract from a sum, its opposite is adding every number.
    'story-last-step-opposite': (params) =>
      PLAN_OF[params.story] === 'add-subtract' ? null : slip(params, 'opposite'),
    'story-adds-every-number': (params) => slip(params, 'added'),
  },
});
