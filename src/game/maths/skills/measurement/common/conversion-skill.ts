import { between, pick, type Random } from '../../../../../engine/core/random.ts';
import { defineSkill, oneOf, type Skill, whole } from '../../../skill.ts';
import { pickForTier } from '../../common/draw.ts';
import { signOf } from '../../common/signs.ts';
import { type Conversion, QUESTIONS, TABLE_ROWS, type Task, TASKS } from './conversion-questions.ts';
import { type PairId, PAIRS } from './units.ts';

const TIER_TASKS: Task[][] = [
  ['bar'],
  ['down', 'down', 'story', 'story', 'size'],
  ['table', 'table', 'story', 'down', 'up'],
  ['mixed', 'mixed', 'compare', 'up'],
];

interface Recipe {
  id: string;
  pairs: PairId[];
  /** The pairs for the first tier, each with the most big units whose small ones a young child can add up. */
  firstPairs: [PairId, number][];
  /** By mistake id: the rate that such a child believes in, for the pairs where it is not the true one. */
  wrongRates: Record<string, Partial<Record<PairId, number>>>;
}

function drawCount(random: Random, tier: number, task: Task, rate: number): number {
  if (task === 'size') return 1;
  if (task === 'table') return between(random, 5, 12);
  // Fourth graders do not yet divide by 16, 24 or 36, but can count a few of them.
  if (task === 'up' && rate > 12 && rate % 10 !== 0) return between(random, 2, 4);
  if (task !== 'down' || tier === 2) return between(random, 2, tier === 2 ? 6 : 9);
  // A count that the rate divides lets a child who converts the wrong way show it.
  return rate <= 12 ? rate * between(random, 2, 4) : between(random, 6, 15);
}

function drawExtra(random: Random, task: Task, count: number, rate: number): number {
  const unit = rate < 60 ? 1 : rate === 1000 ? pick(random, [5, 50]) : 5;
  const part = unit * between(random, 1, Math.min(19, rate / unit - 1));
  if (task === 'mixed') return part;
  return task === 'compare' ? count * rate + pick(random, [-part, -part, 0, part]) : 0;
}

/** The response of a child who works soundly from this rate. */
function responseAt({ task, pair, count, extra }: Conversion, rate: number): string | number | null {
  // The bar and the table show the rate, so a wrong belief about it does not come into play.
  if (task === 'bar' || task === 'table' || task === 'compare') return null;
  if (task !== 'up') return count * rate + extra;
  const total = count * PAIRS[pair].rate;
  return total % rate === 0 ? total / rate : null;
}

function wrongWay({ task, pair, count }: Conversion): number | null {
  const { rate } = PAIRS[pair];
  if (task === 'up') return count * rate * rate;
  return (task === 'down' || task === 'story') && count % rate === 0 ? count / rate : null;
}

/** Lengths, times, masses and volumes are converted in the same ways. Only the units and the mistakes differ. */
export function conversionSkill({ id, pairs, firstPairs, wrongRates }: Recipe): Skill {
  const believed = Object.entries(wrongRates).map(([mistake, rates]) => [
    mistake,
    (conversion: Conversion) => {
      const rate = rates[conversion.pair];
      return rate ? responseAt(conversion, rate) : null;
    },
  ]);
  return defineSkill({
    id,
    standards: ['4.M.2', '4.MD.A.1'],
    prerequisites: ['times-facts'],
    grades: [2.9, 3.8, 4.3, 4.7],
    params: { task: oneOf(TASKS), pair: oneOf(pairs), count: whole(1, 48), extra: whole(0, 9999) },

    draw(random, tier) {
      const task = pickForTier(random, tier, TIER_TASKS);
      if (tier === 1) {
        const [pair, most] = pick(random, firstPairs);
        return { task, pair, count: between(random, 2, most), extra: 0 };
      }
      const pair = pick(random, pairs);
      const count = drawCount(random, tier, task, PAIRS[pair].rate);
      return { task, pair, count, extra: drawExtra(random, task, count, PAIRS[pair].rate) };
    },

    pose: (conversion) => QUESTIONS[conversion.task](conversion),

    mistakes: {
      ...Object.fromEntries(believed),
      'converts-wrong-way': wrongWay,
      'adds-unit-rate': ({ task, pair, count }) =>
        task === 'bar' || task === 'down' || task === 'story' ? count + PAIRS[pair].rate : null,
      'takes-next-table-row': ({ task, pair }) =>
        task === 'table' ? (TABLE_ROWS.length + 1) * PAIRS[pair].rate : null,
      'drops-smaller-units': ({ task, pair, count }) => (task === 'mixed' ? count * PAIRS[pair].rate : null),
      'ignores-units': ({ task, count, extra }) => {
        if (task === 'compare') return signOf(count - extra);
        return task === 'mixed' ? count + extra : null;
      },
    },
  });
}
