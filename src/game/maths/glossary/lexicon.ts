import type { Formatter } from '../../../text/format.ts';
import { TERMS } from './terms.ts';

/** Where a term's word stands in some text. */
export interface Match {
  id: string;
  start: number;
  end: number;
}

export interface Lexicon {
  /** Whole words in any letter case, from left to right, and the longest phrase where two start together. */
  find(text: string): Match[];
}

/**
 * Finds the glossary's words in one language. The message `glossary.ID.forms` lists a term's spellings,
 * with `|` between them. A word that also has an everyday sense is listed inside the phrases that show its
 * maths sense, as in `is a [square]`, or else its everyday phrases are listed in `glossary.everyday`.
 */
export function createLexicon(formatter: Formatter): Lexicon {
  const listed = (key: string): string[] => formatter.text({ key }).toLowerCase().split('|');
  const phrases = new Map<string, Match | null>(listed('glossary.everyday').map((phrase) => [phrase, null]));
  for (const id of TERMS) {
    for (const form of listed(`glossary.${id}.forms`)) {
      const [start, end] = form.includes('[') ? [form.indexOf('['), form.indexOf(']') - 1] : [0, form.length];
      phrases.set(form.replace(/[[\]]/g, ''), { id, start, end });
    }
  }
  const longestFirst = [...phrases.keys()]
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[\\^$.*+?(){}]/g, '\\$&'));
  // The second branch steps over any other word, so that no phrase is found inside one.
  const pattern = new RegExp(`(${longestFirst.join('|')})(?!\\p{L})|\\p{L}+`, 'giu');

  return {
    find: (text) =>
      [...text.matchAll(pattern)].flatMap(({ 1: phrase, index }) => {
        const match = phrase && phrases.get(phrase.toLowerCase());
        return match ? [{ id: match.id, start: index + match.start, end: index + match.end }] : [];
      }),
  };
}
