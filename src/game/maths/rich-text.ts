import type { Part } from '../../text/format.ts';
import type { Lexicon } from './glossary/lexicon.ts';

export interface Words {
  kind: 'words';
  text: string;
}

/** Where the answer goes. */
export interface Slot {
  kind: 'slot';
}

/** Drawn with its top over its bottom. A mixed number's whole stays beside it, on the same line. */
export interface Stacked {
  kind: 'fraction';
  whole?: Words;
  top: Words | Slot;
  bottom: Words | Slot;
}

/** A maths word, as the text spells it, which opens the glossary at `id`. */
export interface TermUse {
  kind: 'term';
  id: string;
  text: string;
}

export type Run = Words | Slot | Stacked | TermUse;

/** Stands for the slot while the text is searched. It is Unicode's own mark for an object within text. */
const SLOT = '\uFFFC';
const NUMBER = String.raw`\d+(?:[,.]\d+)*`;
const HALF = `${NUMBER}|[?${SLOT}]`;
const FRACTION_OR_SLOT = new RegExp(`(?:(${NUMBER}) )?(${HALF})/(${HALF})|${SLOT}`, 'g');

const words = (text: string): Words => ({ kind: 'words', text });
const half = (text: string): Words | Slot => (text === SLOT ? { kind: 'slot' } : words(text));

/**
 * A message's parts, ready to draw. With a lexicon, each maths word is marked where it is first used.
 * To mark a word once across several messages, give them all the same `marked`, which collects the terms' ids.
 */
export function richText(parts: readonly Part[], lexicon?: Lexicon, marked = new Set<string>()): Run[] {
  const text = parts.map((part) => (typeof part === 'string' ? part : SLOT)).join('');
  const runs: Run[] = [];

  function addProse(prose: string): void {
    let done = 0;
    for (const { id, start, end } of lexicon?.find(prose) ?? []) {
      if (marked.has(id)) continue;
      marked.add(id);
      if (start > done) runs.push(words(prose.slice(done, start)));
      runs.push({ kind: 'term', id, text: prose.slice(start, end) });
      done = end;
    }
    if (done < prose.length) runs.push(words(prose.slice(done)));
  }

  let done = 0;
  for (const { 0: found, 1: whole, 2: top, 3: bottom, index } of text.matchAll(FRACTION_OR_SLOT)) {
    addProse(text.slice(done, index));
    if (!top || !bottom) runs.push({ kind: 'slot' });
    else
      runs.push({
        kind: 'fraction',
        ...(whole && { whole: words(whole) }),
        top: half(top),
        bottom: half(bottom),
      });
    done = index + found.length;
  }
  addProse(text.slice(done));
  return runs;
}
