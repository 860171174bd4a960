import {
  collapseDuplicatesTransformer,
  DataSet,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
  resolveConfusablesTransformer,
  resolveLeetSpeakTransformer,
  toAsciiLowerCaseTransformer,
} from 'obscenity';
import { MOST_GUESS_LENGTH, MOST_NAME_LENGTH } from '../../../formats/party/messages.ts';
import { HARMLESS, TOO_EAGER, UNKIND_PARTS, UNKIND_WORDS } from './unkind-words.ts';

/** Controls, direction marks, half characters and all that is drawn as nothing, the empty Braille cell included. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** No script needs more marks on one letter, and a tower of them covers the lines above. */
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;

const ENDINGS = 'com|net|org|edu|gov|info|xyz|app|io|gg|tv|ly|me|co|uk|us|ru|es|mx';
const LINK = new RegExp(
  `://|\\bwww\\b|\\w\\.(${ENDINGS})\\b|(\\bdot|\\.) ?(com|net|org)\\b|\\w\\.\\w+/|\\w@\\w+\\.\\w`,
  'i',
);
const PHONE_NUMBER = /(\p{Nd}\P{L}*?){7}/u;
const STARRED_OUT = /\p{L}[*#]+\p{L}|\p{L}\*\*/u;
const RUDE_SIGNS = /[🖕🍆💩卐]|kkk|8=+[D>]|(\( ?\. ?\) ?){2}|(^|\D)(69|420|80085)+(?!\d)/iu;
const HARMLESS_WORD = new RegExp(`(^|\\P{L})(${HARMLESS.join('|')})(?!\\p{L})`, 'giu');
/** No listed word is longer. */
const LONGEST_WORD = 16;
/** Only signs that unfold into several letters each, as ㏂ does, make a longer line, and it is slow to search. */
const LONGEST_LINE = 2 * MOST_GUESS_LENGTH;

/** Each letter that the word has once may come twice, and the matcher cuts longer runs down to two. */
const stretchy = (word: string): string =>
  word.replace(/(.)\1*/g, (run, letter: string) => (run.length > 1 ? run : `${letter}[${letter}]`));

const ENGLISH = new DataSet<{ originalWord: string }>()
  .addAll(englishDataset)
  .removePhrasesIf(({ metadata }) => TOO_EAGER.includes(metadata?.originalWord ?? ''));

const MATCHERS = [
  new RegExpMatcher({ ...ENGLISH.build(), ...englishRecommendedTransformers }),
  new RegExpMatcher({
    blacklistedTerms: [
      ...UNKIND_WORDS.map((word) => `|${stretchy(word)}|`),
      ...UNKIND_PARTS.map(stretchy),
    ].map((pattern, id) => ({ id, pattern: parseRawPattern(pattern) })),
    blacklistMatcherTransformers: [
      resolveConfusablesTransformer(),
      resolveLeetSpeakTransformer(),
      toAsciiLowerCaseTransformer(),
      collapseDuplicatesTransformer({ defaultThreshold: 2 }),
    ],
  }),
];

/** One line of at most `most` characters, all of which can be seen. Markup and formulas stay as typed. */
export function tidyText(text: string, most: number): string {
  const seen = text.replace(/[^\S\uFEFF]/gu, ' ').replace(UNSEEN, '');
  const line = seen.normalize('NFC').replace(PILED_MARKS, '$1').replace(/ +/g, ' ');
  return [...line.replace(/^[ \p{M}]+/u, '')].slice(0, most).join('').trim();
}

export function tidyName(text: string): string {
  return tidyText(text, MOST_NAME_LENGTH);
}

/** The same for names that would be taken for each other on the main screen. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.'’\p{Pd}]/gu, '');
}

const unaccented = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '');

/** Whether neighboring pieces, put together, are a listed word from end to end, as "b a d" would be. */
function isSpelledOut(pieces: string[]): boolean {
  return pieces.some((first, from) => {
    let joined = first;
    for (const piece of pieces.slice(from + 1)) {
      joined += piece;
      if (joined.length > LONGEST_WORD) return false;
      const matches = MATCHERS.flatMap((matcher) => matcher.getAllMatches(joined));
      if (matches.some(({ startIndex, endIndex }) => startIndex === 0 && endIndex === joined.length - 1)) {
        return true;
      }
    }
    return false;
  });
}

/** Whether a name or a line of chat may be shown to children: no rude word, insult, link or phone number. */
export function isKind(text: string): boolean {
  const line = tidyText(text, Infinity).normalize('NFKC');
  if (line.length > LONGEST_LINE) return false;
  if ([LINK, PHONE_NUMBER, STARRED_OUT, RUDE_SIGNS].some((pattern) => pattern.test(line))) return false;
  const rest = line.replace(HARMLESS_WORD, '$1ok').replace(/['’]/g, '');
  // Digits, signs and capitals may stand for letters, or may part words, so both readings are tried.
  const readings = [
    unaccented(rest).split(/[^\p{L}\p{N}@$!|]+/u),
    unaccented(rest.replace(/ñ/gi, 'ny').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).split(/\P{L}+/u),
  ].map((pieces) => pieces.filter((piece) => piece !== ''));
  return !readings.some(
    (pieces) => MATCHERS.some((matcher) => matcher.hasMatch(pieces.join(' '))) || isSpelledOut(pieces),
  );
}
