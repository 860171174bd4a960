import { box, type Figure, label, type Mark } from '../../../figures/figure.ts';
import { message } from '../../common/words.ts';
import { brief, measure, type Pair } from '../common/units.ts';

/** Counting one for what is left over. */
export const MOST_BLOCKS = 7;

const WIDTH = 280;
const WIDEST_BLOCK = 60;
const HEIGHT = 16;

/** A block for each big unit, over what it holds in small units, and a sliver to scale for any left over. */
export function unitBar({ big, small, rate }: Pair, count: number, extra = 0): Figure {
  const blocks = count + (extra > 0 ? 1 : 0);
  const block = Math.min(WIDEST_BLOCK, Math.floor(WIDTH / blocks));
  const marks = Array.from({ length: count }, (_, i): Mark[] => [
    box([1 + i * block, 1], block, HEIGHT, { fill: 'third' }),
    box([1 + i * block, 1 + HEIGHT], block, HEIGHT, { fill: 'paper' }),
    label([1 + (i + 0.5) * block, 1 + HEIGHT / 2], brief(1, big)),
    label([1 + (i + 0.5) * block, 1 + HEIGHT * 1.5], brief(rate, small)),
  ]).flat();
  const amounts = { count, big: measure(1, big), small: measure(rate, small) };
  const width = blocks * block + 2;
  if (extra === 0)
    return { width, height: 2 * HEIGHT + 2, marks, description: message('measurement.figure.bar', amounts) };
  const end = 1 + count * block;
  return {
    width,
    height: 3 * HEIGHT,
    marks: [
      ...marks,
      box([end, 1 + HEIGHT], (block * extra) / rate, HEIGHT, { fill: 'second' }),
      label([end, HEIGHT * 2.5 + 1], brief(extra, small), { anchor: 'start' }),
    ],
    description: message('measurement.figure.bar-and-rest', { ...amounts, rest: measure(extra, small) }),
  };
}
