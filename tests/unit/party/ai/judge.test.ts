import { describe, expect, it } from 'vitest';
import vocabulary from '../../../../content/models/vocabulary.json' with { type: 'json' };
import { between, createRandom } from '../../../../src/engine/core/random.ts';
import { Judge } from '../../../../src/game/party/ai/judge.ts';
import { applyInk } from '../../../../src/game/party/rules/ink.ts';
import { PENS, scribbleStages } from '../../../../tools/doodle/scribbles.ts';
import { shareWon } from '../../../../tools/doodle/replay.ts';
import { shippedJudge } from '../../../../tools/doodle/shipped.ts';
import { sample } from '../../sample.ts';

const judge = shippedJudge();
const lines = (...all) => all.map((points) => ({ width: 11, points }));
const HOUSE = lines(
  [150, 280, 150, 480, 410, 480, 410, 280, 150, 280],
  [150, 280, 280, 130, 410, 280],
  [250, 480, 250, 380, 310, 380, 310, 480],
);
const mapped = (drawing, change) => drawing.map((line) => ({ ...line, points: line.points.map(change) }));

/** A judge whose network always gives these chances. */
function judgeSeeing(chances) {
  const words = vocabulary.map(({ id }) => id);
  const outputs = Float32Array.from([...words, 'scribble'], (id) => chances[id] ?? 0);
  return new Judge({ words, chances: () => outputs }, vocabulary);
}

describe('what the guesser sees', () => {
  it('names a house, and does not take it for another prompt', () => {
    expect(judge.look(HOUSE, 'house').right).toBe(true);
    expect(judge.look(HOUSE, 'fish')).toMatchObject({
      right: false,
      words: expect.arrayContaining(['house']),
    });
  });

  it('is the same at any size, place and thickness, and in any order of lines', () => {
    const seen = judge.look(HOUSE, null);
    const backward = (points) => points.map((_, i) => points[points.length - 2 - i + 2 * (i % 2)]);
    for (const same of [
      mapped(HOUSE, (value) => value / 5),
      mapped(HOUSE, (value, i) => value / 2 + (i % 2 ? 330 : 7)),
      HOUSE.map((line) => ({ ...line, width: 22 })),
      HOUSE.map((line) => ({ ...line, points: backward(line.points) })).reverse(),
    ])
      expect(judge.look(same, null)).toEqual(seen);
  });

  it('is not put off by a shaky hand', () => {
    const random = createRandom(4);
    const shaky = ({ width, points }) => {
      const dense = [];
      for (let i = 2; i < points.length; i += 2)
        for (let step = 0; step <= 40; step++)
          for (const at of [i, i + 1])
            dense.push(
              Math.round(points[at - 2] + ((points[at] - points[at - 2]) * step) / 40) +
                between(random, -3, 3),
            );
      return { width, points: dense };
    };
    expect(judge.look(HOUSE.map(shaky), 'house').right).toBe(true);
  });

  it('has nothing of what was erased', () => {
    const stray = [10, 20, 590, 60, 20, 70, 580, 10];
    const spoiled = applyInk(HOUSE, { kind: 'line', width: 5, points: stray });
    const mended = applyInk(spoiled, { kind: 'erase', width: 48, points: stray });
    expect(judge.look(spoiled, null)).not.toEqual(judge.look(HOUSE, null));
    expect(judge.look(mended, null)).toEqual(judge.look(HOUSE, null));
  });
});

describe('what the guesser says', () => {
  it('is never an unfit word, however sure it is', () => {
    expect(judgeSeeing({ rifle: 0.9, broom: 0.1 }).look(HOUSE, null).words).toEqual(['broom']);
    expect(judgeSeeing({ pond: 0.9, pool: 0.01 }).look(HOUSE, null).words).toEqual(['pool']);
  });

  it('counts words of one group as each other, and adds up their chances', () => {
    const sight = judgeSeeing({ mug: 0.25, 'coffee-cup': 0.25, bucket: 0.4 }).look(HOUSE, 'cup');
    expect(sight).toEqual({ right: true, words: ['cup', 'bucket'] });
  });

  it('holds the prompt back until it is first and sure', () => {
    expect(judgeSeeing({ cat: 0.4, dog: 0.5 }).look(HOUSE, 'cat')).toEqual({ right: false, words: ['dog'] });
    expect(judgeSeeing({ cat: 0.1 }).look(HOUSE, 'cat')).toEqual({ right: false, words: [] });
    expect(judgeSeeing({ cat: 0.4, scribble: 0.6 }).look(HOUSE, 'cat')).toEqual({ right: false, words: [] });
  });
});

describe('a round without a drawing', () => {
  it('is never won by a blank sheet or a dot', () => {
    const random = createRandom(1);
    const wobble = () => Array.from({ length: 12 }, () => between(random, 300, 308));
    for (const drawing of [
      [],
      lines([300, 300]),
      lines([5, 5, 5, 5]),
      lines(wobble()),
      lines(wobble(), wobble()),
    ])
      expect(judge.look(drawing, null).words).toEqual([]);
  });

  it.each(Object.keys(PENS))('is won by a scribble of the kind "%s" under 1 time in 100', (kind) => {
    const random = createRandom(2);
    const scribbles = Array.from({ length: sample(3, 100) }, () => scribbleStages(random, PENS[kind]));
    expect(shareWon(judge, scribbles)).toBeLessThan(0.01);
  });
});
