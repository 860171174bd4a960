import { numbersIn } from './check-skills.ts';
import {
  anglesIn,
  areaOf,
  cardSaying,
  cardsWhere,
  cellsOf,
  centerOf,
  countType,
  distinct,
  facesOfRings,
  FLIPS,
  foldsOnItself,
  halvesOf,
  heading,
  length,
  marksOf,
  near,
  nearest,
  outlineOf,
  pairsIn,
  partsOfSolid,
  patternOf,
  range,
  relationByEye,
  rollOver,
  sidesOf,
  TURNS,
} from './geometry-measures.ts';

const POLYGONS = { 3: 'triangle', 4: 'quadrilateral', 5: 'pentagon', 6: 'hexagon' };

function shapeParts({ prompt, figure }) {
  const count = ({ points }) => {
    if (prompt.includes('right angles')) return countType(points, 'right');
    if (!prompt.includes('diagonal')) return anglesIn(points).filter((angle) => angle < 170).length;
    const [dot] = marksOf(figure, 'circle');
    const isSide = ([a, b]) => sidesOf(points).some((side) => side.includes(a) && side.includes(b));
    return pairsIn(points).filter(
      (pair) => !isSide(pair) && (!dot || pair.some((end) => near(end, dot.spot))),
    ).length;
  };
  const [first, second = 0] = marksOf(figure, 'polygon').map(count);
  return first - second;
}

function fitsClue(prompt, points) {
  const sides = sidesOf(points);
  const relations = pairsIn(sides).map((pair) => relationByEye(...pair));
  const parallel = relations.filter((relation) => relation === 'parallel').length;
  const perpendicular = relations.includes('perpendicular');
  const isRhombus =
    sides.length === 4 && sides.every((side) => Math.abs(length(...side) - length(...sides[0])) < 0.1);
  const clues = {
    'a rectangle': countType(points, 'right') === 4,
    'a rhombus': isRhombus,
    'a square': isRhombus && perpendicular,
    'a parallelogram': parallel === 2,
    'a right triangle': sides.length === 3 && perpendicular,
    'exactly one pair': parallel === 1,
    'no perpendicular': parallel > 0 && !perpendicular,
    'no parallel': parallel === 0 && perpendicular,
    'both parallel': parallel > 0 && perpendicular,
    'an obtuse angle': perpendicular && countType(points, 'obtuse') > 0,
  };
  return clues[Object.keys(clues).find((clue) => prompt.includes(clue))];
}

function classifyShapes({ prompt, figure, cards }) {
  if (!figure) {
    const fitting = cardsWhere(cards, (card) => card.figure && fitsClue(prompt, outlineOf(card.figure)));
    return fitting.length > 0 ? fitting : cardSaying(cards, 'none of them');
  }
  const points = outlineOf(figure);
  if (!prompt.includes('triangle')) return cardSaying(cards, POLYGONS[points.length]);
  return cardSaying(
    cards,
    `${['right', 'obtuse'].find((type) => countType(points, type) > 0) ?? 'acute'} triangle`,
  );
}

function solids({ prompt, figure }) {
  const [part] = /faces|edges|corners/.exec(prompt);
  if (!prompt.includes('more')) return partsOfSolid(figure)[part];
  const [first, second] = halvesOf(figure).map((half) => partsOfSolid(half)[part]);
  return first - second;
}

/** Moves the middle of each shaded square of a board, and names the squares where they land. */
function moveOnBoard(board, move) {
  const squares = marksOf(board, 'polygon');
  const texts = marksOf(board, 'text');
  const nameAt = ([x, y]) =>
    texts.find(({ spot }) => Math.abs(spot[0] - x) < 0.1).text +
    texts.find(({ spot }) => Math.abs(spot[1] - y) < 0.1).text;
  return squares
    .filter(({ fill }) => fill === 'first')
    .map(({ points }) => nameAt(move(centerOf(points), length(...points))))
    .join(' ');
}

