import { levelMessage, quoted, type Problems } from './problems.ts';

/** Words that join or introduce names, and so never tell two of them apart. */
const SMALL_WORDS = new Set(['a', 'an', 'the', 'and', 'with', 'of']);

export function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** Not grammar: it only has to bring a word and its plural to the same letters. */
function stem(word: string): string {
  return word.replace(/s{0,2}e?s?$/, '').replace(/y$/, 'i');
}

/** What is left of a name without its letter case, spaces, hyphens and plural. */
function essence(name: string): string {
  const words = wordsOf(name).filter((word) => !SMALL_WORDS.has(word));
  return stem(words.join(''));
}

/** An id as people write it. */
export function spoken(id: string): string {
  return id.replace(/-/g, ' ');
}

/** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
function distance(a: string, b: string): number {
  let older: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = (last[j - 1] as number) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? i) + 1 : changed;
      row.push(Math.min(changed, swapped, (last[j] as number) + 1, (row[j - 1] as number) + 1));
    }
    [older, last] = [last, row];
  }
  return last[b.length] as number;
}

/** The names that may stand in one place of a level file, and what each means. */
export class Names<Meaning> {
  private readonly known = new Map<string, { name: string; meaning: Meaning }>();

  constructor(entries: Iterable<readonly [name: string, meaning: Meaning]>) {
    for (const [name, meaning] of entries) this.known.set(essence(name), { name: spoken(name), meaning });
  }

  static of<Id extends string>(ids: readonly Id[]): Names<Id> {
    return new Names(ids.map((id) => [id, id] as const));
  }

  find(typed: string): Meaning | undefined {
    return this.known.get(essence(typed))?.meaning;
  }

  /** The name of which `typed` looks like a misspelling. */
  misspelled(typed: string): string | undefined {
    const wanted = essence(typed);
    let best: string | undefined;
    let least = Math.min(3, Math.ceil(wanted.length / 4)) + 1;
    for (const [letters, { name }] of this.known) {
      if (Math.abs(letters.length - wanted.length) >= least) continue;
      const apart = distance(wanted, letters);
      if (apart < least) [best, least] = [name, apart];
    }
    return best;
  }

  /** The names that share a word with `typed`, as "pot goblin" does with "goblin". */
  private related(typed: string): string[] {
    const stems = new Set(wordsOf(typed).map(stem));
    return [...this.known.values()]
      .map(({ name }) => name)
      .filter((name) => wordsOf(name).some((word) => !SMALL_WORDS.has(word) && stems.has(stem(word))));
  }

  /** Says that `typed` is none of these names, and offers the nearest, or else all the `choices`. */
  reportUnknown(problems: Problems, line: number, code: string, typed: string, choices?: string[]): void {
    const misspelled = problems.overflowing ? '' : this.misspelled(typed);
    const near = misspelled === undefined ? this.related(typed) : [misspelled];
    const offered = near.length > 0 ? near : (choices ?? [...this.known.values()].map(({ name }) => name));
    const advice =
      near.length === 1
        ? levelMessage('did-you-mean', { name: near.join() })
        : levelMessage('choose-from', { choices: offered.map(spoken).join(', ') });
    problems.add(line, code, { typed: quoted(typed), advice });
  }
}
