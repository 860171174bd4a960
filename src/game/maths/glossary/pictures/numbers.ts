import { box, line, type Mark, polygon, type Spot, spotsOf } from '../../figures/figure.ts';
import { arrowhead } from '../../figures/turns.ts';
import {
  arrow,
  bar,
  caption,
  dot,
  dots,
  MIDDLE,
  type Pictures,
  scale,
  sentence,
  sign,
  STRESSED,
  times,
} from './pen.ts';

const PITCH = 11;
const LEFT_OVER = { fill: 'second', weight: 'bold' } as const;

/** Rows of counters across the middle of the picture. */
function array(columns: number, rows: number, top = 8): Mark[] {
  return dots([MIDDLE - (columns * PITCH) / 2, top], columns, rows);
}

/** Boxes that each hold `size` counters, `across` to a row, and then those that are left. */
function groups(count: number, size: number, left: number, across = 2): Mark[] {
  const [width, height] = [across * PITCH + 2, (size / across) * PITCH + 2];
  const start = MIDDLE - (count * (width + 5) + (left > 0 ? PITCH : -5)) / 2;
  return [
    ...times(count, (i) => [
      box([start + i * (width + 5), 16], width, height, { weight: 'thin' }),
      ...dots([start + i * (width + 5) + 1, 17], across, size / across),
    ]),
    ...dots([start + count * (width + 5), 17], 1, left, PITCH, LEFT_OVER),
  ];
}

/** A written sum of two-digit numbers, one string a row, with a rule over the last. */
function column(...rows: string[]): Mark[] {
  return [
    ...rows.flatMap((row, y) =>
      [...row].flatMap((digit, x) => (digit === ' ' ? [] : sign([50 + x * 17, 28 + y * 20], digit, 15))),
    ),
    line(spotsOf(42, 58, 94, 58)),
  ];
}

function small([x, y]: Spot, digits: number): Mark[] {
  return [box([x - 7, y - 6], 14, 12, { fill: 'third', weight: 'thin' }), sign([x, y], digits)];
}

/** 23 × 4, split into its tens and its ones. */
function areaModel(): Mark[] {
  return [
    box([24, 16], 86, 30, { fill: 'third' }),
    box([110, 16], 20, 30, { fill: 'paper' }),
    ...[
      sign([67, 9], 20),
      sign([120, 9], 3),
      sign([16, 31], 4),
      sign([67, 31], 80, 11),
      sign([120, 31], 12, 11),
    ],
    ...sentence(64, '4 × 23 = 80 + 12'),
  ];
}

function stairs(): Mark[] {
  return times(4, (i) => [
    ...dots([16 + i * 29, 48 - (i + 1) * 10], 2, i + 1, 10),
    sign([26 + i * 29, 57], 2 * (i + 1), 11),
  ]);
}

function hop(from: number, to: number): Mark[] {
  return [line(spotsOf(from, 42, (from + to) / 2, 30, to, 42), STRESSED), dot([to, 44])];
}

