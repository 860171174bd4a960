import type { Message } from '../../../../../text/message.ts';
import type { LineEntry } from '../../../entry.ts';
import type { Figure } from '../../../figures/figure.ts';
import { numberLine } from '../../../figures/number-line.ts';
import { decimal, mixed, money, numeral, symbol } from '../../../numerals.ts';
import type { Question } from '../../../problem.ts';
import { insist } from '../../common/draw.ts';
import { calculate, equation } from '../../common/equations.ts';
import { message } from '../../common/words.ts';
import { type Jump, jumpLine } from '../figures/jump-line.ts';
import { MOST_BLOCKS, unitBar } from '../figures/unit-bar.ts';
import type { ConvertingStory, PlainStory } from './story-table.ts';
import { answerStep, brief, entryIn, measure, type Pair, PAIRS, rateFact, type Unit } from './units.ts';

/** The two numbers of a story. `first` counts parts of its unit, of which there are `parts` to the whole. */
export interface Telling {
  story: string;
  first: number;
  second: number;
  parts: number;
}

type Action = PlainStory['action'];

function finish(
  action: Action,
  first: number,
  second: number,
  unit: Unit,
): Omit<Question, 'prompt' | 'hint'> {
  const result = calculate(first, action, second);
  insist(Number.isInteger(result) && result > 0, 'the answer must be a whole amount');
  return {
    entry: entryIn(unit),
    answer: String(result),
    steps: [
      message(`measure-stories.step.${action}`, { first, second, result }),
      answerStep(measure(result, unit)),
    ],
  };
}

/** One jump on or back, on a scale of fives, to a place that is not named. */
function oneJump(action: Action, first: number, second: number, unit: Unit): Figure {
  const end = calculate(first, action, second);
  const most = Math.ceil(Math.max(first, end) / 10) * 10;
  const jump: Jump = {
    from: { value: first, name: numeral(first) },
    to: { value: end, name: symbol('?') },
    name: message(`measure-stories.figure.${action}`, { amount: brief(second, unit) }),
  };
  return {
    ...jumpLine({ least: Math.floor(Math.min(first, end) / 10) * 10, most, step: 5 }, [jump]),
    description: message('measure-stories.figure.one-jump', { name: jump.name, first }),
  };
}

export function plainQuestion({ action, unit }: PlainStory, { story, first, second }: Telling): Question {
  const finished = finish(action, first, second, unit);
  const isJump = action === 'add' || action === 'subtract';
  insist(!isJump || first + second <= 150, 'the line is too long');
  return {
    ...finished,
    prompt: message(`measure-stories.${story}`, { first, second }),
    ...(isJump && { figure: oneJump(action, first, second, unit) }),
    hint: message(`measure-stories.hint.${action}`),
    steps: [message(`measure-stories.step.why-${action}`), ...finished.steps],
  };
}

export function convertedOf({ pair }: ConvertingStory, { first, parts }: Telling): number {
  return (first * PAIRS[pair].rate) / parts;
}

function amountOf(count: number, parts: number): Message {
  return parts < 10 ? mixed(count, parts) : decimal(count, parts === 10 ? 1 : 2);
}

