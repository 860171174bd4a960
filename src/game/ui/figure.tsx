import type { JSX } from 'preact';
import type { Figure } from '../maths/problem.ts';
import { useSay } from './services.ts';

const PITCH = 10;
const BAND_GAP = 5;
/** A narrow array has dots no larger than this many columns would. */
const LEAST_COLUMNS = 7;

/** Rows of dots. The bands that the worked steps use are set apart, and differ in shape as well as colour. */
export function FigureView({ figure }: { figure: Figure }): JSX.Element {
  const say = useSay();
  const dots: JSX.Element[] = [];
  let y = 0;
  figure.bands.forEach((rows, band) => {
    for (let row = 0; row < rows; row++, y += PITCH) {
      for (let column = 0; column < figure.columns; column++) {
        const odd = band % 2 === 1;
        dots.push(
          <rect
            class={odd ? 'odd' : ''}
            x={column * PITCH + 1}
            y={y + 1}
            width="8"
            height="8"
            rx={odd ? 1.5 : 4}
          />,
        );
      }
    }
    y += BAND_GAP;
  });
  const [width, height] = [figure.columns * PITCH, y - BAND_GAP];
  const across = Math.max(width, LEAST_COLUMNS * PITCH);
  const viewBox = [(width - across) / 2, 0, across, height].join(' ');
  return (
    <svg class="figure" role="img" aria-label={say(figure.description)} viewBox={viewBox}>
      {dots}
    </svg>
  );
}
