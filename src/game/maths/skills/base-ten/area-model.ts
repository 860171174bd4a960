import { sumOf } from '../../../../engine/core/numbers.ts';
import { between, chance } from '../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { added, equation } from '../common/equations.ts';
import { message } from '../common/words.ts';
import { areaFigure } from './figures/area.ts';
import { digitsOf, partsOf, valueAt } from './places/digits.ts';
import { drawDistinct } from './places/draw.ts';
import { times } from './places/wording.ts';

type Wording = Omit<Question, 'entry'>;

function multiply(height: number, width: number): Wording {
  const cells = partsOf(height).flatMap((row) => partsOf(width).map((column) => ({ row, column })));
  const areas = cells.map(({ row, column }) => row * column);
  return {
    prompt: message('area-model.multiply', { height, width }),
    figure: areaFigure(height, width, 'areas'),
    answer: String(height * width),
    hint: message('area-model.hint.multiply'),
    steps: [
      ...cells.map(({ row, column }) => equation(times(row, column), row * column)),
      message('area-model.step.add-areas', { parts: added(areas), answer: height * width }),
    ],
  };
}

function divide(height: number, width: number): Wording {
  const columns = partsOf(width);
  insist(height < 10, 'the divisor has one digit');
  return {
    prompt: message('area-model.divide', { area: height * width, height }),
    figure: areaFigure(height, width, 'widths'),
    answer: String(width),
    hint: message('area-model.hint.divide', { height }),
    steps: [
      ...columns.map((column) => message('area-model.step.width', { area: height * column, height, column })),
      message('area-model.step.add-widths', { parts: added(columns), answer: width }),
    ],
  };
}

/** A product or a quotient, as a rectangle cut at its places. */
export const areaModel = defineSkill({
  id: 'area-model',
  standards: ['4.NBT.B.5', '4.NBT.B.6'],
  prerequisites: ['times-facts', 'division-facts', 'expanded-form', 'ten-times'],
  grades: [3.2, 4.0, 4.4, 4.7],
  params: { kind: oneOf(['multiply', 'divide']), height: whole(2, 99), width: whole(11, 9999) },

  draw(random, tier) {
    if (tier === 1)
      return { kind: 'multiply', height: between(random, 2, 5), width: between(random, 11, 16) } as const;
    if (tier >= 3 && chance(random, tier === 3 ? 0.35 : 0.5)) {
      const sides = drawUntil(
        () => ({
          height: between(random, 3, 9),
          width: drawDistinct(random, between(random, tier - 1, tier)),
        }),
        ({ height, width }) => height * width < 10_000,
      );
      return { kind: 'divide', ...sides } as const;
    }
    if (tier >= 3 && chance(random, tier === 3 ? 0.5 : 0.7)) {
      const height = drawUntil(
        () => drawDistinct(random, 2),
        (drawn) => tier === 4 || drawn < 30,
      );
      return { kind: 'multiply', height, width: drawDistinct(random, 2) } as const;
    }
    const width = drawDistinct(random, tier === 2 ? between(random, 2, 3) : 4);
    return { kind: 'multiply', height: between(random, 3, 9), width } as const;
  },

  pose({ kind, height, width }) {
    insist(partsOf(width).length >= 2 && (height < 10 || width < 100), 'the rectangle has two to four parts');
    return {
      entry: WHOLE_NUMBER,
      workspace: true,
      picture: areaFigure(height, width, 'nothing'),
      ...(kind === 'multiply' ? multiply : divide)(height, width),
    };
  },

  mistakes: {
    'area-parts-lose-zeros': ({ kind, height, width }) =>
      sumOf(digitsOf(width)) * (kind === 'multiply' ? sumOf(digitsOf(height)) : 1),
    'multiplies-first-part-only'({ kind, height, width }) {
      const [first = 0] = partsOf(width);
      return kind === 'multiply' && height < 10 ? height * first + width - first : null;
    },
    'multiplies-matching-places-only': ({ height, width }) =>
      height > 10 ? sumOf([0, 1].map((place) => valueAt(height, place) * valueAt(width, place))) : null,
  },
});
