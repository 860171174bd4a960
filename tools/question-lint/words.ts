import { spansOf } from '../../src/game/quiz/rules/markup.ts';

/** Words that carry grammar, not meaning. */
const STOP_WORDS = new Set(
  `a about after again all also an and any are as at be because been before being between both but by can
  cannot could did do does doing each either for from had has have her here his how if in into is it its
  itself just may might more most much must neither no nor not of off on once one only onto or other our out
  over own per same shall she should so some still such than that the their them then there these they this
  those through to too under until up upon very was were what when where whether which while who whose why
  will with within without would yet you your`.split(/\s+/),
);

/** Tried in order, each once: plurals, then verb and adverb endings, then what those leave behind. */
const ENDINGS: [RegExp, string][] = [
  [/(..)ie[sd]$/, '$1y'],
  [/(..[^sui])s$/, '$1'],
  [/(...)ization$/, '$1ize'],
  [/(...[st])ion$/, '$1'],
  [/(....)ly$/, '$1'],
  [/^(.*[aeiouy].*)(?:ing|(?<!e)ed)$/, '$1'],
  [/(...)(?:est|er)$/, '$1'],
  [/(..)e$/, '$1'],
  [/(..a)s$/, '$1'],
  [/(.)([^aeious])\2$/, '$1$2'],
];

/** What the forms of a word have in common: "scales", "scaled" and "scaling" all give "scal". */
export const stem = (word: string): string =>
  ENDINGS.reduce((rest, [ending, replacement]) => rest.replace(ending, replacement), word);

/** A text's words and code, without its formulas. */
export const prose = (text: string): string =>
  spansOf(text)
    .map((span) => (span.kind === 'tex' ? ' ' : span.text))
    .join('');

/** The words that carry a text's meaning, by their stems. */
export function contentWords(text: string): Map<string, string> {
  const words =
    prose(text)
      .toLowerCase()
      .match(/\p{L}{3,}/gu) ?? [];
  return new Map(words.filter((word) => !STOP_WORDS.has(word)).map((word) => [stem(word), word]));
}

/** About how many characters a reader sees: a TeX command shows as one, and braces as none. */
export const shownLength = (text: string): number =>
  spansOf(text)
    .map(({ kind, text }) => (kind === 'tex' ? text.replace(/\\[a-z]+/gi, '.').replace(/[{}^_]/g, '') : text))
    .join('').length;
