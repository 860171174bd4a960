import { upTo } from '../../../../engine/core/numbers.ts';
import { between, type Random, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import type { Spot } from '../../../maths/figures/figure.ts';
import type { Problem, ProblemParams, Question } from '../../../maths/problem.ts';
import { oneOf, whole } from '../../../maths/skill.ts';
import { drawUntil, forTier } from '../../../maths/skills/common/draw.ts';
import { moveShapes } from '../../../maths/skills/geometry/move-shapes.ts';
import { drawMirrored, MIRRORED } from '../../../maths/skills/geometry/questions/mirror.ts';
import { defineAsk, mixedSkill } from '../../../maths/skills/geometry/questions/mixed-skill.ts';
import {
  growShape,
  placed,
  posed,
  readSquares,
  responseOn,
  slid,
  SQUARES,
  writeSquares,
} from '../../../maths/skills/geometry/shapes/squares.ts';
import { carve, distinct } from './dealing.ts';
import {
  cover,
  DEALT,
  DEALT_COUNT,
  guessPieces,
  kitOf,
  respondWithPieces,
  writeDealt,
  writeMove,
} from './pieces.ts';
import type { Special } from './special.ts';

// The slides, flips and turns are those of the skill `move-shapes`. This adds the shapes to build them with.

type Ask = 'slide' | 'flip' | 'turn';
type Dealt = ProblemParams & { dealt: string };

/** A bigger figure than this takes more than one piece. */
const BIGGEST_DEALT = 4;
const POSES = 8;

function moveOf(ask: Ask, params: ProblemParams): Problem {
  const own = Object.entries(params).filter(([name]) => name !== 'dealt');
  return moveShapes.build({ ask, ...Object.fromEntries(own) }, 1);
}

/** The lesson's own draw, at a tier of its own. */
function borrow(random: Random, ask: Ask, tier: number): ProblemParams {
  return drawUntil(
    () => moveShapes.draw(random, tier),
    (params) => params.ask === ask,
  );
}

/**
 * Deals a part of the answer that is as big as may be, and the same part lying in other ways. First among those
 * is the way that it lies in the figure, which tempts a child who slides where she should flip or turn.
 */
function withShapes<Move extends ProblemParams>(random: Random, ask: Ask, move: Move): Move & Dealt {
  const image = readSquares(moveOf(ask, move).answer);
  const figure = writeSquares(placed(readSquares(String(move.squares))));
  const part = carve(random, image, BIGGEST_DEALT);
  const poses = shuffled(random, upTo(POSES));
  const unmoved = poses.filter((pose) => writeSquares(posed(image, pose)) === figure);
  let shapes: Spot[][] = distinct([part, ...[...unmoved, ...poses].map((pose) => posed(part, pose))]);
  while (shapes.length < DEALT_COUNT) shapes = distinct([...shapes, growShape(random, BIGGEST_DEALT)]);
  return { ...move, dealt: writeDealt(shuffled(random, shapes.slice(0, DEALT_COUNT))) };
}

function asked(ask: Ask, params: Dealt, prompt: (lessons: Message) => Message): Question {
  const { entry, answer, hint, steps, picture, prompt: lessons } = moveOf(ask, params);
  return { prompt: prompt(lessons), entry, answer, hint, steps, picture };
}

function slipsOf(ask: Ask, ...mistakes: string[]): Record<string, (params: Dealt) => string | null> {
  const slip = (id: string) => (params: Dealt) =>
    moveOf(ask, params).slips.find(({ mistake }) => mistake === id)?.response ?? null;
  return Object.fromEntries(mistakes.map((id) => [id, slip(id)]));
}

/** The lesson's prompt, without its words about filling squares in. */
function shortened({ key, params }: Message): Message {
  return { key: key.replace(/^geometry\.move/, 'shapes'), ...(params && { params }) };
}

const slide = defineAsk({
  params: { squares: SQUARES, across: whole(-6, 6), down: whole(-4, 4), dealt: DEALT },
  draw(random, tier) {
    const { squares, across, down } = borrow(random, 'slide', tier === 1 ? between(random, 1, 2) : 3);
    return withShapes(random, 'slide', {
      squares: String(squares),
      across: Number(across),
      down: Number(down),
    });
  },
  pose: (params) => asked('slide', params, shortened),
  mistakes: {
    ...slipsOf('slide', 'slide-counts-the-gap', 'slide-counts-the-start'),
    'slides-the-wrong-way': (params) =>
      responseOn(
        kitOf({ entry: moveOf('slide', params).entry, params }).grid,
        slid(readSquares(params.squares), -params.across, -params.down),
      ),
  },
});

const flip = defineAsk({
  params: { ...MIRRORED, dealt: DEALT },
  draw(random, tier) {
    const count = between(
      random,
      ...forTier<Spot>(tier - 1, [
        [3, 4],
        [4, 5],
        [5, 6],
      ]),
    );
    return withShapes(random, 'flip', { ...drawMirrored(random, count, Number(tier > 2), tier > 2) });
  },
  pose: (params) => asked('flip', params, () => ({ key: 'shapes.flip' })),
  mistakes: slipsOf('flip', 'slide-for-flip', 'flip-closes-the-gap'),
});

const WAY = oneOf(['clockwise', 'half', 'counterclockwise']);

const turn = defineAsk({
  params: { squares: SQUARES, way: WAY, dealt: DEALT },
  draw(random, tier) {
    const { squares, way } = borrow(random, 'turn', between(random, tier - 1, tier));
    return withShapes(random, 'turn', { squares: String(squares), way: WAY.parse(way) });
  },
  pose: (params) => asked('turn', params, shortened),
  mistakes: slipsOf('turn', 'turns-the-wrong-way', 'slide-for-turn', 'flip-turn-confused'),
});

export const GEOMETRY_ATTACK: Special = {
  skill: mixedSkill({
    id: 'shape-attack',
    standards: ['4.G.7', '4.G.9'],
    prerequisites: [],
    grades: [2, 3.2, 3.9, 4.5],
    asks: { slide, flip, turn },
    mix: [['slide'], ['slide', 'flip'], ['flip', 'flip', 'slide'], ['turn', 'turn', 'flip']],
  }),
  needs: [[], ['symmetry'], ['congruent-moves'], ['move-shapes', 'angle-turns']],
  respond: respondWithPieces,
  solve: (problem) => writeMove(cover(kitOf(problem).shapes, readSquares(problem.answer))),
  guess: guessPieces,
};
