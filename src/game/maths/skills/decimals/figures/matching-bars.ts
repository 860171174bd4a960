import { box, type Figure, label, line, type Mark, spotsOf } from '../../../figures/figure.ts';
import { fraction } from '../../../numerals.ts';
import { message } from '../../common/words.ts';

const LEFT = 22;
const LENGTH = 200;
const HEIGHT = 20;

function bar(top: number, bottom: number, y: number): Mark[] {
  return [
    box([LEFT, y], LENGTH, HEIGHT, { fill: 'paper' }),
    box([LEFT, y], (LENGTH * top) / bottom, HEIGHT, { fill: 'first' }),
    ...Array.from({ length: bottom - 1 }, (_, i) => {
      const x = LEFT + (LENGTH * (i + 1)) / bottom;
      const isThin = bottom === 100 && i % 10 !== 9;
      return line(spotsOf(x, y, x, y + HEIGHT), isThin ? { weight: 'thin' } : {});
    }),
    label([LEFT / 2, y + HEIGHT / 2], fraction(top, bottom)),
  ];
}

/** A fraction on one bar, above the same amount in tenths or hundredths. */
export function matchingBars(top: number, bottom: number, outOf: number): Figure {
  const count = (top * outOf) / bottom;
  return {
    width: LEFT + LENGTH + 2,
    height: 2 * HEIGHT + 7,
    marks: [...bar(top, bottom, 1), ...bar(count, outOf, HEIGHT + 6)],
    description: message('decimals.figure.bars', { top, bottom, count, outOf }),
  };
}
