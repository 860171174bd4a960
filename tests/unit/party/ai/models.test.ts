import { readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import vocabulary from '../../../../content/models/vocabulary.json' with { type: 'json' };
import { vocabularySchema } from '../../../../src/formats/party/vocabulary.ts';
import { Artist } from '../../../../src/game/party/ai/artist.ts';
import { Guesser } from '../../../../src/game/party/ai/guesser.ts';
import { pictureOf } from '../../../../src/game/party/ai/picture.ts';
import { buildModelPack } from '../../../../tools/model-pack.ts';

const probesOf = (name) => JSON.parse(readFileSync(`tests/fixtures/models/${name}.json`, 'utf8'));
const sizeOf = (name) =>
  ['bin', 'json'].reduce((sum, end) => sum + statSync(`content/models/${name}.${end}`).size, 0);
const farthest = (outputs, expected) =>
  Math.max(...expected.map((figure, i) => Math.abs(figure - outputs[i])));

/** Adds each point in turn, and shows the strokes after each. */
function replay(points, onPoint = () => undefined) {
  const strokes = [];
  for (let i = 0; i < points.length; i += 3) {
    if (points[i + 2]) strokes.push([]);
    strokes[strokes.length - 1].push({ x: points[i], y: points[i + 1] });
    onPoint(strokes);
  }
  return strokes;
}

describe('the shipped models', () => {
  const [guesser, artist] = [new Guesser(buildModelPack('guesser')), new Artist(buildModelPack('artist'))];

  it("give the scores that PyTorch's guesser gave, from the same strokes", () => {
    const probes = probesOf('guesser');
    expect(probes).toHaveLength(6);
    for (const { points, outputs } of probes) {
      const scores = guesser.scores(pictureOf(replay(points)));
      expect(scores).toHaveLength(outputs.length);
      expect(farthest(scores, outputs)).toBeLessThan(0.002);
    }
  });

  it("give the next move that PyTorch's artist gave, after the same strokes", () => {
    const probes = probesOf('artist');
    expect(probes).toHaveLength(6);
    for (const { word, points, outputs } of probes) {
      const hand = artist.handFor(word);
      let mixture = hand([]);
      replay(points, (strokes) => void (mixture = hand(strokes)));
      expect(mixture).toHaveLength(outputs.length);
      expect(farthest(mixture, outputs)).toBeLessThan(0.005);
    }
  });

  it('fit in 700 KB and 1 MB', () => {
    expect(sizeOf('guesser')).toBeLessThanOrEqual(700_000);
    expect(sizeOf('artist')).toBeLessThanOrEqual(1_000_000);
  });

  it('know the words of the vocabulary, and are asked only for fit ones', () => {
    const words = vocabularySchema.parse(vocabulary);
    const drawn = words.filter((word) => word.drawn).map(({ id }) => id);
    expect(words.map(({ id }) => id)).toEqual(guesser.words);
    expect(words).toHaveLength(338);
    expect(drawn.length).toBeGreaterThanOrEqual(40);
    expect(artist.words).toEqual(expect.arrayContaining(drawn));
    expect(words.filter((word) => !word.fit && (word.asked || word.drawn))).toEqual([]);
  });

  it('refuse weights that are cut short', () => {
    const pack = buildModelPack('guesser');
    expect(() => new Guesser({ ...pack, weights: pack.weights.slice(0, -8) })).toThrow('do not fit');
  });
});
