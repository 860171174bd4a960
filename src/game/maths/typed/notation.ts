/** How a locale writes numbers. */
export interface Notation {
  /** The mark between groups of digits. Any kind of space is a plain one here. */
  groupMark: string;
  /** The digits in each group before the last: 3 in most places, 2 in India. */
  groupSize: number;
  /** The locale's own digits, from zero to nine. */
  digits: string[];
}

const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FRACTION_GLYPH = /[¼-¾⅐-⅞]/g;
const LOOK_ALIKES: [RegExp, string][] = [
  [/[\u2044\u2215]/g, '/'],
  [/[\u2010-\u2014\u2212]/g, '-'],
  [/[\u3002\u066b]/g, '.'],
  [/\u2019/g, "'"],
  [/\s+/g, ' '],
];

const notations = new Map<string, Notation>();

export function notationOf(locale: string): Notation {
  const known = notations.get(locale);
  if (known) return known;
  const format = new Intl.NumberFormat(locale);
  const parts = format.formatToParts(1_000_000_000);
  const notation = {
    groupMark: plainMarks(parts.find((part) => part.type === 'group')?.value ?? ' '),
    groupSize: [...(parts.filter((part) => part.type === 'integer')[1]?.value ?? '000')].length,
    digits: Array.from({ length: 10 }, (_, digit) => format.format(digit)),
  };
  notations.set(locale, notation);
  return notation;
}

/**
 * Turns what keyboards and input methods produce into plain digits and marks. Normalizing the whole text
 * would not do: it makes 11/2 of 1½, and 32 of 3².
 */
export function plainText(typed: string, notation: Notation): string {
  const spelledOut = typed
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(FRACTION_GLYPH, (glyph) => ` ${glyph.normalize('NFKC')} `);
  return notation.digits
    .reduce((text, digit, value) => text.replaceAll(digit, String(value)), plainMarks(spelledOut))
    .trim();
}

function plainMarks(text: string): string {
  return LOOK_ALIKES.reduce((plain, [pattern, mark]) => plain.replace(pattern, mark), text);
}
