import { upTo } from '../../../../engine/core/numbers.ts';
import type { Message } from '../../../../text/message.ts';
import { box, circle, label, line, type Mark, type Spot, spotsOf, type Style } from '../../figures/figure.ts';
import { arrowhead, toward } from '../../figures/turns.ts';
import { decimal, symbol } from '../../numerals.ts';

export const WIDTH = 140;
export const HEIGHT = 84;
export const MIDDLE = WIDTH / 2;

/** By term. A picture is drawn only when it is asked for. */
export type Pictures = Record<string, () => Mark[]>;

/** How a picture shows the thing that its word names. It differs in weight as well as in colour. */
export const STRESSED: Style = { stroke: 'second', weight: 'bold' };
export const PLAIN_SHAPE: Style = { fill: 'third' };

export function times<T>(count: number, make: (index: number) => T | T[]): T[] {
  return upTo(count).flatMap(make);
}

function written(token: string): Message {
  const [whole, places] = token.split('.');
  return places ? decimal(Number(whole + places), places.length) : symbol(token);
}

export function sign(spot: Spot, token: string | number, size = 9): Mark {
  return label(spot, written(String(token)), { size });
}

/** Words, which are the message `glossary.label.NAME`. */
export function caption(spot: Spot, name: string): Mark {
  return label(spot, { key: `glossary.label.${name}` }, { size: 9 });
}

/** About how wide some numbers and signs are, as a share of their size. */
function widthOf(text: string): number {
  return [...text].reduce((sum, character) => sum + (' .()'.includes(character) ? 0.33 : 0.62), 0);
}

/** A centered line of numbers and signs with spaces between them. One in [brackets] stands in a box, and `~` is a space inside it. */
export function sentence(y: number, text: string, size = 12): Mark[] {
  const tokens = text.split(' ').map((token) => {
    const bare = token.replace(/[[\]]/g, '').replace(/~/g, ' ');
    const rows = bare.split('/');
    const boxed = bare !== token;
    const width = (Math.max(...rows.map(widthOf)) + (boxed ? 0.45 : 0)) * size;
    return { bare, boxed, width, height: size * (rows.length * 1.1 + 0.3) };
  });
  const gap = size * 0.3;
  let left = MIDDLE - tokens.reduce((sum, { width }) => sum + width + gap, -gap) / 2;
  return tokens.flatMap(({ bare, boxed, width, height }) => {
    const frame = boxed
      ? [box([left, y - height / 2], width, height, { fill: 'third', weight: 'thin' })]
      : [];
    const text = sign([left + width / 2, y], bare, size);
    left += width + gap;
    return [...frame, text];
  });
}

/** Rows of counters. The spot is the top left corner of the room that they take. */
export function dots(
  [x, y]: Spot,
  columns: number,
  rows: number,
  pitch = 11,
  style: Style = { fill: 'first' },
): Mark[] {
  return times(columns * rows, (i) =>
    circle(
      [x + ((i % columns) + 0.5) * pitch, y + (Math.floor(i / columns) + 0.5) * pitch],
      pitch * 0.38,
      style,
    ),
  );
}

/** A bar cut into equal parts, of which the first few are shaded. */
export function bar([x, y]: Spot, width: number, parts: number, shaded: number, height = 18): Mark[] {
  return times(parts, (i) =>
    box([x + (i * width) / parts, y], width / parts, height, { fill: i < shaded ? 'first' : 'paper' }),
  );
}

/** Squares in rows, of which the first few are shaded. */
export function tiles([x, y]: Spot, columns: number, rows: number, side: number, shaded: number): Mark[] {
  return times(columns * rows, (i) =>
    box([x + (i % columns) * side, y + Math.floor(i / columns) * side], side, side, {
      fill: i < shaded ? 'first' : 'paper',
      weight: 'thin',
    }),
  );
}

export function dot(spot: Spot): Mark {
  return circle(spot, 2.5, { fill: 'ink' });
}

export function arrow(from: Spot, degrees: number, length: number, style: Style = {}): Mark[] {
  const tip = toward(from, degrees, length);
  return [line([from, toward(from, degrees, length - 3)], style), arrowhead(tip, degrees)];
}

/** A line that goes on both ways from its middle. */
export function bothWays(middle: Spot, degrees: number, reach: number, style: Style = {}): Mark[] {
  return [...arrow(middle, degrees, reach, style), ...arrow(middle, degrees + 180, reach, style)];
}

/** An evenly ticked line across the picture. A tick with an empty name has no label. */
export function scale(y: number, names: readonly (string | number)[]): Mark[] {
  const pitch = (WIDTH - 28) / (names.length - 1);
  return [
    line(spotsOf(6, y, WIDTH - 6, y)),
    ...names.flatMap((name, i) => {
      const x = 14 + i * pitch;
      return name === ''
        ? [line(spotsOf(x, y - 2, x, y + 2))]
        : [line(spotsOf(x, y - 4, x, y + 4)), sign([x, y + 12], name)];
    }),
  ];
}
