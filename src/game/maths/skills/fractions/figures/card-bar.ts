import { box, type Figure } from '../../../figures/figure.ts';

const WIDTH = 58;
const HEIGHT = 28;

/** A bar small enough for a card. If it is `uneven`, its last part is three times as wide as its first. */
export function cardBar(shaded: number, parts: number, uneven = false): Figure {
  const edge = (part: number): number =>
    WIDTH * (uneven ? (part + (part * (part - 1)) / (parts - 1)) / (2 * parts) : part / parts);
  const marks = Array.from({ length: parts }, (_, i) =>
    box([1 + edge(i), 1], edge(i + 1) - edge(i), HEIGHT, { fill: i < shaded ? 'first' : 'paper' }),
  );
  const key = uneven ? 'fractions.figure.uneven-bar' : 'maths.figure.bar';
  return {
    width: WIDTH + 2,
    height: HEIGHT + 2,
    marks,
    description: { key, params: { wholes: 1, parts, shaded } },
  };
}
