import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { measureAccuracy, unseenOf } from '../../../../tools/doodle/accuracy.ts';
import { wordsIn } from '../../../../tools/doodle/samples.ts';

const row = (word, key, x = 0) =>
  JSON.stringify({
    word,
    key_id: key,
    drawing: [
      [
        [x, 9],
        [0, 9],
      ],
    ],
  });
let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'doodles-'))));
afterEach(() => rmSync(folder, { recursive: true }));

describe('a folder of drawings', () => {
  it('is scored by where the right word ranks, leaving out the scribble and unknown words', () => {
    const chances = [
      [0.3, 0.1, 0.1, 0.1, 0.4],
      [0.2, 0.4, 0.3, 0.1, 0],
      [0.1, 0.4, 0.3, 0.2, 0],
      [0.2, 0.2, 0.2, 0.2, 0.2],
    ];
    const guesser = {
      words: ['ice-cream', 'b', 'c', 'd'],
      chances: ([[{ x }]]) => Float32Array.from(chances[x]),
    };
    const rows = [0, 1, 2, 3].map((x) => row('Ice cream', `k${x}`, x));
    writeFileSync(join(folder, 'ice cream.ndjson.gz'), gzipSync(`\ufeff${rows.join('\r\n')}\r\n\r\n`));
    writeFileSync(join(folder, 'panda.ndjson'), row('panda', '1'));
    expect(measureAccuracy(guesser, wordsIn(folder))).toEqual({
      words: 1,
      top1: 0.25,
      top3: 0.5,
      drawings: 4,
      skipped: ['panda'],
    });
  });

  it('gives only the test split of a file that may have been trained on', () => {
    const rows = Array.from({ length: 2500 }, (_, key) => row('cat', `cs-${key}`));
    writeFileSync(join(folder, 'cat.ndjson'), rows.join('\n'));
    const [[, samples]] = wordsIn(folder);
    // The count that split_of in training/drawings.py gives for these names.
    expect(unseenOf(samples)).toHaveLength(102);
  });

  it('is refused if it has no drawings, and a bad line is named', () => {
    expect(() => [...wordsIn(folder)]).toThrow('has no .ndjson');
    writeFileSync(join(folder, 'cat.ndjson'), `${row('cat', '1')}\n{"word":"cat"}`);
    expect(() => [...wordsIn(folder)]).toThrow('cat.ndjson, line 2,');
  });
});
