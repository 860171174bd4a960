import type { Message } from '../../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../../entry.ts';
import { ANSWER_SLOT, list } from '../../../numerals.ts';
import type { Question } from '../../../problem.ts';
import { insist } from '../../common/draw.ts';
import { equation } from '../../common/equations.ts';
import { SIGN_CHOICE, signOf, SIGNS } from '../../common/signs.ts';
import { message, so } from '../../common/words.ts';
import { conversionTable } from '../figures/conversion-table.ts';
import { MOST_BLOCKS, unitBar } from '../figures/unit-bar.ts';
import { answerStep, brief, entryIn, measure, type PairId, PAIRS, rateFact, unitName } from './units.ts';

export const TASKS = ['bar', 'size', 'down', 'story', 'table', 'up', 'mixed', 'compare'] as const;
export type Task = (typeof TASKS)[number];

export interface Conversion {
  task: Task;
  pair: PairId;
  /** Of the big unit. */
  count: number;
  /** Of the small unit: those left over in a mixed amount, or those that the count is compared with. */
  extra: number;
}

/** The rows of a table before the one that is asked for. */
export const TABLE_ROWS = [1, 2, 3];

/** A bar to go with the steps, if it has few enough blocks to label. */
function pictureOf({ pair, count }: Conversion, extra = 0): Pick<Question, 'picture'> {
  return count < MOST_BLOCKS ? { picture: unitBar(PAIRS[pair], count, extra) } : {};
}

function multiplySteps({ pair, count }: Conversion): Message[] {
  const { rate } = PAIRS[pair];
  return [rateFact(PAIRS[pair]), message('measurement.step.multiply', { count, rate, total: count * rate })];
}

function toSmaller(conversion: Conversion): Question {
  const { pair, count } = conversion;
  const { big, small, rate } = PAIRS[pair];
  return {
    prompt: equation(measure(count, big), message('measurement.slot', { unit: unitName(small) })),
    entry: WHOLE_NUMBER,
    answer: String(count * rate),
    hint: message('measurement.hint.down', { fact: rateFact(PAIRS[pair]) }),
    steps: [...multiplySteps(conversion), so(equation(measure(count, big), measure(count * rate, small)))],
  };
}

function story(conversion: Conversion): Question {
  const { pair, count } = conversion;
  return {
    ...toSmaller(conversion),
    prompt: message(`measurement.story.${pair}`, { count }),
    entry: entryIn(PAIRS[pair].small),
  };
}

function withBar(conversion: Conversion): Question {
  const { pair, count } = conversion;
  insist(count < MOST_BLOCKS, 'the bar is too long');
  const question = story(conversion);
  const { small, rate } = PAIRS[pair];
  const counted = Array.from({ length: count }, (_, i) => (i + 1) * rate);
  return {
    ...question,
    figure: unitBar(PAIRS[pair], count),
    hint: message('measurement.hint.bar'),
    steps: [
      rateFact(PAIRS[pair]),
      message('measurement.step.count-by', { rate, counted: list(counted) }),
      answerStep(measure(count * rate, small)),
    ],
  };
}

function relativeSize({ pair }: Conversion): Question {
  const { rate } = PAIRS[pair];
  return {
    prompt: message(`measurement.size.${pair}`),
    entry: WHOLE_NUMBER,
    answer: String(rate),
    hint: message(`measurement.hint.size.${pair}`),
    steps: [rateFact(PAIRS[pair]), message('measurement.step.times', { rate })],
  };
}

function table(conversion: Conversion): Question {
  const { pair, count } = conversion;
  insist(count > TABLE_ROWS.length, 'the last row must be a new one');
  return {
    ...toSmaller(conversion),
    prompt: message('measurement.table'),
    figure: conversionTable(PAIRS[pair], TABLE_ROWS, count),
    hint: message('measurement.hint.table'),
  };
}

function toBigger({ pair, count }: Conversion): Question {
  const { big, small, rate } = PAIRS[pair];
  const total = count * rate;
  return {
    prompt: equation(brief(total, small), brief(ANSWER_SLOT, big)),
    entry: WHOLE_NUMBER,
    answer: String(count),
    hint: message('measurement.hint.up', { fact: rateFact(PAIRS[pair]) }),
    steps: [
      rateFact(PAIRS[pair]),
      message('measurement.step.divide', { total, rate, count }),
      so(equation(measure(total, small), measure(count, big))),
    ],
  };
}

function mixedUnits(conversion: Conversion): Question {
  const { pair, count, extra } = conversion;
  const { big, small, rate } = PAIRS[pair];
  insist(extra > 0 && extra < rate, 'what is left over must be less than one big unit');
  const given = message('measurement.mixed', { big: brief(count, big), small: brief(extra, small) });
  const total = count * rate + extra;
  return {
    prompt: equation(given, brief(ANSWER_SLOT, small)),
    entry: WHOLE_NUMBER,
    answer: String(total),
    workspace: true,
    hint: message('measurement.hint.mixed'),
    steps: [
      ...multiplySteps(conversion),
      message('measurement.step.add-rest', { converted: count * rate, extra, total }),
      so(equation(given, brief(total, small))),
    ],
    ...pictureOf(conversion, extra),
  };
}

function compare(conversion: Conversion): Question {
  const { pair, count, extra } = conversion;
  const { big, small, rate } = PAIRS[pair];
  const answer = signOf(count * rate - extra);
  const sides = { left: brief(count, big), right: brief(extra, small) };
  return {
    prompt: message('measurement.compare', sides),
    entry: SIGN_CHOICE,
    answer,
    hint: message('measurement.hint.compare'),
    steps: [
      ...multiplySteps(conversion),
      message('measurement.step.compare', { left: count * rate, sign: SIGNS[answer], right: extra }),
      message('measurement.step.sign', { ...sides, sign: SIGNS[answer] }),
    ],
  };
}

export const QUESTIONS: Record<Task, (conversion: Conversion) => Question> = {
  bar: withBar,
  size: relativeSize,
  down: (conversion) => ({ ...toSmaller(conversion), ...pictureOf(conversion) }),
  story: (conversion) => ({ ...story(conversion), ...pictureOf(conversion) }),
  table,
  up: (conversion) => ({ ...toBigger(conversion), ...pictureOf(conversion) }),
  mixed: mixedUnits,
  compare,
};
