// Prints the share of rounds that unseen drawings win, and that each kind of scribble does.
import { createRandom } from '../../src/engine/core/random.ts';
import { runOnFolder } from './command.ts';
import { shareReplayed, shareWon } from './replay.ts';
import { wordsIn } from './samples.ts';
import { PENS, scribbleStages } from './scribbles.ts';
import { shippedJudge } from './shipped.ts';

const SCRIBBLES = 200;

runOnFolder('doodle:rounds', (folder) => {
  const [judge, random] = [shippedJudge(), createRandom(1)];
  const shares = { drawings: shareReplayed(judge, wordsIn(folder)) };
  const scribbles = Object.entries(PENS).map(([kind, pen]) => {
    const attempts = Array.from({ length: SCRIBBLES }, () => scribbleStages(random, pen));
    return [kind, shareWon(judge, attempts)];
  });
  console.log(JSON.stringify({ ...shares, ...Object.fromEntries(scribbles) }));
});
