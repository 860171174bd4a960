import words from '../../../../content/models/vocabulary.json' with { type: 'json' };
import { createRandom } from '../../../engine/core/random.ts';
import type { Drawing } from '../../../formats/party/ink.ts';
import type { ModelPack } from '../../../formats/party/model.ts';
import { Artist } from './artist.ts';
import { fairCopy } from './fair-copy.ts';
import { Guesser } from './guesser.ts';
import { Judge } from './judge.ts';
import { strokesOf } from './outline.ts';
import type { Sight } from './sight.ts';

/** The artist makes a few sketches, and more only while the guesser doubts them all. */
const [FEWEST_SKETCHES, MOST_SKETCHES] = [4, 8];
const CLEAR = 0.85;

/** Both models, as the worker offers them to the page. */
export class Studio {
  private judge: Judge | null = null;
  private artist: Artist | null = null;

  load(guesser: ModelPack, artist: ModelPack | null): void {
    this.judge = new Judge(new Guesser(guesser), words);
    this.artist = artist && new Artist(artist);
  }

  look(drawing: Drawing, prompt: string | null): Sight {
    if (!this.judge) throw new Error('The guesser has not been loaded.');
    return this.judge.look(drawing, prompt);
  }

  draw(word: string, seed: number): Drawing {
    const { judge, artist } = this;
    if (!judge || !artist) throw new Error('The artist has not been loaded.');
    const random = createRandom(seed);
    let best: { drawing: Drawing; chance: number } = { drawing: [], chance: -1 };
    for (let made = 0; made < (best.chance < CLEAR ? MOST_SKETCHES : FEWEST_SKETCHES); made++) {
      const drawing = fairCopy(artist.sample(word, random));
      const chance = judge.chanceOf(strokesOf(drawing), word);
      if (chance > best.chance) best = { drawing, chance };
    }
    return best.drawing;
  }
}
