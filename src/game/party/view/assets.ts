import { Art } from '../../../engine/sprites.ts';
import { artPackSchema } from '../../../formats/art.ts';
import { EVERY_LANGUAGE } from '../../../text/languages.ts';
import type { Services } from '../../ui/services.ts';
import type { Term } from '../rules/types.ts';
import { Minds } from './minds.ts';
import { termsOf } from './terms.ts';

export interface Assets {
  art: Art;
  /** Whoever loads the assets closes these. */
  minds: Minds;
  terms: Term[];
}

export async function loadAssets(services: Services, needs: 'guesser' | 'both'): Promise<Assets> {
  const { packs, phrasebook } = services;
  const opening = Minds.open(packs, needs);
  try {
    const [minds, pack] = await Promise.all([
      opening,
      packs.load('party-art', artPackSchema),
      phrasebook.load('party-text'),
    ]);
    // A phone judges no guess, and so needs no language but its own.
    const others = needs === 'both' ? EVERY_LANGUAGE : [];
    const tongues = await Promise.all(others.map((language) => phrasebook.complete(language)));
    return { art: new Art(pack), minds, terms: termsOf(phrasebook.shown.value, ...tongues) };
  } catch (error) {
    // Each new try would otherwise leave a worker behind.
    opening.then((minds) => minds.close(), console.warn);
    throw error;
  }
}
