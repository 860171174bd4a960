import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, gunzipSync } from 'node:zlib';
import * as z from 'zod/mini';
import type { Stroke } from '../../src/game/party/ai/outline.ts';

/** Of every 100 drawings, as in training/drawings.py. */
const TEST_SHARE = 4;

const numbers = z.array(z.number()).check(z.minLength(1));
const rowSchema = z.object({
  word: z.string(),
  key_id: z.optional(z.union([z.string(), z.number()])),
  /** The raw files have a third list, of times. */
  drawing: z
    .array(z.tuple([numbers, numbers], numbers).check(z.refine(([xs, ys]) => xs.length === ys.length)))
    .check(z.minLength(1)),
});

export interface Sample {
  /** As the vocabulary has it. */
  word: string;
  strokes: Stroke[];
  /** From 0 to 99, by the drawing's name. Training never sees those under 5. */
  lot: number;
}

export const isForTesting = ({ lot }: Sample): boolean => lot < TEST_SHARE;

function sampleOf(line: string, index: number): Sample {
  const { word, key_id: key = index, drawing } = rowSchema.parse(JSON.parse(line));
  return {
    word: word.trim().toLowerCase().replaceAll(' ', '-'),
    strokes: drawing.map(([xs, ys]) => xs.map((x, at) => ({ x, y: ys[at] ?? 0 }))),
    lot: crc32(`${word}/${key}`) % 100,
  };
}

/** A file of Quick, Draw! drawings, plain or gzipped. */
export function readSamples(file: string): Sample[] {
  let place = file;
  try {
    const bytes = readFileSync(file);
    const lines = new TextDecoder().decode(/\.gz$/i.test(file) ? gunzipSync(bytes) : bytes).split(/\r\n?|\n/);
    return lines.flatMap((line, index) => {
      place = `${file}, line ${index + 1},`;
      return line.trim() ? [sampleOf(line, index)] : [];
    });
  } catch (cause) {
    throw new Error(`${place} cannot be read as Quick, Draw! ndjson in UTF-8.`, { cause });
  }
}

export function filesIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => /\.ndjson(\.gz)?$/i.test(name));
  if (names.length === 0) throw new Error(`${folder} has no .ndjson or .ndjson.gz file.`);
  return names.sort().map((name) => join(folder, name));
}

/** Each word's drawings in turn, by their lots, so that the test split comes first. */
export function* wordsIn(folder: string): Generator<[word: string, samples: Sample[]]> {
  for (const file of filesIn(folder)) {
    const samples = readSamples(file).sort((a, b) => a.lot - b.lot);
    for (const word of new Set(samples.map((sample) => sample.word)))
      yield [word, samples.filter((sample) => sample.word === word)];
  }
}
