import { box, circle, line, type Mark, polygon, type Spot, spotsOf } from '../../figures/figure.ts';
import { arc, toward } from '../../figures/turns.ts';
import {
  bothWays,
  caption,
  dot,
  MIDDLE,
  type Pictures,
  sentence,
  sign,
  STRESSED,
  tiles,
  times,
} from './pen.ts';

// A unit is shown by a thing of about its size, and not by how many smaller units it holds: problems ask that.

/** A thing that is about one unit long, from `left` to `right`. */
function long(unit: string, left: number, right: number, thing: Mark[]): Mark[] {
  return [
    ...thing,
    ...bothWays([(left + right) / 2, 64], 0, (right - left) / 2),
    caption([MIDDLE, 76], unit),
  ];
}

/** A thing of about one unit, standing on a scale whose pan is at the height 50. */
function heavy(unit: string, thing: Mark[]): Mark[] {
  return [
    ...thing,
    box([30, 50], 80, 3, { fill: 'faint' }),
    polygon(spotsOf(40, 56, 100, 56, 108, 78, 32, 78), { fill: 'paper' }),
    box([64, 53], 12, 3, { fill: 'faint' }),
    caption([MIDDLE, 67], unit),
  ];
}

/** A clock on which a hand has swept from 12 through so many degrees. */
function clock(unit: string, swept: number): Mark[] {
  const center: Spot = [MIDDLE, 35];
  const rim = arc(center, 32, 90, 90 - swept);
  return [
    circle(center, 32, { fill: 'paper' }),
    polygon(swept === 360 ? rim : [center, ...rim], { fill: 'third', weight: 'thin' }),
    ...times(12, (i) => line([toward(center, i * 30, 28), toward(center, i * 30, 32)])),
    line([center, toward(center, 90, 25)], { weight: 'bold' }),
    dot(center),
    caption([MIDDLE, 76], unit),
  ];
}

function coin([x, y]: Spot, radius: number, cents: number): Mark[] {
  return [
    circle([x, y], radius, { fill: cents === 1 ? 'second' : 'faint' }),
    circle([x, y], radius - 3, { fill: 'paper', weight: 'thin' }),
    sign([x, y], `${cents}¢`, 14),
  ];
}

function paperClip(left: number, y: number, length: number): Mark {
  const [right, r] = [left + length, length / 8];
  return line([
    [left + length * 0.7, y + r / 2],
    ...arc([left + r * 2.5, y - r / 4], r * 0.75, 270, 90),
    ...arc([right - r, y], r, 90, -90),
    ...arc([left + r * 1.25, y - r / 4], r * 1.25, 270, 90),
    [left + length * 0.75, y - r * 1.5],
  ]);
}

function house(x: number): Mark[] {
  return [
    polygon(spotsOf(x - 9, 54, x - 9, 40, x, 31, x + 9, 40, x + 9, 54), { fill: 'second' }),
    box([x - 2.5, 45], 5, 9, { fill: 'paper' }),
  ];
}

