/** What stands between a card's two sides, and between one card and the next. */
export interface Separators {
  sides: string;
  cards: string;
}

/** In order of likelihood. */
const SIDES = ['\t', ' = ', ' - ', ' – ', ' — ', ',', ';', ':', '|'];
const CARDS = ['\n', '\n\n', ';', '|'];
const SAMPLE_LENGTH = 50_000;
const CUSTOM_CHOICES = 3;

const count = (text: string, separator: string): number => text.split(separator).length - 1;

/** Quizlet lets a set's owner type any separator. People pick a run of signs, such as `##` or `->`. */
function customIn(sample: string): string[] {
  const runs = new Set(sample.match(/[#@*~|/\\=<>^%$&+:;_-]{2,8}/g));
  const counted = [...runs].slice(0, 50).map((run) => ({ run, times: count(sample, run) }));
  return counted
    .sort((a, b) => b.times - a.times)
    .slice(0, CUSTOM_CHOICES)
    .map(({ run }) => run);
}

/** The separators that the text holds, for the teacher to choose among. */
export function separatorChoices(text: string): Record<keyof Separators, string[]> {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const custom = customIn(sample);
  const held = ([usual = '', ...others]: string[]): string[] => [
    usual,
    ...[...custom, ...others].filter((separator) => sample.includes(separator)),
  ];
  return { sides: held(SIDES), cards: held(CARDS) };
}

/** The share of parts that are cards, with a part that has the separator once counting for most. */
function fit(sample: string, { sides, cards }: Separators): number {
  if (sides.includes(cards) || cards.includes(sides)) return 0;
  const parts = sample
    .split(cards)
    .map((part) => part.trim())
    .filter(Boolean);
  // Punctuation that parts whole paragraphs is prose.
  const isProse = cards === ';' && parts.filter((part) => part.includes('\n')).length * 2 > parts.length;
  const counts = isProse ? [] : parts.map((part) => count(part, sides));
  if (counts.filter(Boolean).length < 2) return 0;
  return counts.reduce((sum, times) => sum + (times === 1 ? 1 : times && 0.7), 0) / counts.length;
}

const LEAST_FIT = 0.65;

/** Null if the text does not seem to be cards. */
export function guessSeparators(text: string): Separators | null {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const choices = separatorChoices(sample);
  // Nobody types a tab inside a card, so tabs settle the matter however many lines the definitions take.
  const hasTabs = /\S ?\t ?\S/.test(sample);
  if (hasTabs && !sample.split('\n').some((line) => count(line.trim(), '\t') > 1))
    return { sides: '\t', cards: '\n' };
  // Of the lone signs that fit equally well, the first in the text ends the term, and the others are punctuation.
  const rank = (sides: string): number => (sides.length > 1 ? -1 : sample.indexOf(sides));
  const likely = [...choices.sides].sort((a, b) => rank(a) - rank(b));
  const pairs = (hasTabs ? ['\t'] : likely).flatMap((sides) =>
    choices.cards.map((cards) => ({ sides, cards })),
  );
  const [best] = pairs.map((pair) => ({ pair, fit: fit(sample, pair) })).sort((a, b) => b.fit - a.fit);
  return best && best.fit >= LEAST_FIT ? best.pair : null;
}
