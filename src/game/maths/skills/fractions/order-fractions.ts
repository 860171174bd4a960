import { range } from '../../../../engine/core/numbers.ts';
import { between, chance, pick, type Random, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { fraction, list, mixedText, wholesAnd } from '../../numerals.ts';
import { defineSkill, oneOf, textLike } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { commonFactor, commonMultiple } from '../common/factors.ts';
import { fractionWall } from './figures/wall.ts';
import { BOTTOMS } from './working/bottoms.ts';
import { speaker } from './working/wording.ts';

/** A card as it is written. `top` is the whole amount in parts, and `rest` the top that is seen. */
interface Amount {
  id: string;
  name: Message;
  wholes: number;
  rest: number;
  top: number;
  bottom: number;
}

const STORIES = ['plain', 'potion', 'race'] as const;
/** Bottoms that all go into the last of them. */
const FAMILIES = [
  [2, 4, 8],
  [2, 5, 10],
  [2, 3, 4, 6, 12],
  [2, 3, 4, 6, 12],
];

function readAmounts(text: string): Amount[] {
  return text.split(',').map((written) => {
    const [bottom = 1, rest = 0, wholes = 0] = written.split(/[ /]/).map(Number).reverse();
    const id = written.replace(' ', 'and').replace('/', 'over');
    return { id, name: wholesAnd(wholes, rest, bottom), wholes, rest, top: wholes * bottom + rest, bottom };
  });
}

type Comparison = (first: Amount, second: Amount) => number;
const bySize: Comparison = (first, second) => first.top * second.bottom - second.top * first.bottom;

const pastOne = ({ top, bottom }: Amount): number => Math.floor(top / bottom);

function inOrder(text: string, from: 'least' | 'greatest', comparison: Comparison): Amount[] {
  const rising = readAmounts(text).sort(comparison);
  return from === 'least' ? rising : rising.reverse();
}

const response = (amounts: Amount[]): string => amounts.map(({ id }) => id).join();

function drawAmounts(random: Random, tier: number): string[] {
  if (tier === 1 && chance(random, 0.5)) {
    const bottom = pick(random, [4, 5, 6, 8]);
    return shuffled(random, range(1, bottom - 1))
      .slice(0, 3)
      .map((top) => `${top}/${bottom}`);
  }
  if (tier <= 2) {
    const top = tier === 1 ? 1 : between(random, 1, 3);
    const bottoms = BOTTOMS.filter((bottom) => bottom > top && (tier === 2 || bottom <= 8));
    return shuffled(random, bottoms)
      .slice(0, tier + 2)
      .map((bottom) => `${top}/${bottom}`);
  }
  const parts = Math.max(...pick(random, FAMILIES));
  const below = shuffled(random, range(1, parts - 1)).slice(0, tier === 3 ? between(random, 3, 4) : 2);
  const above = shuffled(random, range(1, parts - 1)).slice(
    0,
    tier === 3 ? 4 - below.length : between(random, 2, 3),
  );
  const written = [...below, ...above.map((rest) => parts + rest)].map((count, i) => {
    const factor = commonFactor(count, parts);
    // One amount past 1 is left as a fraction, so that the two ways of writing them meet.
    return tier === 4 && i === 3
      ? `${count / factor}/${parts / factor}`
      : mixedText(count / factor, parts / factor);
  });
  return shuffled(random, written);
}

/** Cards to put in order: like fractions, then unlike ones, then mixed numbers among them. */
export const orderFractions = defineSkill({
  id: 'order-fractions',
  standards: ['4.N.4', '4.NF.A.2'],
  prerequisites: ['compare-fractions', 'mixed-numbers'],
  grades: [3.1, 3.7, 4.3, 4.7],
  params: {
    story: oneOf([...STORIES, 'bars']),
    from: oneOf(['least', 'greatest']),
    amounts: textLike(/^((1 )?[1-9]\d?\/([2-68]|1[02])(,(?!$)|$)){3,5}$/),
  },

  draw(random, tier) {
    const from = tier === 1 || chance(random, 0.65) ? 'least' : 'greatest';
    const amounts = drawUntil(
      () => drawAmounts(random, tier).join(),
      (text) => {
        const cards = readAmounts(text);
        const varied = tier <= 2 || new Set(cards.map(({ bottom }) => bottom)).size >= 3;
        return varied && response(cards) !== response(inOrder(text, from, bySize));
      },
    );
    return { story: tier === 1 ? 'bars' : pick(random, STORIES), from, amounts } as const;
  },

  pose({ story, from, amounts }) {
    const cards = readAmounts(amounts);
    const common = commonMultiple(cards.map(({ bottom }) => bottom));
    const counts = cards.map(({ top, bottom }) => (top * common) / bottom);
    insist(new Set(counts).size === cards.length && counts.every((count) => count < 2 * common));

    const sorted = inOrder(amounts, from, bySize);
    const say = speaker('order-fractions');
    const allShare = (part: 'top' | 'bottom'): boolean => new Set(cards.map((card) => card[part])).size === 1;
    const way = allShare('bottom') ? 'same-bottom' : allShare('top') ? 'same-top' : 'rename';
    const method =
      way === 'rename'
        ? [
            say('step.common', { common }),
            say('step.before', { amounts: list(cards.map(({ name }) => name)) }),
            say('step.after', { amounts: list(counts.map((count) => fraction(count, common))) }),
            say('step.same-bottom.rule'),
          ]
        : [say(`step.${way}`), say(`step.${way}.rule`)];
    return {
      prompt: say(`${story === 'bars' ? 'plain' : story}.${from}`),
      ...(story === 'bars' && { figure: fractionWall(cards) }),
      entry: {
        kind: 'order',
        cards: cards.map(({ id, name }) => ({ id, label: name })),
        first: say(from),
        last: say(from === 'least' ? 'greatest' : 'least'),
      },
      answer: response(sorted),
      ...(way === 'rename' && { workspace: true }),
      hint: say(`hint.${story === 'bars' ? story : way}`),
      steps: [...method, say(`step.${from}`, { amounts: list(sorted.map(({ name }) => name)) })],
      picture: fractionWall(sorted),
    };
  },

  mistakes: {
    'bigger-bottom-bigger-fraction': ({ amounts, from }) =>
      response(
        inOrder(amounts, from, (a, b) => pastOne(a) - pastOne(b) || a.bottom - b.bottom || a.top - b.top),
      ),
    'orders-without-the-wholes': ({ amounts, from }) =>
      response(inOrder(amounts, from, (a, b) => a.rest * b.bottom - b.rest * a.bottom || bySize(a, b))),
    'mixed-number-always-greater': ({ amounts, from }) =>
      response(inOrder(amounts, from, (a, b) => a.wholes - b.wholes || bySize(a, b))),
  },
});
