import { halved, stacked, trimmed } from '../../../../engine/bitmaps.ts';
import { type Art, type Bitmap, CLEAR } from '../../../../engine/sprites.ts';

const PAINTING = 'painting:';
/** The widest and tallest that a creature's sprite may be to fit a frame, once it is halved. */
const LARGEST_SITTER = 112;
/** Stone is the palette's first ramp. These are the brightnesses, out of 255, at which its next colour begins. */
const STONE_STEPS = [24, 50, 80, 115, 165, 225];

/** Statues and paintings of the creatures, each made when it is first wanted. */
export class Gallery {
  private readonly made = new Map<string, Bitmap>();

  constructor(private readonly art: Art) {}

  /** A sprite, or a picture that `painting` has named. */
  still(name: string): Bitmap {
    if (!name.startsWith(PAINTING)) return this.art.still(name);
    return this.once(name, () => {
      const frame = this.art.still('frame');
      const sitter = halved(trimmed(this.art.still(name.slice(PAINTING.length))));
      return stacked(frame.width, frame.height, [
        { bitmap: frame, x: 0, y: 0 },
        { bitmap: sitter, x: (frame.width - sitter.width) >> 1, y: frame.height - 6 - sitter.height },
      ]);
    });
  }

  fitsFrame(sitter: string): boolean {
    const { width, height } = this.art.still(sitter);
    return Math.max(width, height) <= LARGEST_SITTER;
  }

  painting(sitter: string): string {
    return PAINTING + sitter;
  }

  statue(sitter: string): Bitmap {
    return this.once(sitter, () => {
      const stone = this.art.palette.colors.map((rgb) => {
        const brightness = 0.3 * (rgb >> 16) + 0.55 * ((rgb >> 8) & 255) + 0.15 * (rgb & 255);
        return STONE_STEPS.filter((step) => brightness >= step).length;
      });
      const model = trimmed(this.art.still(sitter));
      const figure = { ...model, pixels: model.pixels.map((color) => stone[color] ?? CLEAR) };
      const plinth = this.art.still('plinth');
      const width = Math.max(plinth.width, figure.width);
      const top = figure.height - 3;
      return stacked(width, top + plinth.height, [
        { bitmap: plinth, x: (width - plinth.width) >> 1, y: top },
        { bitmap: figure, x: (width - figure.width) >> 1, y: 0 },
      ]);
    });
  }

  private once(name: string, make: () => Bitmap): Bitmap {
    const bitmap = this.made.get(name) ?? make();
    this.made.set(name, bitmap);
    return bitmap;
  }
}
