import { bare } from '../sheet/cells.ts';

const SUFFIX = /^(jr|jnr|sr|snr|ii|iii|iv)\.?$/i;
const NAME_SHAPE = /^\p{L}[\p{L}\p{M}\s.,'’‘`ʻ"“”()·・‐–-]*$/u;
const NO_NAME = /^([\d\s.,:/%#+()*=_?`~|–—-]*|\S+@\S+|#[A-Z/0]+[!?]?|n\/a|null|true|false|[*†]+ ?=.*)$/i;
/** What gradebooks and teachers write among the names. No child is called any of these. */
const LABEL = new RegExp(
  '^(whole class|(class |grand )?(totals?|average|avg|highest|lowest|mean|median|count)( (of )?(students?|pupils?|score))?( \\d+)*|' +
    '(number of )?(students|pupils|boys|girls)( \\d+)?|\\d+ (students|pupils)|' +
    '(due )?date|(max )?points( possible)?|fecha|puntos|datum|punkte|student test|test student|' +
    '(group|table|team|period|room|grade|class|year|section|page) (\\d+\\w?|[a-z])( of \\d+)?|' +
    '(exported|generated|printed|updated|created|last updated|end of|source|notes?|teacher)( .*)?)$',
);
const TITLE =
  /\b(class(es|room)?|roster|list|grade|room|period|school|elementary|academy|homeroom|students|pupils|math|maths|term|semester|year|report|export|sheet|table|attendance)\b|^(mrs?|ms|miss|mx|dr|sep) |\d/;

export const isSuffix = (cell: string): boolean => SUFFIX.test(cell);

/** A cell less the numbering before a name, and the address or id after it. */
export function cleaned(cell: string): string {
  return cell
    .slice(0, 400)
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/[\u200b\u200e\u200f\u2060]/g, '')
    .trim()
    .replace(/^(#?\d+ ?[.):-]? |\d+[.)]|[-*•·–] )\s*(?=\p{L})/u, '')
    .replace(/(\p{L}\.?)( -|,)? ([<(]?[^\s@]+@[^\s@]+|\(#?\d+\)|#?\d{4,})$/u, '$1')
    .normalize('NFC');
}

/** What teachers write after a name: a star, or a remark in brackets or after a dash. */
const ASIDE = /^(.*?[\p{L}\p{M}.]) ?([*†]+|[([][^()[\]]*[)\]]| [-–—] (?:\p{Ll}|\p{Lu}{2}|504).*)$/u;

/** Parts a whole name from a remark after it. After one word a remark stays, as it may tell two Jacks apart. */
export function asideIn(name: string): { name: string; aside?: string } {
  const [, before = '', aside = ''] = ASIDE.exec(name) ?? [];
  const isDouble = aside.startsWith(' ') && before === before.toUpperCase();
  return /[ ,]/.test(before) && !isDouble ? { name: before, aside: aside.trim() } : { name };
}

export const wordsIn = (cell: string): number => cell.split(' ').length;
export const hasNameShape = (cell: string): boolean => NAME_SHAPE.test(cell) && wordsIn(cell) <= 7;

/** Odd names such as `=1+1` pass: only what is plainly something else does not. */
export const isNoName = (cell: string): boolean =>
  NO_NAME.test(cell.replace(/^=(?=\d)/, 'x')) || LABEL.test(bare(cell));

export const isTitle = (cell: string): boolean =>
  TITLE.test(bare(cell)) || /^(#|\/\/)|:/.test(cell) || isNoName(cell);

/** Parts a name at its commas, with any "Jr." taken out from wherever it stood. */
function partsOf(cell: string): { parts: string[]; suffixes: string[] } {
  const suffixes: string[] = [];
  const parts = cell.split(/[,，]/).flatMap((part, at) => {
    const words = part.split(' ').filter(Boolean);
    // "Ii" alone is a family name.
    if ((at > 0 || words.length > 1) && isSuffix(words[words.length - 1] ?? ''))
      suffixes.push(...words.splice(-1));
    return words.join(' ') || [];
  });
  return { parts, suffixes };
}

/** A whole name with the given name first, or null if there is no telling where the family name ends. */
export function wholeName(cell: string, isReversed: boolean): string | null {
  const { parts, suffixes } = partsOf(cell);
  const halves = parts.length === 1 && isReversed ? (parts[0] ?? '').split(' ') : parts;
  return halves.length > 2 ? null : [...halves.reverse(), ...suffixes].join(' ');
}

export function joinedName(cells: string[]): string {
  const split = cells.map(partsOf);
  return [...split.flatMap(({ parts }) => parts), ...split.flatMap(({ suffixes }) => suffixes)].join(' ');
}
