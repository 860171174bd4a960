import { between, chance, pick, type Random, shuffled } from '../../../../engine/core/random.ts';
import type { GridEntry } from '../../../maths/entry.ts';
import type { Spot } from '../../../maths/figures/figure.ts';
import { defineSkill, oneOf, textLike, whole } from '../../../maths/skill.ts';
import { drawUntil, forTier, insist } from '../../../maths/skills/common/draw.ts';
import { gridQuestion } from '../../../maths/skills/geometry/questions/mirror.ts';
import { boundsOf } from '../../../maths/skills/geometry/shapes/plane.ts';
import { nameOf, placed, spanOf, writeSquares } from '../../../maths/skills/geometry/shapes/squares.ts';
import { carve, distinct } from './dealing.ts';
import {
  BASIC_SHAPES,
  cover,
  DEALT,
  DEALT_COUNT,
  faultOf,
  guessPieces,
  MOVE,
  type Piece,
  readMove,
  readShapes,
  respondWithPieces,
  squaresOf,
  without,
  writeDealt,
  writeMove,
} from './pieces.ts';
import { FIRST_MIRRORED_TIER, SEALS } from './seals.ts';
import type { Special } from './special.ts';

const [COLUMNS, ROWS] = [8, 6];
const MIRROR = { across: 'columns', line: COLUMNS / 2 } as const;
/** By tier, the most pieces that the door's own tiling may have. */
const LONGEST_TILING = [4, 6, 4, 6];

interface Tiling {
  dealt: Spot[][];
  pieces: Piece[];
}

const reflected = (squares: readonly Spot[]): Spot[] => squares.map(([x, y]) => [COLUMNS - 1 - x, y]);

/** Cuts three shapes out of a picture and covers the rest. Null if they came out too small or alike. */
function tile(random: Random, squares: readonly Spot[]): Tiling | null {
  const parts: Spot[][] = [];
  while (parts.length < DEALT_COUNT) {
    const left = without(squares, parts.flat());
    const part = left.length > 0 ? carve(random, left, between(random, 3, 5)) : [];
    if (part.length < 3) return null;
    parts.push(part);
  }
  if (distinct(parts).length < DEALT_COUNT) return null;
  const dealt = shuffled(random, parts);
  const cut = dealt.map((part, i): Piece => {
    const { left, top } = boundsOf(part);
    return { shape: BASIC_SHAPES.length + i, corner: [left, top] };
  });
  return { dealt, pieces: [...cut, ...cover(readShapes(writeDealt(dealt)), without(squares, parts.flat()))] };
}

/** Puts a picture in the middle of the grid, or a half against the mirror line, facing either way. */
function lay(random: Random, picture: readonly Spot[], mirrored: boolean): Spot[] {
  const [width, height] = spanOf(picture);
  const left = mirrored ? MIRROR.line - width : Math.floor((COLUMNS - width) / 2);
  const squares = placed(picture, left, Math.ceil((ROWS - height) / 2));
  return chance(random, 0.5) ? reflected(squares) : squares;
}

function gridFor(squares: readonly Spot[], shows: 'outline' | 'half'): GridEntry {
  const grid: GridEntry = { kind: 'grid', columns: COLUMNS, rows: ROWS, given: [] };
  return shows === 'half' ? { ...grid, given: reflected(squares).map(nameOf).sort(), mirror: MIRROR } : grid;
}

const sealPuzzle = defineSkill({
  id: 'seal-puzzle',
  standards: ['4.G.9', '4.G.A.3'],
  prerequisites: [],
  grades: [2, 3, 3.8, 4.5],
  params: {
    picture: oneOf(SEALS.flat().map(({ name }) => name)),
    shows: oneOf(['outline', 'half']),
    dealt: DEALT,
    /** One way to fill the picture. The picture's squares follow from it. */
    tiling: textLike(MOVE),
    most: whole(1, 12),
  },
  draw(random, tier) {
    const { name, squares: picture } = pick(random, forTier(tier, SEALS));
    const mirrored = tier >= FIRST_MIRRORED_TIER;
    const squares = lay(random, picture, mirrored);
    // With this many pieces or fewer, the basic shapes alone cover too little.
    const ceiling = Math.floor((squares.length - 1) / 2);
    const longest = Math.min(ceiling, forTier(tier, LONGEST_TILING));
    const { dealt, pieces } = drawUntil(
      () => tile(random, squares),
      (tiling) => tiling !== null && tiling.pieces.length <= longest,
    ) as Tiling;
    return {
      picture: name,
      shows: mirrored ? ('half' as const) : ('outline' as const),
      dealt: writeDealt(dealt),
      tiling: writeMove(pieces),
      most: Math.min(ceiling, pieces.length + 1),
    };
  },
  pose({ picture, shows, dealt, tiling, most }) {
    const [shapes, pieces] = [readShapes(dealt), readMove(tiling)];
    const squares = squaresOf(shapes, pieces);
    const grid = gridFor(squares, shows);
    insist(!faultOf({ grid, shapes, most, mayOverlap: false }, pieces), 'a tiling that could be laid');
    return gridQuestion(grid, squares, {
      prompt: { key: `shapes.puzzle.${shows}`, params: { picture: { key: `shapes.seal.${picture}` }, most } },
      hint: { key: 'shapes.puzzle.hint' },
      steps: [
        ...(shows === 'half' ? [{ key: 'geometry.mirror.rule' }] : []),
        { key: 'shapes.puzzle.big-first' },
      ],
    });
  },
  mistakes: {
    'slide-for-flip'({ shows, dealt, tiling }) {
      const squares = squaresOf(readShapes(dealt), readMove(tiling));
      const { left, top } = boundsOf(squares);
      return shows === 'half' ? writeSquares(placed(reflected(squares), left, top)) : null;
    },
  },
});

export const DOOR_PUZZLE: Special = {
  skill: sealPuzzle,
  needs: [[], [], ['symmetry'], ['symmetry']],
  respond: respondWithPieces,
  solve: ({ params }) => String(params.tiling),
  guess: guessPieces,
};
