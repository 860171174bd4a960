import { readFileSync } from 'node:fs';
import { type ModelPack, modelSchema } from '../src/formats/party/model.ts';

export function buildModelPack(name: 'guesser' | 'artist'): ModelPack {
  const file = (ending: string): URL => new URL(`../content/models/${name}.${ending}`, import.meta.url);
  const model = modelSchema.parse(JSON.parse(readFileSync(file('json'), 'utf8')));
  return { ...model, weights: readFileSync(file('bin'), 'base64') };
}
