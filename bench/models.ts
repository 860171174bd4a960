import vocabulary from '../content/models/vocabulary.json' with { type: 'json' };
import { shippedStudio } from '../tools/doodle/shipped.ts';
import { percentile, type Table, tenths } from './frames.ts';

function timed<T>(times: number[], work: () => T): T {
  const began = performance.now();
  const result = work();
  times.push(performance.now() - began);
  return result;
}

function rowOf(times: number[]): Record<string, number> {
  const at = (share: number): number => tenths(percentile(times, share));
  return { runs: times.length, 'median ms': at(0.5), 'p95 ms': at(0.95), 'slowest ms': at(1) };
}

/** The artist draws each of its words twice, and the guesser looks at every drawing. Nothing is warmed up. */
export function measureModels(): Table {
  const [loads, drawings, guesses]: [number[], number[], number[]] = [[], [], []];
  const studio = timed(loads, shippedStudio);
  for (const { id } of vocabulary.filter(({ drawn }) => drawn)) {
    for (const seed of [1, 2]) {
      const drawing = timed(drawings, () => studio.draw(id, seed));
      timed(guesses, () => studio.look(drawing, id));
    }
  }
  return { 'loading both': rowOf(loads), 'a guess': rowOf(guesses), 'a drawing, chosen': rowOf(drawings) };
}
