import { describe, expect, it } from 'vitest';
import { parseGrid } from '../../../tools/art/grid.ts';
import { parseRecipe } from '../../../tools/art/recipe.ts';
import { drawTexture } from '../../../tools/art/texture.ts';
import { sample } from '../sample.ts';
import { nameAt, palette, rowsOf } from './fixtures.ts';

const MASONRY = { kind: 'masonry', colors: ['s3'], joint: 's0', courses: [11, 10], stones: [22, 18, 24] };
const PLANKS = { kind: 'planks', colors: ['w2'], joint: 's0', boards: [16, 16], height: 40, grain: 12 };

const overlay = () => parseGrid('# r = r2; g = g3\nrg', palette);
const draw = (recipe: object) => drawTexture(parseRecipe(JSON.stringify(recipe)), palette, overlay);

describe('textures', () => {
  it.each([{ ...MASONRY, moss: 3, cracks: 2, flecks: 20 }, PLANKS])(
    'of $kind follow their seed',
    (recipe) => {
      expect(draw({ ...recipe, seed: 1 })).toEqual(draw({ ...recipe, seed: 1 }));
      expect(draw({ ...recipe, seed: 1 })).not.toEqual(draw({ ...recipe, seed: 2 }));
    },
  );

  it('tile: a stone that crosses the edge keeps its width', () => {
    for (let seed = 0; seed < sample(30, 500); seed++) {
      const bitmap = draw({ ...MASONRY, seed });
      for (const y of [5, 15]) {
        const joints = Array.from({ length: 64 }, (_, x) => x).filter((x) => nameAt(bitmap, x, y) === 's0');
        const widths = joints.map((x, i) => (joints[i + 1] ?? joints[0] + 64) - x);
        expect(widths.sort()).toEqual([18, 22, 24]);
      }
    }
  });

  it('tile: a joint closes the last course and opens the first board', () => {
    expect(rowsOf(draw({ ...MASONRY, seed: 1 })).at(-1)).toMatch(/^(s0 ?){64}$/);
    for (const row of rowsOf(draw({ ...PLANKS, seed: 1 }))) expect(row).toMatch(/^(s0( w\d){15} ?){2}$/);
  });

  it('wrap overlays round the edges', () => {
    const bitmap = draw({ ...MASONRY, seed: 1, overlays: [{ file: 'a', at: [[63, -1]] }] });
    expect([nameAt(bitmap, 63, 20), nameAt(bitmap, 0, 20)]).toEqual(['r2', 'g3']);
  });

  it('join boulders with seams only where the recipe asks for them', () => {
    const rock = {
      kind: 'rock',
      seed: 1,
      colors: ['s3'],
      joint: 's0',
      height: 24,
      boulders: [3, 2],
      roughness: 0.8,
    };
    const colorsOf = (seams: number) =>
      [
        ...new Set(
          rowsOf(draw({ ...rock, seams, seam: ['y1', 'r1'] }))
            .join(' ')
            .split(' '),
        ),
      ].sort();
    expect(colorsOf(0)).toEqual(['s0', 's2', 's3', 's4']);
    expect(colorsOf(1)).toEqual(['r1', 's3', 's4', 'y1']);
  });
});
