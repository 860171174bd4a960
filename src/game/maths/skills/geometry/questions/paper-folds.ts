import { upTo } from '../../../../../engine/core/numbers.ts';
import { between } from '../../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../../entry.ts';
import {
  box,
  circle,
  type Figure,
  line,
  type Mark,
  moved,
  type Spot,
  spotsOf,
} from '../../../figures/figure.ts';
import { whole } from '../../../skill.ts';
import { framed, ray } from '../shapes/drawing.ts';
import { ORIGIN } from '../shapes/plane.ts';
import { defineAsk } from './mixed-skill.ts';
import { say } from './words.ts';

interface Folding {
  folds: number;
  holes: number;
  /** 1 if the first fold halves the height. The folds then take turns. */
  level: number;
}

const SHEET = 52;
const ARROW_ROOM = 20;

/** How many times the sheet's width and height go into it after some folds. */
function layersAfter(folds: number, level: number): Spot {
  const levelFolds = Math.floor((folds + level) / 2);
  return [1 << (folds - levelFolds), 1 << levelFolds];
}

function sizeAfter(folds: number, level: number): Spot {
  const [columns, rows] = layersAfter(folds, level);
  return [SHEET / columns, SHEET / rows];
}

/** In a row along the folded sheet's longer side, well clear of its creases. */
function holeSpots({ folds, holes, level }: Folding): Spot[] {
  const [width, height] = sizeAfter(folds, level);
  return upTo(holes)
    .map((i) => (i + 1) / (holes + 1))
    .map((share) => (width > height ? [width * share, height * 0.45] : [width * 0.45, height * share]));
}

const hole = (spot: Spot): Mark => circle(spot, 1.8, { fill: 'ink' });

function stages(folding: Folding): Figure {
  const { folds, holes, level } = folding;
  let left = 0;
  const marks = upTo(folds + 1).flatMap((stage) => {
    const [width, height] = sizeAfter(stage, level);
    const crease =
      (stage + level) % 2
        ? spotsOf(0, height / 2, width, height / 2)
        : spotsOf(width / 2, 0, width / 2, height);
    const over =
      stage === folds
        ? holeSpots(folding).map(hole)
        : [line(crease, { dashed: true }), ...ray([width + 4, height / 2], 0, 12, 4)];
    const drawn = moved([box(ORIGIN, width, height, { fill: 'third' }), ...over], left, -height / 2);
    left += width + ARROW_ROOM;
    return drawn;
  });
  return framed(marks, say('figure.folding', { folds, holes }));
}

function unfolded(folding: Folding): Figure {
  const [columns, rows] = layersAfter(folding.folds, folding.level);
  const [width, height] = sizeAfter(folding.folds, folding.level);
  const marks = upTo(columns * rows).flatMap((part) => {
    const [column, row] = [part % columns, Math.floor(part / columns)];
    const holes = holeSpots(folding).map(([x, y]) =>
      hole([column % 2 ? width - x : x, row % 2 ? height - y : y]),
    );
    return moved(
      [box(ORIGIN, width, height, { fill: 'third', weight: 'thin' }), ...holes],
      column * width,
      row * height,
    );
  });
  return framed(marks, say('figure.unfolded', { parts: columns * rows, holes: folding.holes }));
}

/** How many parts, or how many holes, does a folded sheet have when it is opened? */
export const paper = defineAsk({
  params: { folds: whole(1, 4), holes: whole(0, 3), level: whole(0, 1), story: whole(0, 1) },
  draw(random, tier) {
    const folds = tier === 1 ? between(random, 1, 2) : between(random, 2, tier === 4 ? 4 : 3);
    const holes = between(random, folds === 1 ? 1 : 0, folds === 4 ? 1 : 3);
    return { folds, holes, level: between(random, 0, 1), story: between(random, 0, 1) };
  },
  pose({ story, ...folding }) {
    const { folds, holes } = folding;
    const layers = 1 << folds;
    const numbers = { folds, holes, layers, count: layers * Math.max(1, holes) };
    const doubling = upTo(folds).map((fold) =>
      say('fold.paper.double', { fold: fold + 1, before: 1 << fold, after: 2 << fold }),
    );
    return {
      prompt: say(`fold.paper.${holes ? 'holes' : 'parts'}.${story}`, { folds, holes }),
      figure: stages(folding),
      entry: WHOLE_NUMBER,
      answer: String(numbers.count),
      hint: say('fold.paper.hint'),
      steps: [...doubling, say(holes ? 'fold.paper.holes.so' : 'fold.paper.parts.so', numbers)],
      picture: unfolded(folding),
    };
  },
  mistakes: {
    'each-fold-adds-two': ({ folds, holes }) => 2 * folds * Math.max(1, holes),
    'folded-layers-forgotten': ({ holes }) => (holes > 0 ? holes : null),
  },
});
