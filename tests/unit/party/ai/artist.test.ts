import { describe, expect, it } from 'vitest';
import vocabulary from '../../../../content/models/vocabulary.json' with { type: 'json' };
import { createRandom, shuffled } from '../../../../src/engine/core/random.ts';
import { drawingSchema } from '../../../../src/formats/party/ink.ts';
import { fairCopy } from '../../../../src/game/party/ai/fair-copy.ts';
import { shippedStudio } from '../../../../tools/doodle/shipped.ts';
import { sample } from '../../sample.ts';

const studio = shippedStudio();
const drawn = vocabulary.filter((word) => word.drawn).map(({ id }) => id);

describe('the artist', () => {
  it.each(shuffled(createRandom(3), drawn).slice(0, sample(2, drawn.length)))(
    'draws a new %s each time, which fits a sheet and which the guesser names',
    (word) => {
      const drawings = Array.from({ length: sample(2, 4) }, (_, seed) => studio.draw(word, 100 + seed));
      expect(new Set(drawings.map((drawing) => JSON.stringify(drawing))).size).toBe(drawings.length);
      for (const drawing of drawings) {
        expect(drawingSchema.safeParse(drawing).success).toBe(true);
        expect(studio.look(drawing, word).right).toBe(true);
      }
    },
  );

  it('draws the same again from the same seed', () => {
    expect(studio.draw(drawn[0], 7)).toEqual(studio.draw(drawn[0], 7));
  });

  it('refuses a word that it has not learned', () => {
    expect(() => studio.draw('rifle', 1)).toThrow('does not know');
  });

  it('rounds gentle turns and keeps corners', () => {
    const through = (...pairs) => fairCopy([pairs.map(([x, y]) => ({ x, y }))])[0].points;
    expect(through([0, 0], [100, 0], [100, 100])).toEqual([48, 48, 552, 48, 552, 552]);
    expect(through([0, 0], [100, 0], [200, 60]).length).toBeGreaterThan(6);
  });
});
