import type { Point } from '../../../../../engine/core/grid.ts';
import { HOARD_PIECES, isHoard, type Split } from '../../../rules/specials/division.ts';

// Everything here is measured in art pixels, from the top left of the field.

export interface Box extends Point {
  width: number;
  height: number;
}

/** A creature, a coin or a bag of coins. */
export interface Piece extends Point {
  size: number;
  worth: number;
}

/** `from` is where it stood before it was dealt, and `turn` says when it sets off, from 0 up to 1. */
export type DealtPiece = Piece & { from: Point; turn: number };

export interface Arrangement {
  height: number;
  /** Those in no group. */
  standing: Piece[];
  pens: (Box & { pieces: DealtPiece[] })[];
}

const CROWD_HEIGHT = 36;
const HOARD_HEIGHT = 26;
const PEN = { least: 46, most: 76, height: 40, gap: 3, rim: 3 };
const SIZES: Record<number, number> = { 100: 22, 10: 16, 1: 10 };

/** A larger horde is made of smaller creatures. */
export const memberSize = ({ total }: Split): number => (total <= 12 ? 24 : total <= 24 ? 20 : 16);

/** Places in one centered row, which overlap only if they must. */
function rowOf(count: number, size: number, { x, width }: Box, longest = count): number[] {
  const step = Math.min(size + 1, (width - size) / Math.max(1, longest - 1));
  const left = x + (width - size - step * (count - 1)) / 2;
  return Array.from({ length: count }, (_, i) => Math.round(left + i * step));
}

/** Places for some creatures, in as few rows as leave each one's face in view. */
function crowdOf(count: number, size: number, box: Box): Piece[] {
  const fitting = Math.floor((box.width - size) / (size * 0.7)) + 1;
  const rows = Math.ceil(count / fitting);
  const across = Math.ceil(count / rows);
  const drop = Math.min(size, (box.height - size) / Math.max(1, rows - 1));
  const top = box.y + (box.height - size - drop * (rows - 1)) / 2;
  return Array.from({ length: rows }, (_, row) =>
    rowOf(Math.min(across, count - row * across), size, box, across).map((x) => ({
      x,
      y: Math.round(top + row * drop),
      size,
      worth: 1,
    })),
  ).flat();
}

/** The bags and coins that make an amount. Each kind has a row of its own, or all share one. */
function treasureOf(amount: number, box: Box, inRows: boolean): Piece[] {
  const kinds = HOARD_PIECES.map((worth) => ({
    worth,
    size: SIZES[worth] as number,
    count: Math.floor(amount / worth) % 10,
  })).filter(({ count }) => count > 0);
  const length = kinds.reduce((sum, { size, count }) => sum + (size + 1) * count, 0);
  const squeeze = Math.min(1, box.width / (length + 3 * kinds.length));
  let left = box.x + (box.width - length * squeeze) / 2;
  return kinds.flatMap(({ worth, size, count }, i) => {
    const width = Math.max(size, (size + 1) * count * squeeze);
    const depth = !inRows ? 1 : kinds.length > 1 ? i / (kinds.length - 1) : 0.5;
    const places = rowOf(count, size, inRows ? box : { ...box, x: left, width });
    left += (size + 1) * count * squeeze;
    return places.map((x) => ({ x, y: Math.round(box.y + (box.height - size) * depth), size, worth }));
  });
}

function pensOf(groups: number, fieldWidth: number, top: number, height: number): Box[] {
  const rows = Math.ceil(groups / Math.floor(fieldWidth / (PEN.least + PEN.gap)));
  const across = Math.ceil(groups / rows);
  const width = Math.min(PEN.most, Math.floor(fieldWidth / across) - PEN.gap);
  return Array.from({ length: groups }, (_, i) => {
    const row = Math.floor(i / across);
    const beside = Math.min(across, groups - row * across);
    const left = (fieldWidth - beside * (width + PEN.gap) + PEN.gap) / 2;
    const x = Math.round(left + (i % across) * (width + PEN.gap));
    return { x, y: top + row * (height + 3 * PEN.gap), width, height };
  });
}

const within = ({ x, y, width, height }: Box): Box => ({
  x: x + PEN.rim,
  y: y + 1,
  width: width - 2 * PEN.rim,
  height: height - 2 - PEN.rim,
});

/** Where everything stands once each group has been dealt this much. The pens never give the answer away. */
export function arrange(split: Split, dealt: number, width: number): Arrangement {
  const { total, groups } = split;
  const hoard = isHoard(split);
  const ground = { x: 0, y: 0, width, height: hoard ? HOARD_HEIGHT : CROWD_HEIGHT };
  const boxes = pensOf(groups, width, ground.height + 2, CROWD_HEIGHT + PEN.height - ground.height);
  const height = Math.max(...boxes.map((box) => box.y + box.height));
  if (hoard) {
    const from = { x: Math.round(width / 2), y: 0 };
    const pens = boxes.map((box) => ({
      ...box,
      pieces: treasureOf(dealt, within(box), true).map((piece, i, all) => ({
        ...piece,
        from,
        turn: i / all.length,
      })),
    }));
    return { height, pens, standing: treasureOf(total - dealt * groups, ground, false) };
  }

  // The outermost leave first, so that the remainder is left standing together.
  const size = memberSize(split);
  const crowd = crowdOf(total, size, ground);
  const distance = ({ x, y }: Point): number => Math.abs(x + size / 2 - width / 2) - y * size;
  const queue = [...crowd].sort((one, other) => distance(other) - distance(one));
  const pens = boxes.map((box, group) => ({
    ...box,
    pieces: crowdOf(dealt, size, within(box)).map((piece, round) => {
      const place = round * groups + group;
      return { ...piece, from: queue[place] as Piece, turn: place / (dealt * groups) };
    }),
  }));
  const staying = queue.slice(dealt * groups);
  return { height, pens, standing: crowd.filter((member) => staying.includes(member)) };
}
