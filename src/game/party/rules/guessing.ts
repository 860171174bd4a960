import type { Term } from './types.ts';

/** What may come before the word itself, as in "is it a cat?". */
const LEAD_INS = new Set(
  [
    'a an the some is it its that thats this i think maybe looks like',
    'el la los las un una unos unas es son eso esto sera parece yo creo que quiza quizas tal vez',
  ].flatMap((words) => words.split(' ')),
);
/** No one thing has a longer name. */
const MOST_WORDS = 3;
const MOST_LETTERS = 18;
/** Shorter names are one slip away from too much else. */
const ONE_SLIP_FROM = 3;
const TWO_SLIPS_FROM = 7;

function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}'’]/gu, '')
    .toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function withoutLeadIn(words: string[]): string[] {
  const first = words.findIndex((word) => !LEAD_INS.has(word));
  // With nothing but lead-ins, the last is the word, as in "una uña".
  return words.slice(first);
}

/** A name's letters, and those of its regular plurals. The catalogue lists the other plurals as names. */
function spellingsOf(name: string): string[] {
  const letters = withoutLeadIn(wordsOf(name)).join('');
  const spellings = [letters, `${letters}s`];
  if (/([sxzo]|[cs]h)$/.test(letters)) spellings.push(`${letters}es`);
  if (/[^aeiou]y$/.test(letters)) spellings.push(`${letters.slice(0, -1)}ies`);
  return letters === '' ? [] : spellings;
}

function rightNames(term: Term, terms: readonly Term[]): string[] {
  return [term, ...terms.filter(({ group }) => group === term.group)].flatMap(({ names }) => names);
}

/** How many letters must be added, dropped, changed or swapped with a neighbor to make one into the other. */
function slipsBetween(a: string, b: string): number {
  const rows: number[][] = [];
  const cost = (i: number, j: number): number => (i === 0 || j === 0 ? i + j : (rows[i]?.[j] ?? Infinity));
  for (let i = 1; i <= a.length; i++) {
    const row: number[] = (rows[i] = []);
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        cost(i - 1, j) + 1,
        cost(i, j - 1) + 1,
        cost(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? cost(i - 2, j - 2) + 1 : Infinity,
      );
    }
  }
  return cost(a.length, b.length);
}

function isSlipOf(guess: string, name: string): boolean {
  const spellings = spellingsOf(name);
  const length = spellings[0]?.length ?? 0;
  if (length < ONE_SLIP_FROM) return false;
  return spellings.some((spelling) => slipsBetween(guess, spelling) <= (length < TWO_SLIPS_FROM ? 1 : 2));
}

/** `close` is a misspelling, one part of the name, or the name among other words, but never another thing's name. */
export function judge(text: string, term: Term, terms: readonly Term[]): 'right' | 'close' | 'wrong' {
  const all = wordsOf(text);
  const words = withoutLeadIn(all);
  const guess = words.join('');
  // "A n t" begins with no article.
  const isGuess = (name: string): boolean =>
    spellingsOf(name).some((spelling) => spelling === guess || spelling === all.join(''));
  const names = rightNames(term, terms);
  if (names.some(isGuess)) return 'right';
  if (terms.some((other) => other.names.some(isGuess))) return 'wrong';
  const runs = words.flatMap((_, from) => words.map((__, to) => words.slice(from, to + 1).join('')));
  const isAmong = (name: string): boolean => spellingsOf(name).some((spelling) => runs.includes(spelling));
  const isPart = withoutLeadIn(wordsOf(term.names[0] ?? '')).some(
    (part) => part.length >= ONE_SLIP_FROM && isGuess(part),
  );
  return isPart || names.some((name) => isAmong(name) || isSlipOf(guess, name)) ? 'close' : 'wrong';
}

/** Whether the letters of a right answer stand anywhere in the text, as "car" does in "carrot". */
export function holdsWord(text: string, term: Term, terms: readonly Term[]): boolean {
  const letters = wordsOf(text).join('');
  return [term.id, ...rightNames(term, terms)]
    .flatMap(spellingsOf)
    .some((spelling) => letters.includes(spelling));
}

/** Whether the text is too long to name one thing, or names three. Judging it would let a player try many at once. */
export function isList(text: string, terms: readonly Term[]): boolean {
  const words = withoutLeadIn(wordsOf(text));
  const isName = (word: string): boolean =>
    terms.some(({ names }) => names.some((name) => spellingsOf(name).includes(word)));
  if (words.length >= MOST_WORDS && words.every(isName)) return true;
  return words.filter((word) => word.length > 1).length > MOST_WORDS || words.join('').length > MOST_LETTERS;
}

/** How many letters each part of the name has. */
export function blanksOf(name: string): number[] {
  return wordsOf(name).map((word) => [...word].length);
}