export const MEASURE_PICTURES: Pictures = {
  area: () => [...tiles([38, 8], 4, 3, 16, 12), ...sentence(70, '3 × 4 = [12]')],
  perimeter: () => [
    ...tiles([42, 13], 4, 3, 14, 0),
    box([42, 13], 56, 42, STRESSED),
    ...[sign([70, 6], 4), sign([105, 34], 3), sign([70, 62], 4), sign([35, 34], 3)],
    ...sentence(76, '4 + 3 + 4 + 3 = [14]', 10),
  ],
  'square-unit': () => [...tiles([32, 18], 4, 3, 20, 1), sign([42, 11], 1), sign([25, 28], 1)],
  'line-plot': () => [
    line(spotsOf(10, 54, 130, 54)),
    ...[2, 4, 1].flatMap((count, i) => [
      ...times(count, (row) => sign([30 + i * 40, 44 - row * 11], 'X', 11)),
      line(spotsOf(30 + i * 40, 51, 30 + i * 40, 57)),
      sign([30 + i * 40, 70], ['1/4', '1/2', '3/4'][i] ?? ''),
    ]),
  ],
  centimeter: () =>
    long('centimeter', 57, 83, [
      polygon([[57, 57], ...arc([70, 18], 13, 180, 0), [83, 57]], { fill: 'third' }),
      polygon([[63, 29], ...arc([70, 17], 7, 180, 0), [77, 29]], { fill: 'paper', weight: 'thin' }),
      line(spotsOf(64, 44, 76, 44), { weight: 'thin' }),
    ]),
  meter: () =>
    long('meter', 56, 84, [
      box([56, 2], 28, 56, { fill: 'second' }),
      box([61, 7], 18, 16, { fill: 'paper' }),
      circle([79, 33], 2, { fill: 'third' }),
    ]),
  kilometer: () =>
    long('kilometer', 16, 124, [
      ...house(16),
      ...house(124),
      line(spotsOf(28, 53, 112, 53), { dashed: true }),
      caption([MIDDLE, 20], 'walk'),
    ]),
  inch: () => long('inch', 40, 100, [paperClip(40, 40, 60)]),
  foot: () =>
    long('foot', 12, 128, [
      box([12, 32], 116, 20, { fill: 'third' }),
      ...times(11, (i) => line(spotsOf(12 + ((i + 1) * 116) / 12, 32, 12 + ((i + 1) * 116) / 12, 39))),
    ]),
  yard: () =>
    long('yard', 12, 128, [
      polygon(
        [
          ...spotsOf(12, 36, 16, 36, 16, 38, 50, 38, 88, 33),
          ...arc([121, 40], 7, 90, -90),
          ...spotsOf(88, 47, 50, 42, 16, 42, 16, 44, 12, 44),
        ],
        { fill: 'third' },
      ),
    ]),
  mass: () => [
    polygon(spotsOf(70, 52, 82, 78, 58, 78), { fill: 'faint' }),
    line(spotsOf(14, 61, 126, 41), { weight: 'bold' }),
    circle([28, 40.5], 17, { fill: 'first' }),
    circle([112, 35], 7, { fill: 'third' }),
  ],
  gram: () => heavy('gram', [paperClip(54, 45, 32)]),
  kilogram: () =>
    heavy('kilogram', [
      box([42, 28], 56, 22, { fill: 'first' }),
      box([47, 32], 51, 14, { fill: 'paper' }),
      ...times(3, (i) => line(spotsOf(50, 35.5 + i * 3.5, 98, 35.5 + i * 3.5), { weight: 'thin' })),
    ]),
  ounce: () =>
    heavy('ounce', [
      polygon(
        [[56, 50], [56, 28], ...arc([59, 21], 7, 240, 90), ...arc([81, 21], 7, 90, -60), [84, 28], [84, 50]],
        { fill: 'third', weight: 'bold' },
      ),
    ]),
  pound: () =>
    heavy('pound', [
      polygon([[36, 50], ...arc([52, 38], 16, 180, 90), ...arc([88, 38], 16, 90, 0), [104, 50]], {
        fill: 'third',
      }),
      ...times(3, (i) => line(spotsOf(58 + i * 14, 24, 53 + i * 14, 34))),
    ]),
  liter: () => [
    polygon(spotsOf(65, 8, 75, 8, 75, 14, 83, 24, 83, 68, 57, 68, 57, 24, 65, 14), { fill: 'paper' }),
    box([57, 27], 26, 41, { fill: 'first' }),
    box([64, 3], 12, 5, { fill: 'second' }),
    caption([MIDDLE, 76], 'liter'),
  ],
  milliliter: () => [
    ...times(20, (i) => {
      const [x, y] = [38 + (i % 5) * 16, 13 + Math.floor(i / 5) * 16];
      return polygon([[x, y - 8], ...arc([x, y], 4, 30, -210)], { fill: 'first', weight: 'thin' });
    }),
    caption([MIDDLE, 76], 'milliliter'),
  ],
  hour: () => clock('hour', 360),
  minute: () => clock('minute', 6),
  penny: () => coin([MIDDLE, 42], 26, 1),
  dime: () => coin([MIDDLE, 42], 24, 10),
};
