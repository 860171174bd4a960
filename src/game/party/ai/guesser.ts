import type { ModelPack } from '../../../formats/party/model.ts';
import { relu, softmax } from './curves.ts';
import type { Layer } from './layer.ts';
import { steadied, type Stroke } from './outline.ts';
import { pictureOf } from './picture.ts';
import { layersOf } from './weights.ts';

/** The network that names drawings. Its outputs are its words in order, and then one for a scribble. */
export class Guesser {
  readonly words: readonly string[];
  private readonly layers: Layer[];

  constructor(model: ModelPack) {
    this.words = model.words;
    this.layers = layersOf(model);
  }

  scores(picture: Float32Array): Float32Array {
    let [before, now] = [picture, picture];
    for (const [index, layer] of this.layers.entries()) {
      const out = layer.apply(now);
      if (layer.shape.skip) for (let i = 0; i < out.length; i++) out[i] = (out[i] ?? 0) + (before[i] ?? 0);
      [before, now] = [now, index + 1 < this.layers.length ? relu(out) : out];
    }
    return now;
  }

  chances(strokes: Stroke[]): Float32Array {
    return softmax(this.scores(pictureOf(steadied(strokes))));
  }
}
