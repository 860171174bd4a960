import { between, pick } from '../../../../engine/core/random.ts';
import { defineSkill, oneOf } from '../../skill.ts';
import { forTier, insist, pickForTier } from '../common/draw.ts';
import { message } from '../common/words.ts';
import {
  drawSides,
  perimeterOf,
  RECTANGLE_PARAMS,
  STORIES,
  STORY_UNITS,
  widthFromArea,
  widthFromPerimeter,
} from './common/rectangles.ts';
import { answerStep, entryIn, measure } from './common/units.ts';
import { rectangle } from './figures/rectangle.ts';

const TASKS = ['four-sides', 'figure', 'story', 'side-figure', 'side-story', 'square', 'from-area'] as const;
type Task = (typeof TASKS)[number];

const TIER_TASKS: Task[][] = [
  ['four-sides'],
  ['figure'],
  ['story', 'story', 'side-figure', 'square'],
  ['story', 'side-story', 'side-story', 'from-area'],
];
/** By tier: the least and the greatest length, and the greatest width. */
const LIMITS: [number, number, number][] = [
  [3, 8, 5],
  [5, 15, 12],
  [8, 25, 20],
  [21, 60, 40],
];

const asksForSide = (task: Task): boolean => task === 'side-figure' || task === 'side-story';
const asksForPerimeter = (task: Task): boolean => !asksForSide(task) && task !== 'square';

/** The perimeter of a rectangle, and a side from its perimeter. */
export const perimeter = defineSkill({
  id: 'perimeter',
  standards: ['4.MD.A.3'],
  prerequisites: ['column-addition', 'division-facts'],
  grades: [2.6, 3.5, 4.1, 4.6],
  params: { task: oneOf(TASKS), ...RECTANGLE_PARAMS },

  draw(random, tier) {
    const task = pickForTier(random, tier, TIER_TASKS);
    const story = pick(random, STORIES);
    if (task === 'from-area') return { task, story, ...drawSides(random, 9, 12, 9) };
    if (task !== 'square') return { task, story, ...drawSides(random, ...forTier(tier, LIMITS)) };
    const side = between(random, 5, 20);
    return { task, story, length: side, width: side };
  },

  pose({ task, story, length, width }) {
    const unit = STORY_UNITS[story];
    const numbers = { length, width, perimeter: perimeterOf({ length, width }) };
    const around = measure(numbers.perimeter, unit);
    const solved = { entry: entryIn(unit), picture: rectangle(length, width, unit, 'all') };
    const side = { ...solved, answer: String(width) };
    if (task === 'square') {
      insist(length === width, 'a square has equal sides');
      return {
        ...side,
        prompt: message('perimeter.square', { around }),
        hint: message('perimeter.hint.square'),
        steps: [
          message('perimeter.step.square'),
          message('perimeter.step.quarter', numbers),
          answerStep(measure(width, unit)),
        ],
      };
    }
    if (asksForSide(task)) {
      return {
        ...side,
        prompt:
          task === 'side-story'
            ? message(`perimeter.side.${story}`, numbers)
            : message('perimeter.side', { around }),
        ...(task === 'side-figure' && { figure: rectangle(length, width, unit, 'length') }),
        workspace: true,
        hint: message('perimeter.hint.side'),
        steps: [...widthFromPerimeter(numbers), answerStep(measure(width, unit))],
      };
    }
    const answer = String(numbers.perimeter);
    const add = [message('perimeter.step.add', numbers), message('perimeter.step.answer', { around })];
    if (task === 'from-area') {
      const covered = message(`area.amount.${unit}`, { area: length * width });
      return {
        ...solved,
        prompt: message('perimeter.from-area', { covered, long: measure(length, unit) }),
        answer,
        workspace: true,
        hint: message('perimeter.hint.from-area'),
        steps: [...widthFromArea(numbers), ...add],
      };
    }
    if (task === 'four-sides') {
      return {
        prompt: message('perimeter.four-sides'),
        figure: solved.picture,
        entry: solved.entry,
        answer,
        hint: message('perimeter.hint.walk'),
        steps: [message('perimeter.step.around'), ...add],
      };
    }
    const formula = [message('perimeter.step.opposite'), message('perimeter.step.formula', numbers)];
    return {
      ...solved,
      ...(task === 'figure'
        ? { prompt: message('perimeter.figure'), figure: rectangle(length, width, unit, 'two') }
        : { prompt: message(`perimeter.story.${story}`, numbers), workspace: true }),
      answer,
      hint: message('perimeter.hint.four'),
      steps: [...formula, message('perimeter.step.answer', { around })],
    };
  },

  mistakes: {
    'area-for-perimeter': (params) => {
      const { task, length, width } = params;
      if (asksForPerimeter(task)) return length * width;
      const other = perimeterOf(params) / length;
      return asksForSide(task) && Number.isInteger(other) ? other : null;
    },
    'perimeter-of-two-sides': (params) => {
      const { task, length, width } = params;
      return asksForSide(task) ? perimeterOf(params) - length : length + width;
    },
    'two-widths-for-one': ({ task, width }) => (asksForSide(task) ? 2 * width : null),
  },
});
