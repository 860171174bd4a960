import type { Tally } from '../../../formats/class/report.ts';

export const NO_TALLY: Tally = { tries: 0, right: 0 };

export function addToTally({ tries, right }: Tally, isRight: boolean): Tally {
  return { tries: tries + 1, right: right + Number(isRight) };
}

export function sumOf(tallies: readonly Tally[]): Tally {
  return tallies.reduce((a, b) => ({ tries: a.tries + b.tries, right: a.right + b.right }), NO_TALLY);
}
