// A ruler, a protractor and tracing paper, for solving problems from their drawings alone.

export const range = (count) => Array.from({ length: count }, (_, i) => i);
export const length = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const near = (a, b, within = 0.3) => length(a, b) < within;
export const heading = (a, b) => ((Math.atan2(a[1] - b[1], b[0] - a[0]) * 180) / Math.PI + 360) % 360;
export const marksOf = (figure, kind) => figure.marks.filter((mark) => mark.kind === kind);
export const outlineOf = (figure) => marksOf(figure, 'polygon')[0].points;
export const sidesOf = (points) => points.map((point, i) => [point, points[(i + 1) % points.length]]);
export const centerOf = (points) =>
  [0, 1].map((k) => points.reduce((sum, p) => sum + p[k], 0) / points.length);
export const areaOf = (points) =>
  Math.abs(sidesOf(points).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0)) / 2;
export const nearest = (items, spot, spotOf) =>
  [...items].sort((a, b) => length(spotOf(a), spot) - length(spotOf(b), spot))[0];
export const distinct = (spots) =>
  spots.filter((spot, i) => spots.findIndex((other) => near(spot, other)) === i);

/** The angle at a vertex, up to 180 degrees. */
export function angleAt(vertex, a, b) {
  const apart = Math.abs(heading(vertex, a) - heading(vertex, b));
  return Math.round(Math.min(apart, 360 - apart));
}

export const anglesIn = (points) =>
  points.map((point, i) => angleAt(point, points.at(i - 1), points[(i + 1) % points.length]));

/** Throws on an angle that a child could not tell from a right angle by eye. */
export function typeByEye(angle) {
  if (angle !== 90 && Math.abs(angle - 90) < 15)
    throw new Error(`${angle} degrees looks like a right angle.`);
  return typeOf(angle);
}

export const typeOf = (angle) =>
  angle < 90 ? 'acute' : angle === 90 ? 'right' : angle < 180 ? 'obtuse' : 'straight';

/** Throws on lines that a child could not tell from parallel or perpendicular ones by eye. */
export function relationByEye(first, second) {
  const apart = Math.round(Math.abs(heading(...first) - heading(...second))) % 180;
  if (apart === 0) return 'parallel';
  if (Math.min(apart, 180 - apart) < 15) throw new Error(`Lines ${apart} degrees apart look parallel.`);
  return typeByEye(apart) === 'right' ? 'perpendicular' : 'neither';
}

/** How far a polyline goes around a center, in degrees. */
export const sweepOf = (center, points) =>
  Math.round(
    points
      .slice(1)
      .reduce(
        (sum, point, i) =>
          sum + Math.abs(((heading(center, point) - heading(center, points[i]) + 540) % 360) - 180),
        0,
      ),
  );

/** Whether folding on the line through a spot, at a heading, puts every corner on a corner. */
export function foldsOnItself(points, [x, y], degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 90), -Math.sin((degrees * Math.PI) / 90)];
  const flip = ([px, py]) => [x + (px - x) * cos + (py - y) * sin, y + (px - x) * sin - (py - y) * cos];
  return points.every((point) => points.some((other) => near(flip(point), other)));
}

/** The marks of the left and right drawings of a pair, which no mark joins. */
export function halvesOf(figure) {
  const xs = (mark) => (mark.points ?? [mark.spot]).map(([x]) => x);
  const drawn = figure.marks
    .filter((mark) => mark.points)
    .sort((a, b) => Math.min(...xs(a)) - Math.min(...xs(b)));
  const edge = drawn.reduce(
    (right, mark) => (Math.min(...xs(mark)) <= right + 1 ? Math.max(right, ...xs(mark)) : right),
    Math.min(...xs(drawn[0])),
  );
  return [true, false].map((isLeft) => ({
    marks: figure.marks.filter((mark) => Math.min(...xs(mark)) <= edge + 1 === isLeft),
  }));
}

/** The columns and rows of some drawn squares, counted from the top left of the figure's first. */
export function cellsOf(squares, origin = squares[0].points[0]) {
  const side = length(...squares[0].points);
  return squares.map(({ points }) => [0, 1].map((k) => Math.round((points[0][k] - origin[k]) / side) + 0));
}

export function patternOf(cells) {
  const least = [0, 1].map((k) => Math.min(...cells.map((cell) => cell[k])));
  return cells
    .map(([x, y]) => `${x - least[0]},${y - least[1]}`)
    .sort()
    .join(' ');
}

export const TURNS = [([x, y]) => [-y, x], ([x, y]) => [-x, -y], ([x, y]) => [y, -x]];
export const FLIPS = [([x, y]) => [-x, y], ([x, y]) => [x, -y], ([x, y]) => [y, x], ([x, y]) => [-y, -x]];

/** Rolls a die over the squares, and gives the face that lands on each. Opposite faces add up to 7. */
export function rollOver(cells) {
  const faces = [];
  const roll = (at, [down, east, south]) => {
    const cell = cells.findIndex((other) => near(other, at));
    if (cell < 0 || faces[cell]) return;
    faces[cell] = down;
    roll([at[0] + 1, at[1]], [east, 7 - down, south]);
    roll([at[0] - 1, at[1]], [7 - east, down, south]);
    roll([at[0], at[1] + 1], [south, east, 7 - down]);
    roll([at[0], at[1] - 1], [7 - south, east, down]);
  };
  roll(cells[0], [1, 2, 3]);
  return faces;
}

/** Counts the drawn edges and their ends. Euler's formula gives the faces. */
export function partsOfSolid(figure) {
  const edges = marksOf(figure, 'line');
  const corners = distinct(edges.flatMap(({ points }) => points)).length;
  return { edges: edges.length, corners, faces: 2 + edges.length - corners };
}

/** The faces of the convex solid through level rings of corners, each given as its radius and height. */
export function facesOfRings(sides, rings) {
  const corners = rings.flatMap(([radius, z]) =>
    range(radius ? sides : 1).map((i) => [
      radius * Math.cos((2 * Math.PI * i) / sides),
      radius * Math.sin((2 * Math.PI * i) / sides),
      z,
    ]),
  );
  const minus = (a, b) => a.map((value, k) => value - b[k]);
  const faces = new Set();
  corners.forEach((a, i) =>
    corners.slice(0, i).forEach((b, j) =>
      corners.slice(0, j).forEach((c) => {
        const [u, v] = [minus(b, a), minus(c, a)];
        const normal = range(3).map((k) => u[(k + 1) % 3] * v[(k + 2) % 3] - u[(k + 2) % 3] * v[(k + 1) % 3]);
        const heights = corners.map((p) =>
          Math.round(1e6 * minus(p, a).reduce((sum, value, k) => sum + value * normal[k], 0)),
        );
        const isOutside = heights.every((h) => h >= 0) || heights.every((h) => h <= 0);
        if (isOutside && heights.some(Boolean)) faces.add(heights.map((h) => h === 0).join());
      }),
    ),
  );
  return faces.size;
}

export const cardsWhere = (cards, fits) => cards.filter(fits).map(({ id }) => id);
export const cardSaying = (cards, ...words) => cardsWhere(cards, ({ label }) => words.includes(label));
export const countType = (points, type) =>
  anglesIn(points).filter((angle) => typeByEye(angle) === type).length;
export const pairsIn = (items) => items.flatMap((item, i) => items.slice(0, i).map((other) => [other, item]));
