import { box, circle, line, type Mark, type Spot, spotsOf } from '../../../figures/figure.ts';

/** How one part is drawn. Dots and crosses tell the kinds apart without their colours. */
export type Look = 'empty' | 'shaded' | 'dotted' | 'crossed';

const FILLS = { empty: 'paper', shaded: 'first', dotted: 'third', crossed: 'first' } as const;

export function repeated(look: Look, count: number): Look[] {
  return Array.from({ length: count }, () => look);
}

/** One whole in equal parts. Those past the end of `looks` are empty. */
export function bar(
  [x, y]: Spot,
  width: number,
  height: number,
  parts: number,
  looks: readonly Look[],
): Mark[] {
  const pitch = width / parts;
  return Array.from({ length: parts }, (_, i) => {
    const look = looks[i] ?? 'empty';
    const marks = [box([x + i * pitch, y], pitch, height, { fill: FILLS[look] })];
    const [across, down] = [x + (i + 0.5) * pitch, y + height / 2];
    if (look === 'dotted') marks.push(circle([across, down], 1.8, { fill: 'ink', stroke: 'none' }));
    if (look !== 'crossed') return marks;
    const reach = Math.min(pitch, height) * 0.3;
    const stroke = (rise: number): Mark =>
      line(spotsOf(across - reach, down - rise, across + reach, down + rise), { weight: 'bold' });
    return [...marks, stroke(reach), stroke(-reach)];
  }).flat();
}
