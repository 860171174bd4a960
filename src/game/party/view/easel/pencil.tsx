import type { JSX } from 'preact';
import type { Point } from '../../../../engine/core/grid.ts';
import { SHEET } from '../../../../formats/party/ink.ts';

/** About how far the pencil reaches across and up from its tip. */
const REACH = 90;

/** A pencil on a sketch, with its tip at a point. Near an edge it leans the other way, to stay in sight. */
export function Pencil({ at: { x, y }, lifted }: { at: Point; lifted: boolean }): JSX.Element {
  const lean = `scale(${x > SHEET - REACH ? -1 : 1} ${y < REACH ? -1 : 1}) rotate(-50)`;
  return (
    <g class="sketch-pencil" transform={`translate(${x} ${y}) ${lean} translate(${lifted ? 20 : 0})`}>
      <path d="M0 0l28-13v26z" fill="var(--w5)" />
      <path d="M0 0l10-4.5v9z" fill="var(--s0)" />
      <path d="M28-13h52v26h-52z" fill="var(--y2)" />
      <path d="M30 7h48" stroke="var(--y1)" stroke-width="7" stroke-linecap="butt" />
      <path d="M80-13h9v26h-9z" fill="var(--s6)" />
      <path d="M89-13h8q7 0 7 7v12q0 7-7 7h-8z" fill="var(--r3)" />
    </g>
  );
}
