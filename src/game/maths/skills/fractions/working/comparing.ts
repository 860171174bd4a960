import type { Message } from '../../../../../text/message.ts';
import { fraction } from '../../../numerals.ts';
import { commonMultiple } from '../../common/factors.ts';
import { type Sign, signOf, SIGNS } from '../../common/signs.ts';
import { speaker } from './wording.ts';

export interface Pair {
  leftTop: number;
  leftBottom: number;
  rightTop: number;
  rightBottom: number;
}

export function relationOf({ leftTop, leftBottom, rightTop, rightBottom }: Pair): Sign {
  return signOf(leftTop * rightBottom - rightTop * leftBottom);
}

/** The easiest way to compare two fractions that are each below 1. */
export function wayOf(pair: Pair): 'same-bottom' | 'same-top' | 'half' | 'one' | 'rename' {
  const { leftTop, leftBottom, rightTop, rightBottom } = pair;
  if (leftBottom === rightBottom) return 'same-bottom';
  if (leftTop === rightTop) return 'same-top';
  if ((2 * leftTop - leftBottom) * (2 * rightTop - rightBottom) < 0) return 'half';
  return leftBottom - leftTop === 1 && rightBottom - rightTop === 1 ? 'one' : 'rename';
}

/** A hint and the steps for that way, up to but not including the conclusion. */
export function compareWorking(pair: Pair): { hint: Message; steps: Message[] } {
  const { leftTop, leftBottom, rightTop, rightBottom } = pair;
  const sides = [
    { top: leftTop, bottom: leftBottom },
    { top: rightTop, bottom: rightBottom },
  ];
  const say = speaker('compare-fractions');
  const way = wayOf(pair);
  const [fewer, more] = [Math.min(leftBottom, rightBottom), Math.max(leftBottom, rightBottom)];
  const tops = (left: number, right: number): Message =>
    say('step.tops', { left, right, sign: SIGNS[signOf(left - right)] });

  function steps(): Message[] {
    switch (way) {
      case 'same-bottom':
        return [say('step.same-bottom'), tops(leftTop, rightTop)];
      case 'same-top':
        return [say('step.same-top', { top: leftTop }), say('step.smaller-parts', { fewer, more })];
      case 'half':
        return sides.map((side) =>
          say(`step.${signOf(2 * side.top - side.bottom)}-than-half`, { ...side, twice: 2 * side.top }),
        );
      case 'one':
        return [
          ...sides.map((side) => say('step.short-of-one', side)),
          say('step.closer', { more, top: more - 1 }),
        ];
      case 'rename': {
        const common = commonMultiple([leftBottom, rightBottom]);
        const renamed = sides
          .filter(({ bottom }) => bottom !== common)
          .map(({ top, bottom }) =>
            say('step.rename', {
              top,
              bottom,
              times: common / bottom,
              renamed: fraction((top * common) / bottom, common),
            }),
          );
        return [
          say('step.common', { common }),
          ...renamed,
          tops((leftTop * common) / leftBottom, (rightTop * common) / rightBottom),
        ];
      }
    }
  }

  return { hint: say(`hint.${way}`), steps: steps() };
}