export function convertingQuestion(tale: ConvertingStory, telling: Telling): Question {
  const { story, first, second, parts } = telling;
  const { big, small, rate } = PAIRS[tale.pair];
  insist(first > parts && (parts === 1 || tale.parts.includes(parts)), 'the amount must suit the story');
  const converted = convertedOf(tale, telling);
  const finished = finish(tale.action, converted, second, small);
  const inBig = (count: number): Message =>
    big === 'dollar' ? money((count * 100) / parts) : brief(amountOf(count, parts), big);
  const [wholes, part] = [Math.floor(first / parts), first % parts];
  const converting =
    part === 0
      ? [message('measurement.step.multiply', { count: wholes, rate, total: converted })]
      : [
          equation(inBig(part), brief((part * rate) / parts, small)),
          message('measure-stories.step.wholes-and-part', {
            wholes,
            rate,
            part: (part * rate) / parts,
            converted,
          }),
        ];
  return {
    ...finished,
    prompt: message(`measure-stories.${story}`, {
      first: big === 'dollar' ? inBig(first) : amountOf(first, parts),
      second,
    }),
    workspace: true,
    hint: message('measure-stories.hint.convert', { fact: rateFact(PAIRS[tale.pair]) }),
    steps: [rateFact(PAIRS[tale.pair]), ...converting, ...finished.steps],
    ...(wholes < MOST_BLOCKS &&
      big !== 'dollar' && { picture: unitBar(PAIRS[tale.pair], wholes, (part * rate) / parts) }),
  };
}

function clock(minutes: number): Message {
  return message('measure-stories.clock', {
    hour: Math.floor(minutes / 60),
    minutes: String(minutes % 60).padStart(2, '0'),
  });
}

/** `first` is the start, in minutes after noon, and `second` is how many minutes pass. */
export function clockQuestion({ story, first: start, second: length }: Telling): Question {
  const end = start + length;
  insist(start >= 60 && end < 720, 'it must all happen in one afternoon');
  const [firstHour, lastHour] = [Math.ceil(start / 60) * 60, Math.floor(end / 60) * 60];
  insist(start < firstHour && firstHour <= lastHour && lastHour < end, 'it must run past an hour');
  const stops = [...new Set([start, firstHour, lastHour, end])].map((value) => ({
    value,
    name: clock(value),
  }));
  const jumps = stops.flatMap((from, i): Jump[] => {
    const to = stops[i + 1];
    return to ? [{ from, to, name: brief(to.value - from.value, 'min') }] : [];
  });
  const [a = 0, b = 0, c] = jumps.map(({ from, to }) => to.value - from.value);
  return {
    prompt: message(`measure-stories.${story}`, { start: clock(start), end: clock(end) }),
    entry: entryIn('min'),
    answer: String(length),
    workspace: true,
    hint: message('measure-stories.hint.clock', { hour: clock(firstHour) }),
    steps: [
      ...jumps.map(({ from, to }) =>
        message('measure-stories.step.clock', {
          from: from.name,
          to: to.name,
          minutes: to.value - from.value,
        }),
      ),
      c === undefined
        ? message('measure-stories.step.two-jumps', { a, b, length })
        : message('measure-stories.step.three-jumps', { a, b, c, length }),
    ],
    picture: jumpLine({ least: start, most: end, step: 5 }, jumps),
  };
}

export const LINE_QUARTERS = 12;

/** `first` and `second` count quarters of the big unit. */
export function lineQuestion(pair: Pair, { story, first, second }: Telling): Question {
  const quarters = first + second;
  insist(quarters <= LINE_QUARTERS, 'the sum must be on the line');
  const quarter = pair.rate / 4;
  const entry: LineEntry = {
    kind: 'line',
    ticks: Array.from({ length: LINE_QUARTERS + 1 }, (_, tick) => mixed(tick, 4)),
    labeled: [0, 4, 8, 12],
  };
  const amounts = { first: first * quarter, second: second * quarter, result: quarters * quarter };
  return {
    prompt: message(`measure-stories.${story}`, amounts),
    entry,
    answer: String(quarters),
    workspace: true,
    hint: message('measure-stories.hint.line', { fact: rateFact(pair) }),
    steps: [
      message('measure-stories.step.add', amounts),
      message('measure-stories.step.gap', {
        big: brief(mixed(1, 4), pair.big),
        small: brief(quarter, pair.small),
      }),
      message('measure-stories.step.gaps', { quarters, quarter, total: amounts.result }),
      message('measure-stories.step.mark', { amount: brief(mixed(quarters, 4), pair.big) }),
    ],
    picture: numberLine(entry, quarters),
  };
}
