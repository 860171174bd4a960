import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { neighbour } from '../../../src/input/neighbours.ts';
import { sample } from '../sample.ts';

const DIRECTIONS = ['up', 'down', 'left', 'right'];

/** Each letter of the drawing is a box. Returns the letters visited from `start`. */
function walk(drawing, start, directions) {
  const boxes = new Map();
  drawing.forEach((line, row) =>
    [...line].forEach((letter, column) => {
      const corner = boxes.get(letter) ?? { left: column * 40, top: row * 40 };
      if (letter !== ' ') boxes.set(letter, { ...corner, right: column * 40 + 36, bottom: row * 40 + 36 });
    }),
  );
  const letters = [...boxes.keys()];
  let index = letters.indexOf(start);
  return directions
    .split(' ')
    .map((direction) => letters[(index = neighbour([...boxes.values()], index, direction))])
    .join('');
}

describe('neighbours', () => {
  it('stay in line beside a menu whose rows do not match', () => {
    const drawing = ['11 22 AA', '11 22 AA', '33 44 AA', '33 44 BB', '55 66 BB', '55 66 BB'];
    expect(walk(drawing, '2', 'down down down right down up right')).toBe('462ABA1');
  });

  it('pass through wide and tall keys', () => {
    const drawing = ['123E', '456E', '000D'];
    expect(walk(drawing, '3', 'down down up left left down')).toBe('6054ED');
  });

  it('do not jump over a row that is off to one side', () => {
    expect(walk(['AA  ', '  BB', 'CC  '], 'A', 'down down down up')).toBe('BCAC');
  });

  it('reach every box from every other, however they lie', () => {
    const box = fc
      .tuple(fc.nat(300), fc.nat(300), fc.nat(150), fc.nat(80))
      .map(([left, top, width, height]) => ({ left, top, right: left + width, bottom: top + height }));
    const property = fc.property(fc.array(box, { minLength: 1, maxLength: 10 }), (boxes) => {
      const links = boxes.map((_, index) => DIRECTIONS.map((way) => neighbour(boxes, index, way)));
      boxes.forEach((_, start) => {
        const seen = new Set([start]);
        for (const index of seen) links[index].forEach((next) => seen.add(next));
        expect(seen.size).toBe(boxes.length);
      });
    });
    fc.assert(property, { seed: 1, numRuns: sample(300, 3000) });
  });
});
