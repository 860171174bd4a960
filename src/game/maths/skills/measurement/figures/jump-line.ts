import type { Message } from '../../../../../text/message.ts';
import {
  circle,
  type Figure,
  label,
  line,
  type Mark,
  polygon,
  type Spot,
  spotsOf,
} from '../../../figures/figure.ts';
import { list } from '../../../numerals.ts';
import { message } from '../../common/words.ts';

export interface Stop {
  value: number;
  name: Message;
}

export interface Jump {
  from: Stop;
  to: Stop;
  name: Message;
}

/** A line from `least` to `most`, with a tick at every `step`. */
export interface Scale {
  least: number;
  most: number;
  step: number;
}

const WIDTH = 280;
const MARGIN = 18;
const LEVEL = 30;
const RISE = 14;
const CURVE = Array.from({ length: 13 }, (_, i) => i / 12);

/** A measuring scale with jumps along it, drawn to scale. Only the places where a jump starts or ends are named. */
export function jumpLine({ least, most, step }: Scale, jumps: Jump[]): Figure {
  const across = (value: number): number =>
    MARGIN + ((WIDTH - 2 * MARGIN) * (value - least)) / (most - least);
  const ticks = Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, i) => {
    const x = across(least + i * step);
    return line(spotsOf(x, LEVEL - 3, x, LEVEL + 3));
  });
  const arcs = jumps.flatMap(({ from, to, name }): Mark[] => {
    const [start, end] = [across(from.value), across(to.value)];
    const [middle, way] = [(start + end) / 2, Math.sign(end - start)];
    const curve = CURVE.map((t): Spot => [start + (end - start) * t, LEVEL - 4 * RISE * t * (1 - t)]);
    const top = LEVEL - RISE;
    const arrow = spotsOf(middle + 3 * way, top, middle - 3 * way, top - 3, middle - 3 * way, top + 3);
    return [line(curve, { stroke: 'first' }), polygon(arrow, { fill: 'first' }), label([middle, 6], name)];
  });
  const stops = [...new Set(jumps.flatMap(({ from, to }) => [from, to]))].flatMap(({ value, name }) => [
    circle([across(value), LEVEL], 2.5, { fill: 'second' }),
    label([across(value), LEVEL + 12], name),
  ]);
  const axis = spotsOf(MARGIN - 8, LEVEL, WIDTH - MARGIN + 8, LEVEL);
  const told = jumps.map(({ from, to, name }) =>
    message('measurement.figure.jump', { from: from.name, to: to.name, name }),
  );
  return {
    width: WIDTH,
    height: LEVEL + 19,
    marks: [line(axis, { weight: 'bold' }), ...ticks, ...arcs, ...stops],
    description: message('measurement.figure.jumps', { jumps: list(told) }),
  };
}
