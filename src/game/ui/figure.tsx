import type { JSX } from 'preact';
import type { Figure } from '../maths/problem.ts';
import { useSay } from './services.ts';

const PITCH = 10;
const BAND_GAP = 5;
/** A narrow array has dots no larger than this many columns would. */
const LEAST_COLUMNS = 7;
/** The room above and to the left of the dots, where their counts are written. */
const MARGIN = { top: 13, left: 19 };

/** Rows of dots. The bands that the worked steps use are set apart, and differ in shape as well as colour. */
export function FigureView({ figure }: { figure: Figure }): JSX.Element {
  const say = useSay();
  const { bands, columns } = figure;
  const topOf = (band: number): number =>
    bands.slice(0, band).reduce((top, rows) => top + rows * PITCH + BAND_GAP, 0);
  const width = columns * PITCH;
  const across = Math.max(width, LEAST_COLUMNS * PITCH);
  const viewBox = [
    (width - across) / 2 - MARGIN.left,
    -MARGIN.top,
    across + MARGIN.left,
    topOf(bands.length) - BAND_GAP + MARGIN.top,
  ];
  return (
    <svg class="figure" role="img" aria-label={say(figure.description)} viewBox={viewBox.join(' ')}>
      <text class="across" x={width / 2} y="-3">
        {say('number', { number: columns })}
      </text>
      {bands.map((rows, band) => (
        <g key={band} class={band % 2 === 1 ? 'odd' : ''} transform={`translate(0 ${topOf(band)})`}>
          {/* Rows that are counted one by one are numbered, and a block of rows has its size. */}
          <text x="-3" y={(rows * PITCH) / 2 + 4}>
            {say('number', { number: bands.length > 2 ? band + 1 : rows })}
          </text>
          {Array.from({ length: rows * columns }, (_, dot) => (
            <rect
              key={dot}
              x={(dot % columns) * PITCH + 1}
              y={Math.floor(dot / columns) * PITCH + 1}
              width="8"
              height="8"
              rx={band % 2 === 1 ? 1.5 : 4}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}
