import type { Message } from '../../../../../text/message.ts';
import { type Figure, label } from '../../../figures/figure.ts';
import { sentences } from '../../common/words.ts';
import { speaker } from '../working/wording.ts';
import { bar, repeated } from './bar.ts';

interface Row {
  top: number;
  bottom: number;
  /** Written before the bar. */
  name?: Message;
  /** Set where this row's whole is smaller than the others'. */
  small?: boolean;
}

const WIDTH = 139;
const NAME_WIDTH = 22;
const PITCH = 22;
const HEIGHT = 17;
const WHOLE_GAP = 3;
const SMALL_SHARE = 0.6;

const say = speaker('fractions.figure');

/** Up to five fractions as bars that start in line, so that their lengths can be compared. */
export function fractionWall(rows: readonly Row[]): Figure {
  const left = rows.some(({ name }) => name) ? NAME_WIDTH : 1;
  const wholes = Math.max(1, ...rows.map(({ top, bottom }) => Math.ceil(top / bottom)));
  const pitch = (WIDTH - left + WHOLE_GAP) / wholes;
  const marks = rows.flatMap(({ top, bottom, name, small }, row) => {
    const y = 2.5 + row * PITCH;
    const width = Math.floor((pitch - WHOLE_GAP) * (small ? SMALL_SHARE : 1));
    const bars = Array.from({ length: wholes }, (_, i) =>
      bar([left + i * pitch, y], width, HEIGHT, bottom, repeated('shaded', top).slice(i * bottom)),
    );
    return [...(name ? [label([left - 4, y + HEIGHT / 2], name, { anchor: 'end' })] : []), ...bars.flat()];
  });
  const description = sentences(
    say(rows.some(({ small }) => small) ? 'uneven-wall' : 'wall'),
    ...rows.map(({ top, bottom, small }, i) => say(small ? 'small-row' : 'row', { row: i + 1, top, bottom })),
  );
  return { width: WIDTH + 1, height: rows.length * PITCH, marks, description };
}
