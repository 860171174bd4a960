import { clamp, upTo } from '../../../../../engine/core/numbers.ts';
import { between, pick, type Random } from '../../../../../engine/core/random.ts';
import { type Figure, line, type Mark, polygon, type Spot } from '../../../figures/figure.ts';
import { toward } from '../../../figures/turns.ts';
import { oneOf, whole } from '../../../skill.ts';
import { say } from '../questions/words.ts';
import { framed } from './drawing.ts';
import { along, around, distance, ORIGIN, scaled, shareNearest, turned } from './plane.ts';

export type SolidPart = 'faces' | 'edges' | 'corners';

export interface Solid {
  solid: 'prism' | 'pyramid';
  /** Of its base. */
  sides: number;
  /** From 0 to 3. */
  height: number;
  /** Counterclockwise from standing on its base. */
  tilt: number;
}

/** Corners as they are seen, and faces as rings of corners that run counterclockwise from outside. */
interface View {
  corners: Spot[];
  faces: number[][];
}

export const SOLID = {
  solid: oneOf(['prism', 'pyramid']),
  sides: whole(3, 6),
  height: whole(0, 3),
  tilt: whole(0, 359),
};

const RADIUS = 32;
/** How much a level circle is flattened by being seen from a little above. */
const FLATTENING = 0.45;

export function drawSolid(random: Random, mostSides: number, tilts: number[] = [0]): Solid {
  return {
    solid: pick(random, ['prism', 'pyramid'] as const),
    sides: between(random, 3, mostSides),
    height: between(random, 0, 3),
    tilt: pick(random, tilts),
  };
}

export function countOf({ solid, sides }: Pick<Solid, 'solid' | 'sides'>, part: SolidPart): number {
  const counts =
    solid === 'prism'
      ? { faces: sides + 2, edges: 3 * sides, corners: 2 * sides }
      : { faces: sides + 1, edges: 2 * sides, corners: sides + 1 };
  return counts[part];
}

function viewFrom({ solid, sides, height }: Solid, spin: number): View {
  const ring = upTo(sides);
  const circle = ring.map((i) => toward(ORIGIN, spin + (360 * i) / sides, RADIUS));
  const base = scaled(circle, 1, FLATTENING);
  const next = (i: number): number => (i + 1) % sides;
  const bottom = [...ring].reverse();
  if (solid === 'pyramid') {
    return {
      corners: [...base, [0, -48 - 7 * height]],
      faces: [bottom, ...ring.map((i) => [i, next(i), sides])],
    };
  }
  return {
    corners: [...base, ...base.map(([x, y]): Spot => [x, y - 36 - 7 * height])],
    faces: [bottom, ring.map((i) => sides + i), ...ring.map((i) => [i, next(i), sides + next(i), sides + i])],
  };
}

function edgesOf(faces: number[][]): [number, number][] {
  const edges = faces.flatMap((face) =>
    face.map((corner, i) => [corner, around(face, i + 1)].sort((a, b) => a - b) as [number, number]),
  );
  return [...new Map(edges.map((edge) => [edge.join(), edge])).values()];
}

/** How near a corner comes to an edge that is not its own. */
function clearance({ corners, faces }: View): number {
  const gaps = edgesOf(faces).flatMap((edge) => {
    const [from, to] = [around(corners, edge[0]), around(corners, edge[1])];
    return corners
      .filter((_, corner) => !edge.includes(corner))
      .map((spot) => distance(spot, along(from, to, clamp(shareNearest(spot, from, to), 0, 1))));
  });
  return Math.min(...gaps);
}

/** Seen from the side where its edges stand farthest apart, so that each can be counted. */
function clearestView(solid: Solid): View {
  // A triangular base is clearest with a corner straight ahead, but then the solid looks flat.
  const spins = solid.sides === 3 ? [45] : upTo(12).map((step) => (30 * step) / solid.sides);
  const views = spins.map((spin) => viewFrom(solid, spin));
  const gaps = views.map(clearance);
  return around(views, gaps.indexOf(Math.max(...gaps)));
}

/** The search for a view is slow, and there are only 32 upright solids. */
const uprightViews = new Map<string, View>();

function viewOf(solid: Solid): View {
  const name = [solid.solid, solid.sides, solid.height].join();
  const upright = uprightViews.get(name) ?? clearestView(solid);
  uprightViews.set(name, upright);
  return { ...upright, corners: turned(upright.corners, solid.tilt) };
}

function frontFaces({ corners, faces }: View): number[][] {
  return faces.filter((face) => {
    const spot = (i: number): Spot => around(corners, around(face, i));
    const [[ax, ay], [bx, by], [cx, cy]] = [spot(0), spot(1), spot(2)];
    return (bx - ax) * (cy - by) - (by - ay) * (cx - bx) < 0;
  });
}

/** How many of a part can be seen from the front. */
export function countShowing(solid: Solid, part: SolidPart): number {
  const faces = frontFaces(viewOf(solid));
  return { faces: faces.length, edges: edgesOf(faces).length, corners: new Set(faces.flat()).size }[part];
}

/** Hidden edges are dashed. `sliced` adds the outline of a cut halfway up. */
export function solidFigure(solid: Solid, sliced = false): Figure {
  const view = viewOf(solid);
  const spots = (ring: number[]): Spot[] => ring.map((corner) => around(view.corners, corner));
  const front = frontFaces(view);
  const showing = edgesOf(front).map((edge) => edge.join());
  const marks: Mark[] = front.map((face) => polygon(spots(face), { fill: 'paper', stroke: 'none' }));
  if (sliced) {
    const above = (i: number): number => solid.sides + (solid.solid === 'prism' ? i : 0);
    const cut = upTo(solid.sides).map((i) =>
      along(around(view.corners, i), around(view.corners, above(i)), 0.5),
    );
    marks.push(polygon(cut, { fill: 'third', stroke: 'second' }));
  }
  for (const edge of edgesOf(view.faces)) {
    marks.push(line(spots(edge), showing.includes(edge.join()) ? {} : { dashed: true, stroke: 'first' }));
  }
  const description = say(`figure.${solid.solid}`, { sides: solid.sides });
  return framed(marks, sliced ? say('figure.sliced', { description }) : description);
}
