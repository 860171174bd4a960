import { sumOf } from '../../../../../engine/core/numbers.ts';
import type { Message } from '../../../../../text/message.ts';
import { fraction, mixed, numeral, wholesAnd, wholesOf } from '../../../numerals.ts';
import { added } from '../../common/equations.ts';
import { speaker } from './wording.ts';

// The steps of each calculation, without the one that states its answer. Amounts are counts of parts.

const step = speaker('fractions.step');

/** A fraction of 1 or more is written again with its wholes. */
function renameSteps(top: number, bottom: number): Message[] {
  return top < bottom ? [] : [step('rename', { top, bottom, renamed: mixed(top, bottom) })];
}

export function sumSteps(tops: readonly number[], bottom: number): Message[] {
  const total = sumOf(tops);
  return [
    step('add-tops', { sum: added(tops.map(numeral)), total }),
    step('keep-bottom', { bottom }),
    ...renameSteps(total, bottom),
  ];
}

export function differenceSteps(first: number, second: number, bottom: number): Message[] {
  return [
    step('subtract-tops', { first, second, left: first - second }),
    step('keep-bottom', { bottom }),
    ...renameSteps(first - second, bottom),
  ];
}

export function productSteps(times: number, top: number, bottom: number): Message[] {
  return [
    step('times-top', { times, top, total: times * top }),
    step('keep-bottom', { bottom }),
    ...renameSteps(times * top, bottom),
  ];
}

export function mixedSumSteps(first: number, second: number, bottom: number): Message[] {
  const [firstWholes, firstRest] = wholesOf(first, bottom);
  const [secondWholes, secondRest] = wholesOf(second, bottom);
  const wholes = firstWholes + secondWholes;
  const top = firstRest + secondRest;
  return [
    firstWholes > 0 && secondWholes > 0
      ? step('add-wholes', { first: firstWholes, second: secondWholes, wholes })
      : step('keep-wholes', { wholes }),
    firstRest > 0 && secondRest > 0
      ? step('add-fractions', { first: firstRest, second: secondRest, top, bottom })
      : step('keep-fraction', { top, bottom }),
    ...(top < bottom
      ? []
      : [step('carry', { top, bottom, renamed: mixed(top, bottom), wholes, more: wholes + 1 })]),
  ];
}

export function mixedDifferenceSteps(first: number, second: number, bottom: number): Message[] {
  const [secondWholes, secondRest] = wholesOf(second, bottom);
  const regroups = first % bottom < secondRest;
  const wholes = Math.floor(first / bottom) - (regroups ? 1 : 0);
  const top = first - wholes * bottom;
  const steps: Message[] = [];
  if (regroups) {
    const after =
      top === bottom && wholes > 0
        ? added([numeral(wholes), fraction(top, bottom)])
        : wholesAnd(wholes, top, bottom);
    steps.push(step('regroup', { bottom, before: mixed(first, bottom), after }));
  }
  steps.push(
    secondRest > 0
      ? step('subtract-fractions', { first: top, second: secondRest, top: top - secondRest, bottom })
      : step('keep-fraction', { top, bottom }),
  );
  if (secondWholes > 0) {
    steps.push(
      step('subtract-wholes', { first: wholes, second: secondWholes, wholes: wholes - secondWholes }),
    );
  } else if (wholes > 0) steps.push(step('keep-wholes', { wholes }));
  return steps;
}
