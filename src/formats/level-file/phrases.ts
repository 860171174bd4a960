import { wordsOf, type Names } from './names.ts';

/** One member of a list such as "2 sock bats, a chest with 20 coins". */
export interface Phrase<Meaning> {
  /** The name as typed, without its count. */
  typed: string;
  /** Null where none is written, and NaN where what is written is no whole number. */
  count: number | null;
  meaning: Meaning | undefined;
}

const NUMBER_WORDS = [
  ...['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven'],
  ...['twelve', 'thirteen', 'fourteen', 'fifteen', 'sixteen', 'seventeen', 'eighteen', 'nineteen', 'twenty'],
];

/** A comma between digits belongs to a number. */
const SEPARATOR =
  /,(?!\d)|[;:&+/()[\]]|\.(?!\d)|\b(?:and|with|of|then|plus|holding|containing|guarding|guarded by)\b/i;
const COUNT_FIRST = /^([-−]?\d[\d.,]*) ?(?:[x×] |×)?(.*)$/i;
const COUNT_LAST = /^(.*\S) [x×] ?(\d+)$/i;

/** How many pieces of a list one name can span, as "add and subtract" spans two. */
const LONGEST_NAME = 3;

/** A whole number in digits or in a word, or NaN. */
export function wholeNumber(text: string): number {
  if (/^(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.0)?$/.test(text)) return Number(text.replace(/,/g, ''));
  const place = NUMBER_WORDS.indexOf(text.toLowerCase());
  return place < 0 ? NaN : place;
}

function counted(piece: string): { typed: string; count: number | null } {
  const first = COUNT_FIRST.exec(piece);
  if (first) return { count: wholeNumber(first[1] ?? ''), typed: first[2] ?? '' };
  const last = COUNT_LAST.exec(piece);
  if (last) return { count: Number(last[2]), typed: last[1] ?? '' };
  const [word = '', ...rest] = piece.split(' ');
  const count = wholeNumber(word);
  return Number.isNaN(count) ? { count: null, typed: piece } : { count, typed: rest.join(' ') };
}

function piecesOf(text: string): string[] {
  const pieces = text
    .replace(/(\D),/g, '$1, ')
    .split(SEPARATOR)
    .map((piece) => piece.trim())
    .filter((piece) => wordsOf(piece).length > 0);
  // "sock bat (2)" and "coins: 20" come apart at the punctuation, which leaves the count by itself.
  const joined: string[] = [];
  for (const piece of pieces) {
    const before = joined[joined.length - 1];
    const count = /^[x×]? ?(\d+)$/i.exec(piece)?.[1];
    if (count && before && counted(before).count === null) joined[joined.length - 1] = `${count} ${before}`;
    else joined.push(piece);
  }
  return joined;
}

/** Splits a list in plain words into its members, and looks each one up. */
export function phrasesOf<Meaning>(text: string, names: Names<Meaning>): Phrase<Meaning>[] {
  const pieces = piecesOf(text);
  const phrases: Phrase<Meaning>[] = [];
  for (let at = 0, span = 1; at < pieces.length; at += span) {
    for (span = Math.min(LONGEST_NAME, pieces.length - at); ; span--) {
      const whole = pieces.slice(at, at + span).join(' and ');
      // A name may begin with a number word, as "ten times" does.
      const { typed, count } =
        names.find(whole) === undefined ? counted(whole) : { typed: whole, count: null };
      const meaning = names.find(typed);
      if (meaning === undefined && span > 1) continue;
      phrases.push({ typed: typed || whole, count, meaning });
      break;
    }
  }
  return phrases;
}