function flipOnBoard(board) {
  const [[x, y], [endX]] = marksOf(board, 'line')[0].points;
  return moveOnBoard(board, (spot) => (x === endX ? [2 * x - spot[0], spot[1]] : [spot[0], 2 * y - spot[1]]));
}

function symmetry({ figure, board, cards }) {
  if (board) return flipOnBoard(board);
  const points = outlineOf(figure);
  if (cards) {
    const ends = marksOf(figure, 'line')[0].points;
    return cardSaying(cards, foldsOnItself(points, ends[0], heading(...ends)) ? 'yes' : 'no');
  }
  return range(360).filter((halves) => foldsOnItself(points, centerOf(points), halves / 2)).length;
}

function similarFigures({ figure, cards }) {
  if (cards?.[0].figure) {
    const ratios = (points) => {
      const gaps = pairsIn(points)
        .map((pair) => length(...pair))
        .sort((a, b) => b - a);
      return gaps.map((gap) => gap / gaps[0]);
    };
    const wanted = ratios(outlineOf(figure));
    return cardsWhere(cards, (card) =>
      ratios(outlineOf(card.figure)).every((ratio, i) => Math.abs(ratio - wanted[i]) < 0.08),
    );
  }
  const texts = marksOf(figure, 'text').map(({ text }) => text);
  const shapes = marksOf(figure, 'polygon').map(({ points }) => [
    length(points[0], points[1]),
    length(points[0], points.at(-1)),
  ]);
  if (cards) {
    return cardsWhere(cards, ({ label }) => {
      const [short, long] = numbersIn(label).sort((a, b) => a - b);
      return (
        long * texts[1] === short * texts[0] && Math.abs(long / short - shapes[0][0] / shapes[0][1]) < 1e-6
      );
    });
  }
  const unit = shapes[0][0] / texts[0];
  const measured = shapes.flat().map((side) => String(Math.round(side / unit)));
  const labels = texts.filter((text) => !/[AB]/.test(text));
  return labels.every((text, i) => text === '?' || text === measured[i])
    ? measured[labels.indexOf('?')]
    : 'a false label';
}

function congruentMoves({ figure, cards }) {
  const squares = marksOf(figure, 'polygon');
  const gives = (moves, from, to) => moves.some((move) => patternOf(from.map(move)) === patternOf(to));
  const still = (cell) => cell;
  if (cards[0].figure) {
    return cardsWhere(cards, (card) =>
      gives([still, ...TURNS, ...FLIPS], cellsOf(squares), cellsOf(marksOf(card.figure, 'polygon'))),
    );
  }
  const [from, to] = ['first', 'second'].map((tone) =>
    cellsOf(
      squares.filter(({ fill }) => fill === tone),
      squares[0].points[0],
    ),
  );
  // A flip must leave the shape level with where it was, or it would take a slide as well.
  const isLevel = (k) => Math.min(...from.map((cell) => cell[k])) === Math.min(...to.map((cell) => cell[k]));
  const moves = {
    slide: [still],
    turn: TURNS,
    flip: [1, 0].flatMap((k, i) => (isLevel(k) ? [FLIPS[i]] : [])),
  };
  return cardsWhere(cards, ({ label }) => gives(moves[label], from, to));
}

function moveShapes({ prompt, board }) {
  if (prompt.includes('Flip')) return flipOnBoard(board);
  if (prompt.includes('Slide')) {
    const hops = (way) => Number(new RegExp(`(\\d)( squares?)? ${way}`).exec(prompt)?.[1] ?? 0);
    return moveOnBoard(board, ([x, y], side) => [
      x + side * (hops('right') - hops('left')),
      y + side * (hops('down') - hops('up')),
    ]);
  }
  const dot = marksOf(board, 'circle')[0].spot;
  const degrees = prompt.includes('half') ? 180 : prompt.includes('counterclockwise') ? 90 : -90;
  return moveOnBoard(board, (spot) => {
    const way = ((heading(dot, spot) + degrees) * Math.PI) / 180;
    return [dot[0] + length(dot, spot) * Math.cos(way), dot[1] - length(dot, spot) * Math.sin(way)];
  });
}

