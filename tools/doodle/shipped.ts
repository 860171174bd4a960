import vocabulary from '../../content/models/vocabulary.json' with { type: 'json' };
import { Guesser } from '../../src/game/party/ai/guesser.ts';
import { Judge } from '../../src/game/party/ai/judge.ts';
import { Studio } from '../../src/game/party/ai/studio.ts';
import { buildModelPack } from '../model-pack.ts';

export function shippedJudge(): Judge {
  return new Judge(new Guesser(buildModelPack('guesser')), vocabulary);
}

export function shippedStudio(): Studio {
  const studio = new Studio();
  studio.load(buildModelPack('guesser'), buildModelPack('artist'));
  return studio;
}
