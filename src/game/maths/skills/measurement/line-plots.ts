import { sumOf } from '../../../../engine/core/numbers.ts';
import { between, pick, type Random, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { type FractionEntry, WHOLE_NUMBER } from '../../entry.ts';
import { fraction, list, mixed, mixedText } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, textLike, whole } from '../../skill.ts';
import { forTier, insist } from '../common/draw.ts';
import { added } from '../common/equations.ts';
import { message } from '../common/words.ts';
import { answerStep, unitName } from './common/units.ts';
import { linePlot, PLOT_TICKS, TALLEST_STACK } from './figures/line-plot.ts';

const TASKS = ['count', 'longer', 'complete', 'difference', 'sum'] as const;
const STORIES = ['worms', 'keys', 'fangs'] as const;
type Task = (typeof TASKS)[number];

const TIERS: { tasks: Task[]; parts: number[] }[] = [
  { tasks: ['count', 'count', 'longer'], parts: [1] },
  { tasks: ['count', 'longer', 'longer', 'complete'], parts: [2, 4] },
  { tasks: ['complete', 'difference', 'difference', 'longer'], parts: [4, 8] },
  { tasks: ['difference', 'sum', 'sum'], parts: [2, 4, 8, 8] },
];
const LENGTH: FractionEntry = { kind: 'fraction', form: 'any', unit: unitName('in') };
/** A longer list of lengths would not fit beside the plot. */
const MOST_LISTED = 6;

/** Lengths count parts of an inch. `data` has a digit for each thing: its tick, counted from `start`. */
interface Plot {
  task: Task;
  story: (typeof STORIES)[number];
  parts: number;
  start: number;
  data: string;
  /** The tick that is asked about, or for a sum, how many of the longest things are added. */
  asked: number;
}

type Asking = Omit<Question, 'figure'>;

const lengthsOf = ({ start, data }: Plot): number[] => [...data].map((tick) => start + Number(tick));
const longestFirst = (lengths: Iterable<number>): number[] => [...lengths].sort((a, b) => b - a);
const countOf = (lengths: number[], wanted: number): number => lengths.filter((one) => one === wanted).length;
const longerOnes = (plot: Plot): number[] => lengthsOf(plot).filter((one) => one > plot.start + plot.asked);

function inches(length: number, parts: number): Message {
  return message(`line-plots.${length > parts ? 'inches' : 'inch'}`, { length: mixed(length, parts) });
}

function count(plot: Plot): Asking {
  const { task, story, parts, start, asked } = plot;
  const place = mixed(start + asked, parts);
  const found = task === 'count' ? countOf(lengthsOf(plot), start + asked) : longerOnes(plot).length;
  return {
    prompt: message(`line-plots.${task}.${story}`, { length: inches(start + asked, parts) }),
    entry: WHOLE_NUMBER,
    answer: String(found),
    hint: message(`line-plots.hint.${task}`, { place }),
    steps: [
      message(`line-plots.step.each.${story}`),
      message(`line-plots.step.${task}`, { place }),
      message('line-plots.step.found', { found }),
    ],
  };
}

function complete(plot: Plot): Question {
  const { parts, start, asked } = plot;
  const lengths = lengthsOf(plot);
  const missing = start + asked;
  const listed = countOf(lengths, missing);
  insist(listed > 0 && lengths.length <= MOST_LISTED, 'the missing length must be in a short list');
  const plotted = lengths.filter((_, i) => i !== lengths.indexOf(missing));
  const place = mixed(missing, parts);
  return {
    prompt: message('line-plots.complete', { lengths: list(lengths.map((length) => mixed(length, parts))) }),
    figure: linePlot(start, parts, plotted),
    entry: LENGTH,
    answer: mixedText(missing, parts),
    hint: message('line-plots.hint.complete'),
    steps: [
      message('line-plots.step.match'),
      message('line-plots.step.short', { place, listed, plotted: listed - 1 }),
      message('line-plots.step.missing', { place }),
    ],
    picture: linePlot(start, parts, lengths),
  };
}

function lengthAnswer(length: number, parts: number, steps: Message[]): Omit<Asking, 'prompt' | 'hint'> {
  return {
    entry: LENGTH,
    answer: mixedText(length, parts),
    workspace: true,
    steps: [...steps, answerStep(inches(length, parts))],
  };
}

