import { between, pick, type Random } from '../../../../engine/core/random.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { pickForTier } from '../common/draw.ts';
import { calculate } from '../common/equations.ts';
import {
  clockQuestion,
  convertedOf,
  convertingQuestion,
  LINE_QUARTERS,
  lineQuestion,
  plainQuestion,
  type Telling,
} from './common/story-questions.ts';
import {
  CLOCK_STORIES,
  CONVERTING_STORIES,
  type ConvertingStory,
  LINE_STORIES,
  PLAIN_STORIES,
  type PlainStory,
} from './common/story-table.ts';
import { PAIRS } from './common/units.ts';

type Numbers = Omit<Telling, 'story'>;

const plainWith = (...actions: PlainStory['action'][]): string[] =>
  Object.entries(PLAIN_STORIES).flatMap(([story, { action }]) => (actions.includes(action) ? [story] : []));

const TIER_STORIES: string[][] = [
  plainWith('add', 'subtract'),
  [...plainWith('multiply', 'divide'), ...CLOCK_STORIES],
  [...Object.keys(CONVERTING_STORIES), ...CLOCK_STORIES],
  [...Object.keys(CONVERTING_STORIES), ...Object.keys(LINE_STORIES)],
];

function drawPlain(random: Random, { action, unit }: PlainStory): Numbers {
  const [few, fives] = [between(random, 3, 9), 5 * between(random, 2, 8)];
  if (action === 'multiply')
    return { first: unit === 'm' ? 10 * between(random, 5, 9) : fives, second: few, parts: 1 };
  if (action === 'divide') return { first: few * between(random, 4, 12), second: few, parts: 1 };
  const start = between(random, 12, 55);
  return { first: action === 'add' ? start : start + fives, second: fives, parts: 1 };
}

/** Part of a unit that cannot be written more briefly: never 2/4 or 0.50. */
function drawPart(random: Random, parts: number): number {
  if (parts === 100) return 10 * between(random, 0, 9) + 5;
  return parts === 4 ? pick(random, [1, 3]) : between(random, 1, parts - 1);
}

function drawConverting(random: Random, tale: ConvertingStory, hasParts: boolean): Numbers {
  const { rate } = PAIRS[tale.pair];
  const parts = hasParts ? pick(random, tale.parts) : 1;
  const first = hasParts ? parts * between(random, 1, 4) + drawPart(random, parts) : between(random, 2, 6);
  if (tale.action === 'divide') {
    const shares = [2, 3, 4, 5, 6, 8].filter((count) => ((first * rate) / parts) % count === 0);
    return { first, second: pick(random, shares), parts };
  }
  const unit = rate < 60 ? 1 : rate === 1000 ? 50 : 5;
  return { first, second: unit * between(random, 2, rate / unit - 1), parts };
}

/** No jump is shorter than 20 minutes when an hour lies between them, so that their labels have room. */
function drawClock(random: Random, isLong: boolean): Numbers {
  const [before = 0, after = 0] = [1, 2].map(() => 5 * between(random, isLong ? 4 : 2, isLong ? 10 : 7));
  return { first: 60 * between(random, 2, 6) - before, second: before + after + (isLong ? 60 : 0), parts: 1 };
}

function drawLine(random: Random): Numbers {
  const quarters = pick(random, [3, 5, 6, 7, 9, 10, LINE_QUARTERS - 1]);
  const first = between(random, 1, quarters - 1);
  return { first, second: quarters - first, parts: 4 };
}

/** Stories of distance, time, volume, mass and money, with all four operations. */
export const measureStories = defineSkill({
  id: 'measure-stories',
  standards: ['4.MD.A.2'],
  prerequisites: ['convert-length', 'convert-time', 'convert-mass-volume'],
  grades: [2.7, 3.5, 4.3, 4.8],
  params: {
    story: oneOf(TIER_STORIES.flat()),
    first: whole(1, 720),
    second: whole(1, 999),
    parts: whole(1, 100),
  },

  draw(random, tier) {
    const story = pickForTier(random, tier, TIER_STORIES);
    const [plain, converting] = [PLAIN_STORIES[story], CONVERTING_STORIES[story]];
    if (plain) return { story, ...drawPlain(random, plain) };
    if (converting) return { story, ...drawConverting(random, converting, tier === 4) };
    return { story, ...(LINE_STORIES[story] ? drawLine(random) : drawClock(random, tier === 3)) };
  },

  pose(telling) {
    const { story } = telling;
    const [plain, converting, line] = [PLAIN_STORIES[story], CONVERTING_STORIES[story], LINE_STORIES[story]];
    if (plain) return plainQuestion(plain, telling);
    if (converting) return convertingQuestion(converting, telling);
    return line ? lineQuestion(PAIRS[line], telling) : clockQuestion(telling);
  },

  mistakes: {
    'measure-wrong-operation': ({ story, first, second }) => {
      const action = PLAIN_STORIES[story]?.action;
      if (!action) return null;
      return action === 'add' || action === 'divide' ? Math.abs(first - second) : first + second;
    },
    'hundred-minute-hour': ({ story, first, second, parts }) => {
      const asNumber = (time: number): number => 100 * Math.floor(time / 60) + (time % 60);
      if (CLOCK_STORIES.includes(story)) return asNumber(first + second) - asNumber(first);
      const tale = CONVERTING_STORIES[story];
      return tale?.pair === 'hr-min' ? calculate((first * 100) / parts, tale.action, second) : null;
    },
    'ignores-units': ({ story, first, second, parts }) => {
      const action = CONVERTING_STORIES[story]?.action;
      return action && action !== 'divide' && parts === 1 ? Math.abs(calculate(first, action, second)) : null;
    },
    'stops-after-converting': (telling) => {
      const tale = CONVERTING_STORIES[telling.story];
      return tale ? convertedOf(tale, telling) : null;
    },
  },
});
