import type { ShadeEntry } from '../entry.ts';
import { box, circle, type Figure, type Mark, polygon, type Style } from './figure.ts';
import { arc } from './turns.ts';

export type Parts = Omit<ShadeEntry, 'kind'>;

/** One whole's size, and how to draw each of its parts with the whole's top left corner at (x, y). */
interface Cut {
  width: number;
  height: number;
  part(index: number, x: number, y: number, style: Style): Mark;
}

const GAP = 8;
const WIDEST = 280;

function cutOf({ shape, parts, wholes }: Parts): Cut {
  const room = (WIDEST - GAP * (wholes - 1)) / wholes;
  if (shape === 'bar') {
    const width = Math.min(240, room);
    return {
      width,
      height: 30,
      part: (i, x, y, style) => box([x + (width * i) / parts, y], width / parts, 30, style),
    };
  }
  if (shape === 'things') {
    const across = parts > 12 ? Math.ceil(parts / 2) : parts;
    const pitch = Math.min(24, room / across);
    const part: Cut['part'] = (i, x, y, style) =>
      circle(
        [x + ((i % across) + 0.5) * pitch, y + (Math.floor(i / across) + 0.5) * pitch],
        pitch * 0.42,
        style,
      );
    return { width: across * pitch, height: Math.ceil(parts / across) * pitch, part };
  }
  const side = wholes === 1 ? 100 : Math.min(60, room);
  if (shape === 'circle') {
    const part: Cut['part'] = (i, x, y, style) => {
      const rim = arc(
        [x + side / 2, y + side / 2],
        side / 2,
        90 - (360 * i) / parts,
        90 - (360 * (i + 1)) / parts,
      );
      return polygon(parts === 1 ? rim : [[x + side / 2, y + side / 2], ...rim], style);
    };
    return { width: side, height: side, part };
  }
  // Hundredths run down each column, so ten of them lie where one tenth would.
  const down = parts / 10;
  const part: Cut['part'] = (i, x, y, style) =>
    box([x + (Math.floor(i / down) * side) / 10, y + ((i % down) * side) / down], side / 10, side / down, {
      ...style,
      weight: 'thin',
    });
  return { width: side, height: side, part };
}

/** Wholes cut into equal parts, with the first few shaded or the listed ones. Mark n is part n. */
export function partsFigure(what: Parts, shaded: number | readonly number[]): Figure {
  const { shape, parts, wholes } = what;
  const cut = cutOf(what);
  const isShaded = (part: number): boolean =>
    typeof shaded === 'number' ? part < shaded : shaded.includes(part);
  const marks = Array.from({ length: parts * wholes }, (_, i) =>
    cut.part(i % parts, 1 + Math.floor(i / parts) * (cut.width + GAP), 1, {
      fill: isShaded(i) ? 'first' : 'paper',
    }),
  );
  const count = typeof shaded === 'number' ? shaded : shaded.length;
  return {
    width: Math.ceil(wholes * (cut.width + GAP) - GAP + 2),
    height: Math.ceil(cut.height + 2),
    marks,
    description: { key: `maths.figure.${shape}`, params: { wholes, parts, shaded: count } },
  };
}
