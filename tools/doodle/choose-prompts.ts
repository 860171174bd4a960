// Marks the words that players are asked to draw, by how often their drawings win. The test split has no say.
import { writeFileSync } from 'node:fs';
import vocabulary from '../../content/models/vocabulary.json' with { type: 'json' };
import { runOnFolder } from './command.ts';
import { onSheet, wins } from './replay.ts';
import { isForTesting, wordsIn } from './samples.ts';
import { shippedJudge } from './shipped.ts';

const TRIES = 50;
const LEAST_WINS = 40;

runOnFolder('doodle:prompts', (folder) => {
  const judge = shippedJudge();
  const known = new Set<string>();
  for (const [word, samples] of wordsIn(folder)) {
    if (!vocabulary.some(({ id, fit }) => id === word && fit)) continue;
    const tries = samples.filter((sample) => !isForTesting(sample)).slice(0, TRIES);
    if (tries.filter(({ strokes }) => wins(judge, onSheet(strokes), word)).length >= LEAST_WINS)
      known.add(word);
  }
  if (known.size === 0)
    throw new Error(`No word has ${LEAST_WINS} winning drawings, so nothing was changed.`);
  const marked = vocabulary.map((word) => `  ${JSON.stringify({ ...word, asked: known.has(word.id) })}`);
  writeFileSync(
    new URL('../../content/models/vocabulary.json', import.meta.url),
    `[\n${marked.join(',\n')}\n]\n`,
  );
  console.log(`${known.size} words are asked for.`);
});
