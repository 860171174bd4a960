import type { Direction, Point } from '../../../engine/core/grid.ts';
import { clamp } from '../../../engine/core/numbers.ts';
import { type IsSolid, middleOf, routeTo, slide, tileAt } from '../../../engine/core/tiles.ts';

/** Pixels a tick. */
const PACE = 1.5;
const DIAGONAL_PACE = 1;
/** A held direction is planned this many ticks at a time, so that the page hears of it less often. */
const STRIDE_TICKS = 4;

export interface Hero {
  /** Where the stride began, if there is one. */
  position: Point;
  facing: Direction;
  /** A straight line at an even pace, which the page can draw at any moment. */
  stride: { to: Point; began: number; ends: number } | null;
  /** Each axis is -1, 0 or 1. */
  steering: Point;
  /** The corners still to be reached, of a walk that the hero makes unaided. */
  route: Point[];
}

export function standingAt(position: Point): Hero {
  return { position, facing: 'south', stride: null, steering: { x: 0, y: 0 }, route: [] };
}

export function positionAt({ position, stride }: Pick<Hero, 'position' | 'stride'>, tick: number): Point {
  if (!stride) return position;
  const done = clamp((tick - stride.began) / (stride.ends - stride.began), 0, 1);
  return {
    x: position.x + (stride.to.x - position.x) * done,
    y: position.y + (stride.to.y - position.y) * done,
  };
}

export function facingAlong({ x, y }: Point): Direction {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'west' : 'east';
  return y < 0 ? 'north' : 'south';
}

/** Ends the stride wherever it has got to. Half pixels add up exactly, so no error builds against a wall. */
export function settle(hero: Hero, tick: number): void {
  const { x, y } = positionAt(hero, tick);
  hero.position = { x: Math.round(x * 2) / 2, y: Math.round(y * 2) / 2 };
  hero.stride = null;
}

export function halt(hero: Hero): void {
  hero.steering = { x: 0, y: 0 };
  hero.route = [];
}

/** Sets out for the tile whose middle has the lowest `cost`. */
export function setOut(hero: Hero, isSolid: IsSolid, cost: (place: Point) => number): void {
  halt(hero);
  hero.route = routeTo(isSolid, tileAt(hero.position), (tile) => cost(middleOf(tile))).map(middleOf);
}

function followRoute(hero: Hero, tick: number): void {
  hero.route = hero.route.filter(({ x, y }, i) => i > 0 || x !== hero.position.x || y !== hero.position.y);
  const [to] = hero.route;
  if (!to) return;
  const way = { x: to.x - hero.position.x, y: to.y - hero.position.y };
  hero.facing = facingAlong(way);
  hero.stride = { to, began: tick, ends: tick + Math.ceil(Math.sqrt(way.x * way.x + way.y * way.y) / PACE) };
}

/** Begins the next stride of a hero who has settled, unless the way is blocked or there is nowhere to go. */
export function stepOut(hero: Hero, isSolid: IsSolid, tick: number): void {
  const { x, y } = hero.steering;
  if (x === 0 && y === 0) return followRoute(hero, tick);
  hero.facing = facingAlong(hero.steering);
  const pace = x !== 0 && y !== 0 ? DIAGONAL_PACE : PACE;
  const wish = { x: x * pace, y: y * pace };
  const first = slide(isSolid, hero.position, wish);
  let to = hero.position;
  for (let ticks = 1; first && ticks <= STRIDE_TICKS; ticks++) {
    const move = slide(isSolid, to, wish);
    if (move?.x !== first.x || move.y !== first.y) return;
    to = { x: to.x + move.x, y: to.y + move.y };
    hero.stride = { to, began: tick, ends: tick + ticks };
  }
}
