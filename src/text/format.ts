import type { Catalog, Message } from './message.ts';
import { parseTemplate, type Choice, type Piece } from './template.ts';

/** Words, or a placeholder that the message gave no parameter for and the view fills. */
export type Part = string | { slot: string };

export interface Formatter {
  /** A slot is left as `{name}`, so that a forgotten parameter shows. */
  text(message: Message): string;
  /** Neighboring words are joined, and none is empty. */
  parts(message: Message): Part[];
  has(key: string): boolean;
}

/** A formatter whose catalogue can arrive in parts, so that a game's words come with the game. */
export interface GrowingFormatter extends Formatter {
  add(catalog: Catalog): void;
}

/** How many results a cache holds before it starts again, so that a rising score cannot fill memory. */
const CACHED_NUMBERS = 1000;

export function createFormatter(catalog: Catalog, locale: string): GrowingFormatter {
  const sources = new Map(Object.entries(catalog));
  const templates = new Map<string, Piece[]>();
  // The first use of Intl is a tenth of a slow device's start, and the title has no need of it.
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  const formatNumber = cached((value) => (numbers ??= new Intl.NumberFormat(locale)).format(value));
  const pluralCategory = cached((count) => (plurals ??= new Intl.PluralRules(locale)).select(count));

  function template(key: string): Piece[] {
    const known = templates.get(key);
    if (known) return known;
    const source = sources.get(key);
    if (source === undefined) throw new Error(`There is no message "${key}".`);
    const parsed = parseTemplate(key, source);
    templates.set(key, parsed);
    return parsed;
  }

  function companion({ key, params }: Message, form: string): Message | undefined {
    const name = [key, form].join('#');
    return sources.has(name) ? { key: name, params } : undefined;
  }

  function branch({ kind, name, branches }: Choice, message: Message): Piece[] {
    const value = message.params?.[name];
    let chosen: Piece[] | undefined;
    if (kind === 'gender') {
      const gender = typeof value === 'object' && companion(value, 'gender');
      chosen = gender ? branches.get(text(gender)) : undefined;
    } else if (typeof value === 'number') {
      chosen = branches.get(`=${value}`) ?? branches.get(pluralCategory(value));
    } else throw new Error(`The message "${message.key}" needs a number for "${name}".`);
    return chosen ?? branches.get('other') ?? [];
  }

  function write(pieces: Piece[], message: Message, written: Part[]): Part[] {
    for (const piece of pieces) {
      if (typeof piece === 'string') addWords(written, piece);
      else if (piece.kind !== 'placeholder') write(branch(piece, message), message, written);
      else {
        const value = message.params?.[piece.name];
        if (typeof value === 'string') addWords(written, value);
        else if (typeof value === 'number') addWords(written, formatNumber(value));
        else if (typeof value === 'object') {
          const { key } = (piece.form && companion(value, piece.form)) || value;
          write(template(key), value, written);
        } else written.push({ slot: piece.name });
      }
    }
    return written;
  }

  const parts = (message: Message): Part[] => write(template(message.key), message, []);
  const text = (message: Message): string =>
    parts(message)
      .map((part) => (typeof part === 'string' ? part : `{${part.slot}}`))
      .join('');

  return {
    parts,
    text,
    has: (key) => sources.has(key),
    add(more) {
      for (const [key, source] of Object.entries(more)) sources.set(key, source);
      templates.clear();
    },
  };
}

function addWords(parts: Part[], words: string): void {
  const last = parts[parts.length - 1];
  if (typeof last === 'string') parts[parts.length - 1] = last + words;
  else if (words) parts.push(words);
}

/** Calls into Intl cost far more than a look-up, and a screen shows the same few numbers again and again. */
function cached(compute: (value: number) => string): (value: number) => string {
  const results = new Map<number, string>();
  return (value) => {
    let result = results.get(value);
    if (result === undefined) {
      if (results.size >= CACHED_NUMBERS) results.clear();
      // Adding zero turns -0 into 0: a Map cannot tell them apart, and Intl would write "-0".
      result = compute(value + 0);
      results.set(value, result);
    }
    return result;
  };
}
