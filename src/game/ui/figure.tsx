import { h, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Markup } from '../../text/markup.ts';
import type { Figure } from '../maths/figures/figure.ts';
import { figureSvg } from '../maths/figures/svg.ts';
import { useServices } from './services.ts';

function toElement({ tag, attributes, children }: Markup): JSX.Element {
  return h(
    tag,
    attributes,
    ...children.map((child) => (typeof child === 'string' ? child : toElement(child))),
  );
}

/** A maths drawing, at one art pixel to its unit unless the style around it sets `--figure-scale`. */
export function FigureView({ figure }: { figure: Figure }): JSX.Element {
  const { text } = useServices();
  const svg = useMemo(() => toElement(figureSvg(figure, text)), [figure]);
  return (
    <span class="figure" style={{ '--units': figure.width }}>
      {svg}
    </span>
  );
}
