import { upTo } from '../../../engine/core/numbers.ts';
import type { Message } from '../../../text/message.ts';

/** `first`, `second` and `third` are colours for parts of a figure. The rest are for lines, text and ground. */
export type Tone = 'ink' | 'faint' | 'paper' | 'first' | 'second' | 'third';

/** Across and then down. */
export type Spot = [x: number, y: number];

export interface Style {
  /** Left out, the line is ink. */
  stroke?: Tone | 'none';
  fill?: Tone;
  weight?: 'thin' | 'bold';
  dashed?: true;
}

export interface Label {
  kind: 'text';
  /** The middle of its height, and the point that `anchor` names along it. A fraction is drawn stacked. */
  spot: Spot;
  text: Message;
  anchor?: 'start' | 'end';
  /** Its height. The default, 8, is the least that a small screen can show. */
  size?: number;
  tone?: Tone;
  /** How wide it may be. Longer text goes on two lines, broken at its first space. */
  room?: number;
}

export type Mark =
  | ({ kind: 'line' | 'polygon'; points: Spot[] } & Style)
  | ({ kind: 'circle'; spot: Spot; radius: number } & Style)
  | Label;

/**
 * A drawing as plain data. A unit is one art pixel, which is two pixels of a 640 x 480 screen. It goes
 * beside the words if it is at most 140 x 110, and under them if it is at most 290 x 64. With a line of words it may be 210 x 108.
 */
export interface Figure {
  width: number;
  height: number;
  marks: Mark[];
  /** Everything that the problem needs from the drawing, for someone who cannot see it. */
  description: Message;
}

export const TEXT_SIZE = 8;

/** Spots from their coordinates in a row: x, y, x, y. */
export function spotsOf(...coordinates: number[]): Spot[] {
  return upTo(coordinates.length / 2).map((i) => coordinates.slice(2 * i, 2 * i + 2) as Spot);
}

export function line(points: Spot[], style: Style = {}): Mark {
  return { kind: 'line', points, ...style };
}

export function polygon(points: Spot[], style: Style = {}): Mark {
  return { kind: 'polygon', points, ...style };
}

export function box([x, y]: Spot, width: number, height: number, style: Style = {}): Mark {
  return polygon(
    [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ],
    style,
  );
}

export function circle(spot: Spot, radius: number, style: Style = {}): Mark {
  return { kind: 'circle', spot, radius, ...style };
}

export function label(spot: Spot, text: Message, more: Omit<Label, 'kind' | 'spot' | 'text'> = {}): Mark {
  return { kind: 'text', spot, text, ...more };
}

/** The same marks, moved, for putting drawings side by side. */
export function moved(marks: readonly Mark[], across: number, down: number): Mark[] {
  const move = ([x, y]: Spot): Spot => [x + across, y + down];
  return marks.map((mark) =>
    'points' in mark ? { ...mark, points: mark.points.map(move) } : { ...mark, spot: move(mark.spot) },
  );
}
