import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Drawing, type Line, PEN_WIDTHS, SHEET } from '../../../../formats/party/ink.ts';
import './sketch.css';

const paths = new WeakMap<Line, string>();

function pathOf(line: Line): string {
  // Browsers differ on whether a path of no length has round ends, so a dot is given a little.
  const path = paths.get(line) ?? `M${line.points.join(' ')}${line.points.length === 2 ? 'h.1' : ''}`;
  paths.set(line, path);
  return path;
}

function Lines({ lines }: { lines: Drawing }): JSX.Element {
  const joined = PEN_WIDTHS.map((width) =>
    lines
      .filter((line) => line.width === width)
      .map(pathOf)
      .join(''),
  );
  return (
    <g>
      {joined.map((path, i) => path && <path key={i} d={path} stroke-width={PEN_WIDTHS[i]} />)}
      {joined[0] && <path class="sketch-hair" d={joined[0]} />}
    </g>
  );
}

interface Props {
  drawing: Drawing;
  /** What a screen reader says. */
  label: string;
  /** Drawn over the lines, in the sheet's units. */
  children?: ComponentChildren;
}

/** A drawing on paper: a square as wide as its parent, sharp at any size. */
export function Sketch({ drawing, label, children }: Props): JSX.Element {
  // The last line is apart from the rest, so that only its own patch is painted again as it grows.
  const lines = useMemo(
    () => (
      <>
        <Lines lines={drawing.slice(0, -1)} />
        <Lines lines={drawing.slice(-1)} />
      </>
    ),
    [drawing],
  );
  return (
    <div class="sketch" role="img" aria-label={label} data-lines={drawing.length}>
      <svg viewBox={`0 0 ${SHEET} ${SHEET}`} aria-hidden="true">
        {lines}
        {children}
      </svg>
    </div>
  );
}
