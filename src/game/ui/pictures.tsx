import type { JSX } from 'preact';
import type { Picture } from '../../formats/class/pictures.ts';
import { DRAWING_SIZE, DRAWINGS, INKS } from './picture-drawings.ts';

function pathOf(rows: string[], ink: string): string {
  const runs = new RegExp(`${ink}+`, 'g');
  const bar = (y: number, { 0: { length }, index }: RegExpMatchArray): string =>
    `M${index} ${y}h${length}v1h-${length}z`;
  return rows.flatMap((row, y) => [...row.matchAll(runs)].map((run) => bar(y, run))).join('');
}

/** One picture of a pupil's password, 1em square, for the screen or for print. With no label it is decoration. */
export function PasswordPicture({ picture, label }: { picture: Picture; label?: string }): JSX.Element {
  return (
    <svg
      class="password-picture"
      width="1em"
      height="1em"
      viewBox={`0 0 ${DRAWING_SIZE} ${DRAWING_SIZE}`}
      shape-rendering="crispEdges"
      data-picture={picture}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      {Object.entries(INKS).map(([ink, fill]) => {
        const path = pathOf(DRAWINGS[picture], ink);
        return path && <path key={ink} d={path} fill={fill} />;
      })}
    </svg>
  );
}
