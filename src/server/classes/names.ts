/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS = new Map(
  Object.entries({
    ß: 'ss',
    æ: 'ae',
    œ: 'oe',
    ø: 'o',
    ł: 'l',
    đ: 'd',
    ð: 'd',
    þ: 'th',
    ı: 'i',
    ħ: 'h',
    ς: 'σ',
  }),
);
const SUFFIX = /^\s*(jr|sr|ii|iii|iv)\.?\s*$/i;

/** The words of a name, the given name first. Rosters often have "Family, Given". */
function wordsOf(name: string): string[] {
  const [first = '', ...rest] = name.split(',').filter((part, index) => index === 0 || !SUFFIX.test(part));
  return [...rest, first].join(' ').match(/\S+/g) ?? [];
}

/** A name with no case, accents, spaces or punctuation, unless that would leave nothing. */
function fold(text: string): string {
  const letters =
    text
      .normalize('NFKD')
      .toLowerCase()
      .match(/[\p{L}\p{N}]/gu) ?? [];
  return letters.map((letter) => PLAIN_LETTERS.get(letter) ?? letter).join('') || text.replace(/\s/g, '');
}

/** The given name and the family name's initial. */
export function shortName(name: string): string {
  const [given = '', ...rest] = wordsOf(name).filter((word, index) => index === 0 || !SUFFIX.test(word));
  const family = name.includes(',') && !SUFFIX.test(name.split(',')[1] ?? '') ? name : rest.at(-1);
  const initial = rest.length > 0 && family?.match(/\p{L}\p{M}*/u)?.[0];
  return initial ? `${given} ${initial}.` : given;
}

/** What a pupil may type: her name as it is written, its first few words, or her given name and the rest in short. */
export function spellingsOf(name: string): string[] {
  const words = wordsOf(name);
  const parts = words.flatMap((word) => word.split('-'));
  const starts = parts.map((_, index) => parts.slice(0, index + 1).join(' '));
  return [name, shortName(name), `${words[0] ?? ''} ${words.slice(1).at(-1) ?? ''}`, ...starts].map(fold);
}

/** What a typed name is compared by. */
export function spellingOf(typed: string): string {
  return fold(wordsOf(typed).join(' '));
}
