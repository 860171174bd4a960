import { sumOf } from '../../../engine/core/numbers.ts';
import type { Message } from '../../../text/message.ts';
import { box, circle, type Figure, type Mark } from './figure.ts';

const LARGEST_PITCH = 13;
const LARGEST_SIDE = 100;
const BAND_GAP = 3;

/** Rows of dots. `bands` cuts the rows into parts, which differ in shape as well as colour. */
export function dotArray(columns: number, bands: number[]): Figure {
  const rows = sumOf(bands);
  const gaps = (bands.length - 1) * BAND_GAP;
  const pitch = Math.min(
    LARGEST_PITCH,
    Math.floor(LARGEST_SIDE / columns),
    Math.floor((LARGEST_SIDE - gaps) / rows),
  );
  const size = pitch - 2;
  const marks: Mark[] = [];
  let y = 1;
  bands.forEach((count, band) => {
    for (let row = 0; row < count; row++, y += pitch) {
      for (let x = 1; x < columns * pitch; x += pitch) {
        if (band % 2 === 1) marks.push(box([x, y], size, size, { fill: 'second', weight: 'thin' }));
        else marks.push(circle([x + size / 2, y + size / 2], size / 2, { fill: 'first', weight: 'thin' }));
      }
    }
    y += BAND_GAP;
  });
  const [top, bottom] = bands;
  const description: Message =
    bands.length === 2 && top && bottom
      ? { key: 'maths.figure.split-array', params: { rows, columns, top, bottom } }
      : { key: 'maths.figure.array', params: { rows, columns } };
  return { width: columns * pitch, height: rows * pitch + gaps, marks, description };
}
