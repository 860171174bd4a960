import { Guesser } from '../../src/game/party/ai/guesser.ts';
import { buildModelPack } from '../model-pack.ts';
import { measureAccuracy } from './accuracy.ts';
import { runOnFolder } from './command.ts';
import { wordsIn } from './samples.ts';

runOnFolder('doodle:eval', (folder) => {
  console.log(JSON.stringify(measureAccuracy(new Guesser(buildModelPack('guesser')), wordsIn(folder))));
});
