import { h, type JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Markup } from '../../text/markup.ts';
import type { Figure } from '../maths/figures/figure.ts';
import { figureSvg } from '../maths/figures/svg.ts';
import { useServices } from './services.ts';

export function toElement({ tag, attributes, children }: Markup): JSX.Element {
  return h(
    tag,
    attributes,
    ...children.map((child) => (typeof child === 'string' ? child : toElement(child))),
  );
}

/** A drawing has room for its English. Longer words are narrowed, to stay inside it and off their neighbors. */
function narrowLabels(drawing: Element, width: number): void {
  const words = [...drawing.querySelectorAll('text')].filter((label) => /\p{L}{2}/u.test(label.textContent));
  for (const label of words) label.removeAttribute('textLength');
  const labels = words.map((label) => {
    const [x, y] = [Number(label.getAttribute('x')), label.getAttribute('y')];
    return { label, box: label.getBBox(), x, y };
  });
  for (const { label, box, x, y } of labels) {
    const anchor = label.getAttribute('text-anchor');
    const toEdge = anchor === 'start' ? width - x : anchor === 'end' ? x : 2 * Math.min(x, width - x);
    const touching = labels.filter(
      (other) =>
        other.label !== label &&
        other.y === y &&
        other.box.x < box.x + box.width &&
        box.x < other.box.x + other.box.width,
    );
    const room = Math.min(toEdge + 2, ...touching.map((other) => Math.abs(other.x - x) - 2));
    if (room <= 0 || box.width <= room) continue;
    label.setAttribute('textLength', String(room));
    label.setAttribute('lengthAdjust', 'spacingAndGlyphs');
  }
}

/** A maths drawing, at one art pixel to its unit. */
export function FigureView({ figure }: { figure: Figure }): JSX.Element {
  const { text } = useServices();
  const svg = useMemo(() => toElement(figureSvg(figure, text)), [figure, text]);
  const drawing = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => void (drawing.current && narrowLabels(drawing.current, figure.width)), [svg]);
  return (
    <span
      ref={drawing}
      class={figure.marks.some(({ kind }) => kind === 'text') ? 'figure' : 'figure wordless'}
      style={{ '--units': figure.width }}
    >
      {svg}
    </span>
  );
}
