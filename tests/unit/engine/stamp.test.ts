import { expect, it } from 'vitest';
import { between, chance, createRandom } from '../../../src/engine/core/random.ts';
import { CLEAR } from '../../../src/engine/sprites.ts';
import { Stamp } from '../../../src/engine/stamp.ts';

const WIDTH = 15;
const GROUND = 0xff010203;
/** As the second of a pair, white and the strong blue make a NaN, and the pure blue after a zero makes an infinity. */
const COLORS = Uint32Array.of(0xff000000, 0xffffffff, 0xfff01234, 0xfff00000, 0xffefffff, 0xff123456, 0);

it('writes every solid pixel of a bitmap bit for bit, and nothing else, at odd and even places', () => {
  const random = createRandom(1);
  for (let round = 0; round < 300; round++) {
    const [width, height] = [between(random, 1, 9), between(random, 1, 5)];
    const [left, top] = [between(random, 0, WIDTH - width), between(random, 0, WIDTH - height)];
    const pixels = Uint8Array.from({ length: width * height }, () =>
      chance(random, 0.25) ? CLEAR : between(random, 0, COLORS.length - 1),
    );
    const wanted = new Uint32Array(WIDTH * WIDTH).fill(GROUND);
    const frame = wanted.slice();
    pixels.forEach((color, i) => {
      if (color !== CLEAR) wanted[(top + Math.floor(i / width)) * WIDTH + left + (i % width)] = COLORS[color];
    });
    new Stamp({ width, height, pixels }, COLORS, WIDTH).press(new DataView(frame.buffer), top * WIDTH + left);
    expect(frame).toEqual(wanted);
  }
});
