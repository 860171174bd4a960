import { clamp } from '../../../engine/core/numbers.ts';
import type { ProtractorEntry } from '../entry.ts';
import { numeral } from '../numerals.ts';
import { circle, type Figure, label, line, type Mark, polygon, type Spot } from './figure.ts';
import { arc, toward, wedge } from './turns.ts';

export const PROTRACTOR_CENTER: Spot = [104, 102];
const RADIUS = 92;
const ARM = 101;

/** A protractor with both of its scales, under an angle that opens from `base`. With null it has only that arm. */
export function protractorFigure(base: ProtractorEntry['base'], angle: number | null): Figure {
  const center = PROTRACTOR_CENTER;
  const marks: Mark[] = [
    polygon(arc(center, RADIUS, 0, 180), { fill: 'paper' }),
    line(arc(center, 47, 0, 180), { stroke: 'faint' }),
  ];
  const from = base === 'right' ? 0 : 180;
  const to = angle === null ? null : Math.abs(from - angle);
  if (to !== null) marks.push(wedge(center, from, to - from, 24));
  for (let tick = 5; tick < 180; tick += 5) {
    const length = tick % 30 === 0 ? 10 : tick % 10 === 0 ? 7 : 3.5;
    marks.push(
      line([toward(center, tick, RADIUS), toward(center, tick, RADIUS - length)], { weight: 'thin' }),
    );
  }
  for (const arm of to === null ? [from] : [from, to]) {
    marks.push(line([center, toward(center, arm, ARM)], { stroke: 'second', weight: 'bold' }));
  }
  for (let tick = 0; tick <= 180; tick += 30) {
    // The ends are lifted off the base line, on which an arm lies.
    const at = clamp(tick, 4.5, 175.5);
    // The arm passes behind the numbers that it crosses, which are the ones to be read.
    if (to !== null && Math.abs(to - tick) <= 5 && tick % 180 !== 0) {
      for (const radius of [74, 56])
        marks.push(circle(toward(center, at, radius), 7, { fill: 'paper', stroke: 'none' }));
    }
    marks.push(
      label(toward(center, at, 74), numeral(180 - tick)),
      label(toward(center, at + (at - tick) / 3, 56), numeral(tick), { tone: 'first' }),
    );
  }
  marks.push(circle(center, 2, { fill: 'ink' }));
  const description =
    to === null
      ? { key: `maths.figure.protractor-${base}` }
      : {
          key: 'maths.figure.protractor-arm',
          params: { protractor: { key: `maths.figure.protractor-${base}` }, inner: to, outer: 180 - to },
        };
  return { width: 208, height: 106, marks, description };
}