function readSolid(figure) {
  const { corners, faces } = partsOfSolid(figure);
  return corners === faces ? { sides: corners - 1, top: 0 } : { sides: corners / 2, top: 1 };
}

function cutAndCombine({ prompt, figure, cards }) {
  const polygons = marksOf(figure, 'polygon');
  const lines = marksOf(figure, 'line');
  if (prompt.includes('shaded one')) return areaOf(polygons[0].points) / areaOf(polygons[1].points);
  if (prompt.includes('cubes')) {
    return Math.sqrt(
      ['third', 'paper', 'second'].reduce(
        (product, tone) => product * polygons.filter(({ fill }) => fill === tone).length,
        1,
      ),
    );
  }
  if (prompt.includes('sliced')) {
    const { sides, top } = readSolid(figure);
    const cut = [(1 + top) / 2, 1];
    return facesOfRings(sides, [[1, 0], cut]) + facesOfRings(sides, [cut, [top, 2]]);
  }
  if (prompt.includes('glued')) {
    const [a, b] = halvesOf(figure).map(readSolid);
    return (
      a.sides === b.sides &&
      facesOfRings(a.sides, [
        [a.top, -1],
        [1, 0],
        [b.top, 1],
      ])
    );
  }
  if (cards) {
    const [a, b] = lines[0].points;
    const side = ([x, y]) => Math.sign(Math.round((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])));
    const [few, many] = [-1, 1]
      .map((way) => 2 + polygons[0].points.filter((point) => side(point) === way).length)
      .sort();
    return cardSaying(
      cards,
      few === many ? `two ${POLYGONS[few]}s` : `${POLYGONS[few]} and ${POLYGONS[many]}`,
    );
  }
  const [to, from] = lines.map(({ points }) => centerOf(points));
  const corners = distinct([
    ...polygons[0].points,
    ...polygons[1].points.map(([x, y]) => [x + to[0] - from[0], y + to[1] - from[1]]),
  ]);
  const center = centerOf(corners);
  return anglesIn(corners.sort((a, b) => heading(center, a) - heading(center, b))).filter(
    (angle) => angle < 178,
  ).length;
}

function foldingAndNets({ prompt, figure, cards }) {
  if (!figure)
    return cardsWhere(
      cards,
      (card) => new Set(rollOver(cellsOf(marksOf(card.figure, 'polygon')))).size === 6,
    );
  const faces = marksOf(figure, 'polygon');
  if (prompt.includes('in half')) {
    const sheets = faces.filter(({ fill }) => fill === 'third').map(({ points }) => areaOf(points));
    return (sheets[0] / sheets.at(-1)) * (prompt.includes('hole') ? marksOf(figure, 'circle').length : 1);
  }
  if (!cards) {
    const numbers = faces.map(({ points }) =>
      Number(nearest(marksOf(figure, 'text'), centerOf(points), ({ spot }) => spot).text),
    );
    const rolled = rollOver(cellsOf(faces));
    return numbers[rolled.indexOf(7 - rolled[numbers.indexOf(numbersIn(prompt)[0])])];
  }
  const corners = faces.map(({ points }) => points.length);
  const triangles = corners.filter((count) => count === 3).length;
  const base = { 3: 'triangular', 5: 'pentagonal', 6: 'hexagonal' };
  if (triangles > 2) return cardSaying(cards, `${base[faces.length - 1] ?? 'square'} pyramid`);
  const edges = faces.flatMap(({ points }) => sidesOf(points)).map((side) => length(...side));
  const isCube = faces.length === 6 && Math.max(...edges) - Math.min(...edges) < 0.1;
  return cardSaying(cards, `${base[faces.length - 2] ?? 'rectangular'} prism`, isCube && 'cube');
}

export const SHAPE_SOLVERS = {
  'shape-parts': shapeParts,
  'classify-shapes': classifyShapes,
  solids,
  symmetry,
  'similar-figures': similarFigures,
  'congruent-moves': congruentMoves,
  'move-shapes': moveShapes,
  'cut-and-combine': cutAndCombine,
  'folding-and-nets': foldingAndNets,
};