function difference(plot: Plot): Asking {
  const { story, parts } = plot;
  const [most, least] = [Math.max(...lengthsOf(plot)), Math.min(...lengthsOf(plot))];
  return {
    prompt: message(`line-plots.difference.${story}`),
    hint: message('line-plots.hint.difference'),
    ...lengthAnswer(most - least, parts, [
      message('line-plots.step.longest', { place: mixed(most, parts) }),
      message('line-plots.step.shortest', { place: mixed(least, parts) }),
      message('line-plots.step.subtract', {
        most: fraction(most, parts),
        least: fraction(least, parts),
        rest: fraction(most - least, parts),
      }),
    ]),
  };
}

function sum(plot: Plot): Asking {
  const { story, parts, asked } = plot;
  insist(asked >= 2, 'a sum needs two lengths');
  const longest = longestFirst(lengthsOf(plot)).slice(0, asked);
  const terms = longest.map((length) => fraction(length, parts));
  return {
    prompt: message(`line-plots.sum.${story}`, { count: asked }),
    hint: message('line-plots.hint.sum'),
    ...lengthAnswer(sumOf(longest), parts, [
      message('line-plots.step.take', {
        count: asked,
        lengths: list(longest.map((one) => mixed(one, parts))),
      }),
      message('line-plots.step.add', { added: added(terms), total: fraction(sumOf(longest), parts) }),
    ]),
  };
}

/** One end of the scale is left bare, so that the data and the scale do not span the same lengths. */
function drawTicks(random: Random, task: Task): number[] {
  const offset = between(random, 0, 1);
  const used = shuffled(random, [0, 1, 2, 3, 4])
    .slice(0, task === 'complete' ? 3 : 4)
    .map((tick) => tick + offset);
  const tallest = task === 'complete' ? 2 : task === 'sum' ? 3 : TALLEST_STACK;
  const heights = used.map((_, i) => between(random, i === 0 ? 2 : 1, tallest));
  return shuffled(
    random,
    used.flatMap((tick, i) => Array.from({ length: heights[i] ?? 0 }, () => tick)),
  );
}

/** Reading and completing line plots, and adding and subtracting the fractions on them. */
export const linePlots = defineSkill({
  id: 'line-plots',
  standards: ['4.MD.B.4'],
  prerequisites: ['fractions-on-line', 'add-fractions', 'subtract-fractions'],
  grades: [2.6, 3.5, 4.3, 4.8],
  params: {
    task: oneOf(TASKS),
    story: oneOf(STORIES),
    parts: whole(1, 8),
    start: whole(1, 16),
    data: textLike(/^[0-5]{4,20}$/),
    asked: whole(0, PLOT_TICKS - 1),
  },

  draw(random, tier) {
    const { tasks, parts: cuts } = forTier(tier, TIERS);
    const [task, parts] = [pick(random, tasks), pick(random, cuts)];
    const ticks = drawTicks(random, task);
    const askable = task === 'longer' ? ticks.filter((tick) => tick < Math.max(...ticks)) : ticks;
    return {
      task,
      story: pick(random, STORIES),
      parts,
      start: between(random, Math.ceil(parts / 4), tier === 4 ? 2 * parts : Math.max(3, parts)),
      data: ticks.join(''),
      asked: task === 'sum' ? between(random, 2, 4) : pick(random, askable),
    };
  },

  pose(plot) {
    const { task, start, parts } = plot;
    const lengths = lengthsOf(plot);
    insist(
      lengths.every((length) => countOf(lengths, length) <= TALLEST_STACK),
      'a stack is too tall',
    );
    if (task === 'complete') return complete(plot);
    const asking = task === 'difference' ? difference : task === 'sum' ? sum : count;
    return { ...asking(plot), figure: linePlot(start, parts, lengths) };
  },

  mistakes: {
    'counts-plot-boundary': (plot) =>
      plot.task === 'longer' ? lengthsOf(plot).filter((one) => one >= plot.start + plot.asked).length : null,
    'one-x-for-each-stack': (plot) => {
      if (plot.task === 'longer') return new Set(longerOnes(plot)).size;
      if (plot.task !== 'sum') return null;
      return mixedText(sumOf(longestFirst(new Set(lengthsOf(plot))).slice(0, plot.asked)), plot.parts);
    },
    'uses-ends-of-plot-scale': ({ task, parts }) =>
      task === 'difference' ? mixedText(PLOT_TICKS - 1, parts) : null,
    'stack-height-for-length': (plot) => {
      if (plot.task !== 'difference') return null;
      const heights = lengthsOf(plot).map((length, _, all) => countOf(all, length));
      return Math.max(...heights) - Math.min(...heights) || null;
    },
  },
});