export const NUMBER_PICTURES: Pictures = {
  sum: () => [
    ...dots([28, 22], 4, 1),
    ...dots([79, 22], 3, 1, PITCH, LEFT_OVER),
    ...sentence(58, '4 + 3 = [7]'),
  ],
  difference: () => [
    ...dots([31, 12], 4, 2),
    ...dots([75, 12], 3, 1, PITCH, LEFT_OVER),
    ...sentence(58, '7 − 4 = [3]'),
  ],
  product: () => [...array(4, 3), ...sentence(62, '3 × 4 = [12]')],
  factor: () => [...array(4, 3), ...sentence(62, '[3] × [4] = 12')],
  'factor-pair': () => [
    ...sentence(18, '[1] × [12] = 12'),
    ...sentence(42, '[2] × [6] = 12'),
    ...sentence(66, '[3] × [4] = 12'),
  ],
  multiple: () => [
    ...scale(44, [0, '', '', 3, '', '', 6, '', '', 9, '', '', 12]),
    ...times(4, (i) => hop(14 + i * 28, 42 + i * 28)),
  ],
  prime: () => [...array(5, 1, 22), ...sentence(58, '1 × 5 = [5]')],
  composite: () => [
    ...array(6, 1, 3),
    ...sentence(25, '1 × 6 = [6]', 10),
    ...array(3, 2, 41),
    ...sentence(73, '2 × 3 = [6]', 10),
  ],
  even: () => [...groups(4, 2, 0, 1), ...sentence(60, '8', 14)],
  odd: () => [...groups(3, 2, 1, 1), ...sentence(60, '7', 14)],
  divisor: () => [...groups(3, 4, 0), ...sentence(60, '12 ÷ [3] = 4')],
  remainder: () => [...groups(3, 4, 2), ...sentence(60, '14 ÷ 3 = 4 R [2]')],
  'times-as-many': () => [
    ...bar([22, 8], 32, 1, 0),
    ...bar([22, 30], 96, 3, 0),
    sign([38, 17], 4),
    ...times(3, (i) => sign([38 + i * 32, 39], 4)),
    ...sentence(66, '12 = [3] × 4'),
  ],
  equation: () => [
    ...sentence(28, '5 + 3 [=] 2 × 4'),
    line(spotsOf(14, 42, 126, 42), { weight: 'bold' }),
    polygon(spotsOf(70, 43, 82, 68, 58, 68), { fill: 'first' }),
  ],
  parentheses: () => [...sentence(26, '[(2~+~3)] × 4'), ...sentence(56, '[5] × 4 = 20')],
  commutative: () => [...dots([22, 19], 3, 2), ...dots([90, 13], 2, 3), ...sentence(64, '2 × 3 = 3 × 2')],
  associative: () => [...sentence(26, '[(2~×~3)] × 4 = 24'), ...sentence(56, '2 × [(3~×~4)] = 24')],
  identity: () => [...sentence(26, '7 + [0] = 7'), ...sentence(56, '7 × [1] = 7')],
  pattern: stairs,
  rule: () => [
    ...times(4, (i) => sign([19 + i * 34, 52], 5 + i * 3, 12)),
    ...times(3, (i) => [...arrow([22 + i * 34, 38], 0, 28), sign([36 + i * 34, 27], '+3', 10)]),
  ],
  term: () => [...stairs(), box([72, 15], 24, 50, STRESSED), caption([84, 74], 'third-term')],
  digit: () => [...sentence(22, '0 1 2 3 4 5 6 7 8 9'), ...sentence(56, '[3] [5] [2]', 16)],
  'place-value': () =>
    (['hundreds', 'tens', 'ones'] as const).flatMap((place, i) => {
      const [left, width] = i === 0 ? [6, 52] : [20 + i * 38, 38];
      const x = left + width / 2;
      return [
        box([left, 8], width, 68, { fill: 'paper' }),
        caption([x, 18], place),
        sign([x, 42], '352'.charAt(i), 20),
        sign([x, 65], [300, 50, 2][i] ?? ''),
      ];
    }),
  round: () => [
    ...scale(44, [40, '', '', '', '', 45, '', '', '', '', 50]),
    dot([92.4, 44]),
    sign([92.4, 22], 47, 11),
    ...arrow([93, 34], 0, 33, STRESSED),
  ],
  estimate: () => [
    ...sentence(16, '48 + 31'),
    ...arrow([MIDDLE, 28], 270, 20),
    ...sentence(64, '50 + 30 = [80]'),
  ],
  carry: () => [...column(' 27', '+15', ' 42'), ...small([67, 11], 1)],
  borrow: () => [
    ...column(' 42', '−15', ' 27'),
    ...times(2, (i) => line(spotsOf(61 + i * 17, 34, 73 + i * 17, 22), { stroke: 'second' })),
    ...small([67, 11], 3),
    ...small([84, 11], 12),
  ],
  'area-model': areaModel,
  row: () => [box([40, 25], 60, 13, { fill: 'third' }), ...array(5, 5, 15)],
  column: () => [box([52.5, 12], 13, 61, { fill: 'third' }), ...array(5, 5, 15)],
  'number-line': () => [...scale(36, [0, 10, 20, 30, 40]), arrowhead([138, 36], 0), arrowhead([2, 36], 180)],
};
