import { clamp } from '../../src/engine/core/numbers.ts';
import { between, nextFloat, type Random } from '../../src/engine/core/random.ts';
import { type Drawing, PEN_WIDTHS, SHEET } from '../../src/formats/party/ink.ts';

type Pen = (random: Random) => number[];

const onPaper = (value: number): number => clamp(Math.round(value), 0, SHEET);
const spread = (random: Random, reach: number): number => (2 * nextFloat(random) - 1) * reach;

function trail(random: Random, steps: number, move: (step: number) => [number, number]): number[] {
  let [x, y] = [between(random, 100, SHEET - 100), between(random, 100, SHEET - 100)];
  return Array.from({ length: steps }, (_, step) => {
    const [dx, dy] = move(step);
    [x, y] = [onPaper(x + dx), onPaper(y + dy)];
    return [x, y];
  }).flat();
}

/** Ways of scribbling. They are written apart from those in training/scribbles.py, which the guesser has seen. */
export const PENS: Record<string, Pen> = {
  'random points': (random) =>
    Array.from({ length: 2 * between(random, 2, 20) }, () => between(random, 0, SHEET)),
  'random walk': (random) =>
    trail(random, between(random, 10, 80), () => [spread(random, 45), spread(random, 45)]),
  'swinging hand': (random) => {
    let [dx, dy] = [0, 0];
    return trail(random, between(random, 30, 200), () => {
      [dx, dy] = [0.9 * dx + spread(random, 9), 0.9 * dy + spread(random, 9)];
      return [dx, dy];
    });
  },
  'round and round': (random) => {
    const [across, down, size] = [
      0.3 + spread(random, 0.1),
      0.3 + spread(random, 0.1),
      between(random, 15, 50),
    ];
    return trail(random, between(random, 40, 200), (step) => [
      size * Math.cos(across * step) + spread(random, 6),
      size * Math.sin(down * step) + spread(random, 6),
    ]);
  },
  'to and fro': (random) => {
    const [dx, dy] = [spread(random, 250), spread(random, 250)];
    return trail(random, between(random, 6, 30), (step) => {
      const way = step % 2 === 0 ? 1 : -1;
      return [way * dx + spread(random, 45), way * dy + spread(random, 45)];
    });
  },
};

/** A scribble of up to six lines at eight moments in its making, as the robot would be shown it. */
export function scribbleStages(random: Random, pen: Pen): Drawing[] {
  const lines = Array.from({ length: between(random, 1, 6) }, () => pen(random));
  const total = lines.flat().length / 2;
  return Array.from({ length: 8 }, (_, stage) => {
    let left = 2 * Math.ceil((total * (stage + 1)) / 8);
    return lines.flatMap((line) => {
      const points = line.slice(0, left);
      left -= points.length;
      return points.length > 0 ? [{ width: PEN_WIDTHS[1], points }] : [];
    });
  });
}
