import { box, line, type Mark, moved, spotsOf } from '../../figures/figure.ts';
import { arrow, bar, caption, MIDDLE, type Pictures, scale, sentence, sign, tiles } from './pen.ts';

/** Three fourths, with a box around the number at height `y`. */
function namedPart(y: number): Mark[] {
  return [
    ...bar([52, 32], 80, 4, 3, 20),
    box([14, y - 10], 20, 20, { fill: 'third', weight: 'thin' }),
    sign([24, 29], 3, 16),
    line(spotsOf(15, 42, 33, 42), { weight: 'bold' }),
    sign([24, 55], 4, 16),
  ];
}

export const FRACTION_PICTURES: Pictures = {
  fraction: () => [...bar([20, 12], 100, 4, 3, 22), ...sentence(60, '3/4', 14)],
  whole: () => [...bar([20, 12], 100, 4, 4, 22), ...sentence(60, '4/4 = [1]', 14)],
  'whole-number': () => scale(36, [0, 1, 2, 3, 4, 5]),
  numerator: () => namedPart(29),
  denominator: () => namedPart(55),
  equivalent: () => [...bar([22, 4], 96, 2, 1), ...bar([22, 26], 96, 4, 2), ...sentence(65, '1/2 = 2/4')],
  'simplest-form': () => [
    ...bar([22, 4], 96, 8, 6),
    ...bar([22, 26], 96, 4, 3),
    ...sentence(65, '6/8 = [3/4]'),
  ],
  'mixed-number': () => [...bar([6, 14], 60, 3, 3), ...bar([74, 14], 60, 3, 1), ...sentence(58, '1 1/3', 14)],
  'improper-fraction': () => [
    ...bar([6, 14], 60, 3, 3),
    ...bar([74, 14], 60, 3, 1),
    ...sentence(58, '4/3', 14),
  ],
  decimal: () => [...bar([20, 12], 100, 10, 3, 22), ...sentence(60, '3/10 = [0.3]')],
  'decimal-point': () => [
    ...sentence(22, '12.75', 24),
    ...arrow([MIDDLE - 1, 60], 90, 24),
    caption([MIDDLE, 69], 'decimal-point'),
  ],
  tenth: () => [...bar([20, 12], 100, 10, 1, 22), ...sentence(60, '1/10 = 0.1')],
  hundredth: () => [...tiles([3, 10], 10, 10, 6.4, 1), ...moved(sentence(42, '1/100 = 0.01', 10), 35, 0)],
};
