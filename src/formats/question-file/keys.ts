import type { Message } from '../../text/message.ts';
import type { Columns } from './columns.ts';
import { because, excerptOf } from './problems.ts';
import { namesSeveral, numberOf } from './values.ts';

type Style = NonNullable<Columns['keyStyle']>;

/** A row's key and its options, with an empty one wherever its column is empty. */
export interface Keyed {
  key: string;
  options: string[];
}

const folded = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ');

const unlabeled = (text: string): string => text.replace(/^\(?[A-J][.):] /i, '');

function placeOfText({ key, options }: Keyed): number {
  const number = numberOf(key);
  const tests = [
    (option: string) => option === key,
    (option: string) => folded(option) === folded(key),
    (option: string) => number !== null && numberOf(option) === number,
    // "B) Paris", or "Paris" for an option that is labeled so.
    (option: string) => option !== '' && unlabeled(option) === unlabeled(key),
  ];
  for (const test of tests) {
    const place = options.findIndex(test);
    if (place >= 0) return place;
  }
  return -1;
}

/** The option that the key means in each way of reading it that gives one. */
function readingsOf(row: Keyed): Map<Style, number> {
  const label = row.key.replace(/^(answer|option|choice)[ _]?/i, '').replace(/^\(|[.)]$/g, '');
  const readings: [Style, number][] = [
    ['text', placeOfText(row)],
    ['letter', /^[A-J]$/i.test(label) ? label.toUpperCase().charCodeAt(0) - 65 : -1],
    ['place', (numberOf(label) ?? 0) - 1],
  ];
  return new Map(readings.filter(([, place]) => row.options[place]));
}

/**
 * Gives a function that finds a row's right option. The key 2 among the options 2, 3 and 4 can be read in two
 * ways, so the rows that can be read in just one show which the sheet uses.
 */
export function keyFinder(rows: Keyed[], declared: Columns['keyStyle']): (row: Keyed) => number | Message {
  const votes = { text: 0, letter: 0, place: 0 };
  let [hasZero, hasLast] = [false, false];
  for (const row of rows) {
    const [only, other] = readingsOf(row).keys();
    if (only && !other) votes[only]++;
    hasZero ||= !only && row.key === '0';
    hasLast ||= only === 'place' && Number(row.key) === row.options.filter(Boolean).length;
  }

  return (row) => {
    const readings = readingsOf(row);
    const value = excerptOf(row.key);
    const stated = declared ? readings.get(declared) : undefined;
    if (hasZero && !hasLast && !declared && (readings.has('place') || row.key === '0') && votes.text === 0)
      return because('key-from-zero');
    if (stated !== undefined) return stated;
    const [first, ...others] = new Set(readings.values());
    if (first === undefined)
      return namesSeveral(row.key) ? because('several-keys') : because('no-such-key', { value });
    // Among numbers, in a sheet that writes its keys out, a number that is no option is more likely a slip.
    const isNumeric = row.options.every((option) => option === '' || numberOf(option) !== null);
    if (!readings.has('text') && readings.has('place') && isNumeric && votes.text > votes.place)
      return because('no-such-key', { value });
    if (others.length === 0) return first;
    const [used, alsoUsed] = [...readings].filter(([style]) => votes[style] > 0);
    return used && !alsoUsed ? used[1] : because('unclear-key', { value });
  };
}
