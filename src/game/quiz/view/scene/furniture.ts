import type { Point } from '../../../../engine/core/grid.ts';
import { middleOf, TILE } from '../../../../engine/core/tiles.ts';
import { type Art, type Bitmap, frameAt } from '../../../../engine/sprites.ts';
import { DIFFICULTIES } from '../../../../formats/questions.ts';
import { CHESTS } from '../../rules/plan.ts';
import type { QuizView } from '../../rules/quiz.ts';
import { chestMark, MARKS, placeOf, type Room, tilesOf } from '../../rules/rooms.ts';
import { FLOOR, SCONCE } from './paint.ts';

/** A picture, by the middle of its bottom edge. */
export interface Piece extends Point {
  bitmap: Bitmap;
  /** Those further south are drawn later. */
  depth: number;
  /** The share of the darkness that falls on it. */
  dims: number;
}

/** Something that is the same at every visit to a room. */
export interface Fixture extends Point {
  sprite: string;
  kind: 'prop' | 'hanging' | 'flame';
}

const PLINTH_FOOT = 10;

export function fixturesOf(room: Room): Fixture[] {
  const at = (mark: string, sprite: string, kind: Fixture['kind'], drop: number): Fixture[] =>
    tilesOf(room, mark).map((tile) => ({ sprite, kind, x: middleOf(tile).x, y: tile.y * TILE + drop }));
  const plinths = Array.from({ length: CHESTS }, (_, chest) => chestMark(chest))
    .filter((mark) => tilesOf(room, mark).length > 0)
    .map((mark): Fixture => {
      const { x, y } = placeOf(room, mark);
      return { sprite: 'plinth', kind: 'prop', x, y: y + PLINTH_FOOT };
    });
  return [
    ...at(MARKS.banner, `banner-${room.banner}`, 'hanging', -3),
    ...at(MARKS.light, `lights/${room.light}`, 'flame', 14 - SCONCE),
    ...Object.entries(room.props).flatMap(([mark, name]) => at(mark, `props/${name}`, 'prop', TILE - 1)),
    ...plinths,
  ];
}

export function fixturePiece(art: Art, { sprite, kind, x, y }: Fixture, tick: number): Piece {
  // Neighbours are out of step, so that flames do not flicker as one.
  const bitmap = frameAt(art.clip(sprite), tick + x);
  return { bitmap, x, y, depth: sprite === 'plinth' ? y - PLINTH_FOOT : y, dims: kind === 'flame' ? 0.3 : 1 };
}

/** The chests, each with a pip for every grade of difficulty; the door; and an arrow over what can be used. */
export function goalPieces(art: Art, room: Room, view: QuizView, tick: number, unlockedFor: number): Piece[] {
  const { phase, reach } = view;
  const bob = Math.floor(tick / 16) % 2;
  const arrow = ({ x, y }: Point): Piece => ({
    bitmap: art.still('pointer'),
    x,
    y: y - 2 * bob,
    depth: FLOOR.height,
    dims: 0,
  });
  const chests = view.chests.flatMap(({ difficulty, opened }, chest): Piece[] => {
    const { x, y } = placeOf(room, chestMark(chest));
    const isAsking = 'chest' in phase && phase.chest === chest;
    const clip = opened ? 'open' : isAsking ? 'ajar' : reach === chest ? 'near' : 'idle';
    const grade = difficulty ? DIFFICULTIES.indexOf(difficulty) + 1 : 0;
    const near = { depth: y + 1, dims: 0.7 };
    return [
      { bitmap: frameAt(art.clip('chest', clip), tick), x, y: y + 1, ...near },
      ...Array.from({ length: grade }, (_, i) => ({
        bitmap: art.still('pip'),
        x: x + (2 * i - grade + 1) * 3,
        y: y + PLINTH_FOOT - 2,
        ...near,
      })),
      ...(reach === chest ? [arrow({ x, y: y - 24 })] : []),
    ];
  });
  const { x, y } = placeOf(room, MARKS.door);
  const isOpen = view.chests.every(({ opened }) => opened) && phase.kind !== 'explaining';
  const bitmap = isOpen ? frameAt(art.clip('door', 'open'), unlockedFor) : art.still('door');
  const door = { bitmap, x, y: y - TILE / 2, depth: -FLOOR.height, dims: isOpen ? 0.3 : 1 };
  return [...chests, door, ...(isOpen ? [arrow({ x, y: door.y - 26 })] : [])];
}
