import { type Figure, label, line, type Mark, spotsOf } from '../../../figures/figure.ts';
import { arc } from '../../../figures/turns.ts';
import { list, numeral, symbol } from '../../../numerals.ts';

const WIDEST = 280;

/** Half an oval, standing on a level. */
function arch(from: number, to: number, level: number, height: number): Mark {
  const radius = (to - from) / 2;
  const spots = arc([from + radius, 0], radius, 180, 0);
  return line(
    spots.map(([x, y]) => [x, level + (y * height) / radius]),
    { stroke: 'first' },
  );
}

/** Equal jumps along a line. With `hideLast`, a question mark stands where the last one lands. */
export function jumps(stops: readonly number[], hideLast: boolean): Figure {
  const level = 17;
  const pitch = Math.min(40, WIDEST / stops.length);
  const names = stops.map((stop, i) => (hideLast && i === stops.length - 1 ? symbol('?') : numeral(stop)));
  const marks = names.flatMap((name, i) => {
    const x = (i + 0.5) * pitch;
    const stop = [line(spotsOf(x, level - 2, x, level + 4)), label([x, level + 11], name, { size: 9 })];
    return i === 0 ? stop : [arch(x - pitch, x, level - 2, 12), ...stop];
  });
  const width = Math.ceil(stops.length * pitch);
  return {
    width,
    height: 35,
    marks: [line(spotsOf(2, level, width - 2, level), { weight: 'bold' }), ...marks],
    description: hideLast
      ? { key: 'algebra.figure.jumps-to-unknown', params: { stops: list(stops.slice(0, -1)) } }
      : { key: 'algebra.figure.jumps', params: { stops: list(stops) } },
  };
}

/** A number's factors in order, with an arch joining each pair. The middle factor of a square has a small loop. */
export function factorRainbow(factors: readonly number[]): Figure {
  const pitch = 20;
  const pairs = Math.ceil(factors.length / 2);
  const level = pairs * 7 + 3;
  const marks = factors.flatMap((factor, i) => {
    const [x, partner] = [(i + 0.5) * pitch, (factors.length - i - 0.5) * pitch];
    const name = label([x, level + 7], numeral(factor), { size: 9 });
    const spread = x === partner ? 4 : 0;
    return i < pairs ? [name, arch(x - spread, partner + spread, level, (pairs - i) * 7)] : [name];
  });
  const description = { key: 'algebra.figure.rainbow', params: { factors: list(factors) } };
  return { width: factors.length * pitch, height: level + 14, marks, description };
}
