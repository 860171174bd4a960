import type { Difficulty } from '../questions.ts';

const DIFFICULTY_WORDS: [Difficulty, RegExp][] = [
  ['easy', /^(1|(very)?easy|beginner|basic|simple|low)$/],
  ['medium', /^(2|medium|med|moderate|intermediate|normal|average)$/],
  ['hard', /^(3|hard|difficult|advanced|challenging|high)$/],
  ['very-hard', /^(4|very(hard|difficult))$/],
  ['expert', /^(5|expert)$/],
];

export function difficultyOf(typed: string): Difficulty | null {
  const word = typed.toLowerCase().replace(/[\s_-]/g, '');
  return DIFFICULTY_WORDS.find(([, pattern]) => pattern.test(word))?.[0] ?? null;
}

export function truthOf(typed: string): boolean | null {
  if (/^(true|wahr|vrai|verdadero|verdadeiro|vero)$/i.test(typed)) return true;
  return /^(false|falsch|faux|falso)$/i.test(typed) ? false : null;
}

/** A number with a decimal point or comma and no grouping, or null. */
export function numberOf(typed: string): number | null {
  const plain = typed.trim().replace('−', '-').replace(',', '.');
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(value) ? value : null;
}

/** Whether a number is like `1,234`, which is over a thousand to some and just over one to others. */
export const mayBeThousands = (typed: string): boolean => /^[+−-]?[1-9]\d{0,2},\d{3}$/.test(typed.trim());

/** The last part of one of Moodle's category paths, in which two slashes stand for a real one. */
export function topicOfCategory(path: string): string | null {
  const parts = path.trim().match(/(?:[^/]+|\/\/){1,1000}/g) ?? [];
  const last = (parts[parts.length - 1] ?? '').replace(/\/\//g, '/').trim();
  return /^(\$\w+\$|top|)$/.test(last) ? null : last;
}

/** Whether a key is like `1,3` or `A and C`, or the `1.3` that a spreadsheet makes of the first. */
export function namesSeveral(key: string): boolean {
  const labels = key.split(/[\s,;.&+/]+/).filter((word) => !/^(and|or|)$/i.test(word));
  return labels.length > 1 && labels.every((label) => /^[1-9a-j]$/i.test(label));
}
