import { digitAt, digitsOf, fromDigits, placesOf } from '../places/digits.ts';

/** One column of a written subtraction. */
export interface Column {
  place: number;
  /** What the top holds once all borrowing is done. */
  has: number;
  takes: number;
  /** What it borrowed from: the next digit, or the 40 of 403. Null if it had enough. */
  lender: number | null;
}

/** The ways in which borrowing goes wrong. */
export type Flaw = 'lender-unchanged' | 'stops-at-zero' | 'skips-zero';

export function differenceColumns(top: number, bottom: number, flaw?: Flaw): Column[] {
  const digits = digitsOf(top);
  return placesOf(top).map((place) => {
    const [has = 0, takes] = [digits[place], digitAt(bottom, place)];
    const source = digits.findIndex((digit, at) => at > place && digit > 0);
    if (has >= takes) return { place, has, takes, lender: null };
    const lender = fromDigits(digits.slice(place + 1, source + 1));
    const crossesZero = source > place + 1;
    const pays = flaw !== 'lender-unchanged' && !(flaw === 'stops-at-zero' && crossesZero);
    if (pays) digits[source] = (digits[source] ?? 0) - 1;
    if (flaw === undefined || flaw === 'stops-at-zero') digits.fill(9, place + 1, Math.max(source, 0));
    return { place, has: has + 10, takes, lender };
  });
}

export function borrowCount(top: number, bottom: number): number {
  return differenceColumns(top, bottom).filter(({ lender }) => lender !== null).length;
}

export function borrowsAcrossZero(top: number, bottom: number): boolean {
  return differenceColumns(top, bottom).some(({ lender }) => lender !== null && lender >= 10);
}

/** The answer of a child who borrows with a flaw, or null if it leaves her nothing to take the last digit from. */
export function flawedDifference(top: number, bottom: number, flaw: Flaw): number | null {
  const columns = differenceColumns(top, bottom, flaw);
  if (columns.some(({ lender }) => lender === 0)) return null;
  return fromDigits(columns.map(({ has, takes }) => has - takes));
}
