import type { Message } from '../../../text/message.ts';
import type { LineEntry } from '../entry.ts';
import { list } from '../numerals.ts';
import { circle, type Figure, label, line, type Mark, polygon, spotsOf } from './figure.ts';

const WIDTH = 280;
const MARGIN = 22;
const LEVEL = 22;

/** How far across the figure a tick lies. */
export function tickPlace({ ticks }: Pick<LineEntry, 'ticks'>, tick: number): number {
  return MARGIN + ((WIDTH - 2 * MARGIN) * tick) / (ticks.length - 1);
}

/** An evenly ticked line, with a marker over one tick if `marked` is given. */
export function numberLine(
  scale: Pick<LineEntry, 'ticks' | 'labeled'>,
  marked: number | null = null,
): Figure {
  const { ticks, labeled } = scale;
  const marks: Mark[] = [line(spotsOf(MARGIN - 10, LEVEL, WIDTH - MARGIN + 10, LEVEL), { weight: 'bold' })];
  const named: Message[] = [];
  ticks.forEach((name, tick) => {
    const x = tickPlace(scale, tick);
    const reach = labeled.includes(tick) ? 7 : 4;
    marks.push(line(spotsOf(x, LEVEL - reach, x, LEVEL + reach)));
    if (!labeled.includes(tick)) return;
    marks.push(label([x, LEVEL + 19], name, { size: 9 }));
    named.push({ key: 'maths.figure.line-label', params: { name, gaps: tick } });
  });
  let description: Message = {
    key: 'maths.figure.line',
    params: { gaps: ticks.length - 1, labels: list(named) },
  };
  if (marked !== null) {
    const x = tickPlace(scale, marked);
    marks.push(
      polygon(spotsOf(x - 6, 2, x + 6, 2, x, 14), { fill: 'second' }),
      circle([x, LEVEL], 3, { fill: 'second' }),
    );
    description = { key: 'maths.figure.line-marked', params: { line: description, gaps: marked } };
  }
  return { width: WIDTH, height: 54, marks, description };
}
