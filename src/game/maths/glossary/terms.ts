import type { Message } from '../../../text/message.ts';
import type { Figure } from '../figures/figure.ts';
import { FRACTION_PICTURES } from './pictures/fractions.ts';
import { LINE_PICTURES } from './pictures/lines.ts';
import { MEASURE_PICTURES } from './pictures/measures.ts';
import { NUMBER_PICTURES } from './pictures/numbers.ts';
import { HEIGHT, type Pictures, WIDTH } from './pictures/pen.ts';
import { SHAPE_PICTURES } from './pictures/shapes.ts';

export interface Term {
  id: string;
  name: Message;
  /** One sentence. */
  meaning: Message;
  /** Every term's picture is the same size, 140 x 84. */
  picture: Figure;
}

const PICTURES: Pictures = {
  ...NUMBER_PICTURES,
  ...FRACTION_PICTURES,
  ...MEASURE_PICTURES,
  ...LINE_PICTURES,
  ...SHAPE_PICTURES,
};

/** Every term's id, with related terms together. */
export const TERMS: string[] = Object.keys(PICTURES);

export function termOf(id: string): Term {
  const draw = TERMS.includes(id) && PICTURES[id];
  if (!draw) throw new RangeError(`There is no term "${id}" in the glossary.`);
  return {
    id,
    name: { key: `glossary.${id}.name` },
    meaning: { key: `glossary.${id}.meaning` },
    picture: { width: WIDTH, height: HEIGHT, marks: draw(), description: { key: `glossary.${id}.picture` } },
  };
}
