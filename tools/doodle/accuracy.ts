import type { Guesser } from '../../src/game/party/ai/guesser.ts';
import { isForTesting, type Sample } from './samples.ts';

const [ENOUGH_FOR_TESTING, MOST_OF_A_WORD] = [50, 200];

export interface Accuracy {
  words: number;
  top1: number;
  top3: number;
  drawings: number;
  /** Words that the guesser was not trained on. */
  skipped: string[];
}

/**
 * A large file may be one that was trained on, so only its test split counts. A file too small to have much of
 * one counts whole, up to a limit that keeps the run to minutes.
 */
export function unseenOf(samples: Sample[]): Sample[] {
  const held = samples.filter(isForTesting);
  return (held.length >= ENOUGH_FOR_TESTING ? held : samples).slice(0, MOST_OF_A_WORD);
}

/** Only the very word counts here, and not one that the game takes as the same. */
export function measureAccuracy(guesser: Guesser, found: Iterable<[string, Sample[]]>): Accuracy {
  const [words, skipped] = [new Set<string>(), new Set<string>()];
  const ranks: number[] = [];
  for (const [word, samples] of found) {
    const output = guesser.words.indexOf(word);
    (output < 0 ? skipped : words).add(word);
    if (output < 0) continue;
    for (const { strokes } of unseenOf(samples)) {
      const chances = guesser.chances(strokes).subarray(0, guesser.words.length);
      ranks.push(chances.filter((chance) => !(chance < (chances[output] ?? 0))).length);
    }
  }
  if (ranks.length === 0) throw new Error('None of these drawings is of a word that the guesser knows.');
  const within = (most: number): number =>
    Number((ranks.filter((rank) => rank <= most).length / ranks.length).toFixed(4));
  return {
    words: words.size,
    top1: within(1),
    top3: within(3),
    drawings: ranks.length,
    skipped: [...skipped],
  };
}
