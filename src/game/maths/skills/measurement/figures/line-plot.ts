import { type Figure, label, line, type Mark, spotsOf } from '../../../figures/figure.ts';
import { list, mixed } from '../../../numerals.ts';
import { message } from '../../common/words.ts';

export const PLOT_TICKS = 6;
export const TALLEST_STACK = 5;

const PITCH = 23;
const ROW = 11;
const ARM = 3.5;

function cross(x: number, y: number): Mark[] {
  return [ARM, -ARM].map((lean) =>
    line(spotsOf(x - ARM, y - lean, x + ARM, y + lean), { stroke: 'first', weight: 'bold' }),
  );
}

/** An X for each length. `start` is the first tick, and it and the lengths count parts of an inch. */
export function linePlot(start: number, parts: number, lengths: number[]): Figure {
  const stacks = Array.from({ length: PLOT_TICKS }, (_, tick) => ({
    x: 1 + (tick + 0.5) * PITCH,
    name: mixed(start + tick, parts),
    count: lengths.filter((length) => length === start + tick).length,
  }));
  const level = Math.max(...stacks.map(({ count }) => count)) * ROW + 6;
  const width = PLOT_TICKS * PITCH + 2;
  const marks = stacks.flatMap(({ x, name, count }) => [
    line(spotsOf(x, level - 2, x, level + 3)),
    label([x, level + 14], name),
    ...Array.from({ length: count }, (_, row) => cross(x, level - (row + 0.8) * ROW)).flat(),
  ]);
  const axis = line(spotsOf(1, level, width - 1, level));
  const told = stacks.map(({ name, count }) => message('line-plots.figure.stack', { name, count }));
  return {
    width,
    height: level + 37,
    marks: [axis, ...marks, label([width / 2, level + 31], message('line-plots.figure.caption'))],
    description: message('line-plots.figure.plot', { stacks: list(told) }),
  };
}
