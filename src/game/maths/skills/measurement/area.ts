import { pick } from '../../../../engine/core/random.ts';
import type { NumberEntry } from '../../entry.ts';
import { defineSkill, oneOf } from '../../skill.ts';
import { pickForTier } from '../common/draw.ts';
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
import { rectangle, tiledRectangle } from './figures/rectangle.ts';

const TASKS = ['tiles', 'figure', 'story', 'side-figure', 'side-story', 'from-perimeter'] as const;
type Task = (typeof TASKS)[number];

const TIER_TASKS: Task[][] = [
  ['tiles'],
  ['figure'],
  ['story', 'story', 'side-figure'],
  ['story', 'side-story', 'side-story', 'from-perimeter'],
];

const asksForSide = (task: Task): boolean => task === 'side-figure' || task === 'side-story';

/** The area of a rectangle, and a side from its area. */
export const area = defineSkill({
  id: 'area',
  standards: ['4.MD.A.3'],
  prerequisites: ['times-facts', 'missing-factor'],
  grades: [2.8, 3.5, 4.1, 4.6],
  params: { task: oneOf(TASKS), ...RECTANGLE_PARAMS },

  draw(random, tier) {
    const task = pickForTier(random, tier, TIER_TASKS);
    const story = pick(random, STORIES);
    if (tier === 1) return { task, story, ...drawSides(random, 3, 7, 4) };
    if (tier === 2) return { task, story, ...drawSides(random, 4, 10, 9) };
    if (task === 'story') {
      return { task, story, ...(tier === 3 ? drawSides(random, 11, 20, 9) : drawSides(random, 21, 40, 25)) };
    }
    // Finding a side divides by the length, which fourth graders can do only within the times tables.
    if (asksForSide(task))
      return { task, story, ...drawSides(random, tier === 3 ? 6 : 9, tier === 3 ? 10 : 12, 9) };
    return { task, story, ...drawSides(random, 11, 20, 9) };
  },

  pose({ task, story, length, width }) {
    const unit = STORY_UNITS[story];
    const numbers = { length, width, area: length * width };
    const squareUnit = task === 'tiles' ? 'unit' : unit;
    const covered = message(`area.amount.${squareUnit}`, numbers);
    if (asksForSide(task)) {
      return {
        prompt:
          task === 'side-story' ? message(`area.side.${story}`, numbers) : message('area.side', { covered }),
        ...(task === 'side-figure' && { figure: rectangle(length, width, unit, 'length') }),
        entry: entryIn(unit),
        answer: String(width),
        hint: message('area.hint.side', numbers),
        steps: [message('area.step.formula'), ...widthFromArea(numbers), answerStep(measure(width, unit))],
        picture: rectangle(length, width, unit, 'two'),
      };
    }
    const entry: NumberEntry = { kind: 'number', form: 'whole', unit: message(`area.unit.${squareUnit}`) };
    const asked = { entry, answer: String(numbers.area) };
    const multiply = [message('area.step.multiply', numbers), message('area.step.answer', { covered })];
    if (task === 'tiles') {
      return {
        ...asked,
        prompt: message('area.tiles'),
        figure: tiledRectangle(length, width),
        hint: message('area.hint.tiles'),
        steps: [message('area.step.rows', numbers), ...multiply],
      };
    }
    const drawn = rectangle(length, width, unit, 'two');
    if (task === 'from-perimeter') {
      const around = measure(perimeterOf(numbers), unit);
      return {
        ...asked,
        prompt: message('area.from-perimeter', { around, long: measure(length, unit) }),
        workspace: true,
        hint: message('area.hint.from-perimeter'),
        steps: [...widthFromPerimeter(numbers), ...multiply],
        picture: drawn,
      };
    }
    const working = { hint: message('area.hint.cover'), steps: [message('area.step.formula'), ...multiply] };
    return task === 'figure'
      ? {
          ...asked,
          ...working,
          prompt: message('area.figure'),
          figure: drawn,
          picture: tiledRectangle(length, width),
        }
      : {
          ...asked,
          ...working,
          prompt: message(`area.story.${story}`, numbers),
          workspace: true,
          picture: drawn,
        };
  },

  mistakes: {
    'perimeter-for-area': (params) => {
      const { task, length, width } = params;
      if (!asksForSide(task)) return perimeterOf(params);
      const other = (length * width) / 2 - length;
      return Number.isInteger(other) && other > 0 ? other : null;
    },
    'adds-sides-for-area': ({ task, length, width }) =>
      asksForSide(task) ? length * width - length : length + width,
  },
});
