import type { Message } from '../../../text/message.ts';
import type { ArrayFigure } from '../problem.ts';

/** One way to reach a fact. Its three parts are chosen together so that they tell the same story. */
export interface Working {
  hint: Message;
  steps: Message[];
  figure: ArrayFigure;
}

export function dotArray(columns: number, bands: number[]): ArrayFigure {
  const rows = bands.reduce((sum, band) => sum + band, 0);
  const [top, bottom] = bands;
  const description: Message =
    bands.length === 2 && top && bottom
      ? { key: 'maths.figure.split-array', params: { rows, columns, top, bottom } }
      : { key: 'maths.figure.array', params: { rows, columns } };
  return { kind: 'array', columns, bands, description };
}
