import type { Message } from '../../text/message.ts';
import type { Columns } from './columns.ts';
import { because, excerptOf } from './problems.ts';
import { mayBeThousands, namesSeveral, numberOf, truthOf } from './values.ts';

type Style = NonNullable<Columns['keyStyle']>;

/** A row's key and its options, with an empty one wherever its column is empty. */
export interface Keyed {
  key: string;
  options: string[];
}

const folded = (text: string): string =>
  text.toLowerCase().replace(/\s+/g, ' ').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

const unlabeled = (text: string): string => text.replace(/^\(?[A-J][.):] /i, '');
const LABELED = /^\(?([A-J])(?:[.):]| [-–]) ?(.+)$/i;

const placeOfLetter = (letter: string): number => letter.toUpperCase().charCodeAt(0) - 65;
const valueOf = (text: string): number | null => (mayBeThousands(text) ? null : numberOf(text));

function placeOfText({ key, options }: Keyed): number {
  if (options.includes(key)) return options.indexOf(key);
  const number = valueOf(key);
  const [, letter = '', words] = LABELED.exec(key) ?? [];
  const tests = [
    (option: string) => folded(option) === folded(key),
    (option: string) => number !== null && valueOf(option) === number,
    // "Paris" for the option "B) Paris", or the reverse if Paris is indeed the second.
    (option: string) => option !== '' && unlabeled(option) === key,
    (option: string, place: number) => unlabeled(option) === words && place === placeOfLetter(letter),
    (option: string) => /^[TF]$/i.test(key) && truthOf(option) === /t/i.test(key),
  ];
  const [place = -1, ...others] =
    tests
      .map((test) => options.flatMap((option, at) => (test(option, at) ? [at] : [])))
      .find((places) => places.length > 0) ?? [];
  // The key "co" does not say which of CO and Co it means.
  return others.length > 0 ? -1 : place;
}

/** The option that the key means in each way of reading it that gives one. */
function readingsOf(row: Keyed, firstPlace: number): Map<Style, number> {
  const label = row.key.replace(/^(answer|option|choice)[ _]?/i, '').replace(/^\(|[.)]$/g, '');
  const readings: [Style, number][] = [
    ['text', placeOfText(row)],
    ['letter', /^[A-J]$/i.test(label) ? placeOfLetter(label) : -1],
    ['place', (valueOf(label) ?? -1) - firstPlace],
  ];
  return new Map(readings.filter(([, place]) => row.options[place]));
}

/** Whether the keys are written out before "options" that are only the wrong ones. */
export function keysStandApart(rows: Keyed[], { key, options, keyStyle, firstPlace }: Columns): boolean {
  if (keyStyle || options.length === 0 || options.some((at) => at >= 0 && at < key)) return false;
  const readings = rows.filter((row) => row.key).map((row) => readingsOf(row, firstPlace));
  if (readings.some((found) => found.has('text') || found.has('letter'))) return false;
  return options[0] === -1 || readings.filter(({ size }) => size === 0).length * 2 > readings.length;
}

/**
 * Gives a function that finds a row's right option. The key 2 among the options 2, 3 and 4 can be read in two
 * ways, so the rows that can be read in just one show which the sheet uses.
 */
export function keyFinder(rows: Keyed[], columns: Columns): (row: Keyed) => number | Message {
  const { keyStyle: declared, firstPlace, maker } = columns;
  const votes = { text: 0, letter: 0, place: 0 };
  let [hasZero, hasLast, strays] = [false, false, 0];
  for (const row of rows) {
    const [only, other] = readingsOf(row, firstPlace).keys();
    if (!only && numberOf(row.key) !== null && !namesSeveral(row.key)) strays++;
    if (only && !other) votes[only]++;
    hasZero ||= !only && row.key === '0';
    hasLast ||= only === 'place' && Number(row.key) === row.options.filter(Boolean).length;
  }

  const countsFromZero = hasZero && !hasLast && !maker && votes.text <= votes.place / 2;
  // Where many numbers are no place, those that happen to be one are not meant as one either.
  const arePlaces = votes.text <= votes.place && (strays < 2 || strays * 2 < votes.place);

  return (row) => {
    const readings = readingsOf(row, firstPlace);
    const value = excerptOf(row.key);
    const stated = declared ? readings.get(declared) : undefined;
    if (countsFromZero && (readings.has('place') || row.key === '0')) return because('key-from-zero');
    if (stated !== undefined) return stated;
    const [first, ...others] = new Set(readings.values());
    if (first === undefined)
      return namesSeveral(row.key) ? because('several-keys') : because('no-such-key', { value });
    // Among numbers, in a sheet that writes its keys out, a number that is no option is more likely a slip.
    const isNumeric = row.options.every((option) => option === '' || numberOf(option) !== null);
    if (!readings.has('text') && readings.has('place') && isNumeric && !arePlaces)
      return because('no-such-key', { value });
    if (others.length === 0) return first;
    const [used, alsoUsed] = [...readings].filter(([style]) => votes[style] > 0);
    return used && !alsoUsed ? used[1] : because('unclear-key', { value });
  };
}
