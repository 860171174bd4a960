import { between, type Random } from '../../../../../engine/core/random.ts';
import type { Message } from '../../../../../text/message.ts';
import { oneOf, whole } from '../../../skill.ts';
import { message } from '../../common/words.ts';

/** Each story is told in a unit that suits the thing. */
export const STORY_UNITS = { hall: 'm', garden: 'ft', map: 'cm', poster: 'in', field: 'yd' } as const;
export type Story = keyof typeof STORY_UNITS;
export const STORIES = Object.keys(STORY_UNITS) as Story[];

export const RECTANGLE_PARAMS = { story: oneOf(STORIES), length: whole(2, 60), width: whole(2, 60) };

export interface Sides {
  length: number;
  width: number;
}

/** Longer than it is wide, at most four times so, and with an area that is not also its perimeter. */
export function drawSides(random: Random, shortest: number, longest: number, widest: number): Sides {
  const length = between(random, shortest, longest);
  const width = between(random, Math.max(2, Math.ceil(length / 4)), Math.min(widest, length - 1));
  const isConfusing = length * width === perimeterOf({ length, width });
  return { length, width: isConfusing ? width + 1 : width };
}

export function perimeterOf({ length, width }: Sides): number {
  return 2 * (length + width);
}

export function widthFromArea({ length, width }: Sides): Message[] {
  const numbers = { length, width, area: length * width };
  return [message('area.step.missing', numbers), message('area.step.divide', numbers)];
}

export function widthFromPerimeter(sides: Sides): Message[] {
  const { length, width } = sides;
  const numbers = { length, width, lengths: 2 * length, widths: 2 * width, perimeter: perimeterOf(sides) };
  return ['lengths', 'rest', 'halve'].map((step) => message(`perimeter.step.${step}`, numbers));
}
