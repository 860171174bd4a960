import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { Guesser } from '../../../../src/game/party/ai/guesser.ts';
import { measureAccuracy } from '../../../../tools/doodle/accuracy.ts';
import { shareReplayed } from '../../../../tools/doodle/replay.ts';
import { filesIn, isForTesting, readSamples } from '../../../../tools/doodle/samples.ts';
import { shippedJudge } from '../../../../tools/doodle/shipped.ts';
import { buildModelPack } from '../../../../tools/model-pack.ts';
import { sample } from '../../sample.ts';

const FOLDER = fileURLToPath(new URL('../../../../../shared/doodles/strokes/', import.meta.url));
/** The quick run's few drawings can show only that nothing is broken. */
const SLACK = sample(0.15, 0);

describe.skipIf(!existsSync(FOLDER))('drawings of the test split', () => {
  let found;
  const unseen = () =>
    (found ??= filesIn(FOLDER)
      .filter((_, index) => index % sample(50, 1) === 0)
      .map((file) => readSamples(file).filter(isForTesting).slice(0, sample(8, 40)))
      .flatMap((samples) => (samples.length > 0 ? [[samples[0].word, samples]] : [])));

  it('are named first 77 times in 100, and among three 91 times', () => {
    const { top1, top3 } = measureAccuracy(new Guesser(buildModelPack('guesser')), unseen());
    expect(top1).toBeGreaterThanOrEqual(0.77 - SLACK);
    expect(top3).toBeGreaterThanOrEqual(0.91 - SLACK);
  });

  it('win 85 rounds in 100, replayed stroke by stroke', () => {
    expect(shareReplayed(shippedJudge(), unseen())).toBeGreaterThanOrEqual(0.85 - SLACK);
  });
});
