import { type Bitmap, CLEAR } from './sprites.ts';

/** The pairs are drawn this many at a time, which is nearly twice as fast as one by one. */
const STRIDE = 4;
const BYTES = Uint32Array.BYTES_PER_ELEMENT;

/**
 * A bitmap's solid pixels, with their distances from its corner in one frame, so that drawing has nothing to test.
 * Two neighbours are stored by one write, as the bits of a float.
 */
export class Stamp {
  private readonly pairPlaces: Int32Array;
  private readonly pairs: Float64Array;
  private readonly singlePlaces: Int32Array;
  private readonly singles: Uint32Array;

  /** `colors` gives the pixel for each of the palette's colours. */
  constructor({ pixels, width, height }: Bitmap, colors: Uint32Array, frameWidth: number) {
    const both = new Uint32Array(2);
    const float = new Float64Array(both.buffer);
    const [pairPlaces, pairs, singlePlaces, singles]: [number[], number[], number[], number[]] = [
      [],
      [],
      [],
      [],
    ];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const color = pixels[y * width + x] as number;
        if (color === CLEAR) continue;
        const next = x + 1 < width ? (pixels[y * width + x + 1] as number) : CLEAR;
        const place = (y * frameWidth + x) * BYTES;
        both[0] = colors[color] as number;
        both[1] = colors[next] as number;
        // A browser may change the bits of a NaN, which is what a pair that ends in a strong blue makes.
        if (next === CLEAR || Number.isNaN(float[0])) {
          singlePlaces.push(place);
          singles.push(both[0]);
        } else {
          pairPlaces.push(place);
          pairs.push(float[0] as number);
          x++;
        }
      }
    }
    // The last stride is filled out by drawing the first pair again.
    while (pairs.length % STRIDE > 0) {
      pairPlaces.push(pairPlaces[0] as number);
      pairs.push(pairs[0] as number);
    }
    this.pairPlaces = Int32Array.from(pairPlaces);
    this.pairs = Float64Array.from(pairs);
    this.singlePlaces = Int32Array.from(singlePlaces);
    this.singles = Uint32Array.from(singles);
  }

  /** `corner` counts pixels from the start of the frame, within which the whole bitmap must fall. */
  press(frame: DataView, corner: number): void {
    const { pairPlaces, pairs, singlePlaces, singles } = this;
    const start = corner * BYTES;
    for (let i = 0; i < pairs.length; i += STRIDE) {
      frame.setFloat64(start + (pairPlaces[i] as number), pairs[i] as number, true);
      frame.setFloat64(start + (pairPlaces[i + 1] as number), pairs[i + 1] as number, true);
      frame.setFloat64(start + (pairPlaces[i + 2] as number), pairs[i + 2] as number, true);
      frame.setFloat64(start + (pairPlaces[i + 3] as number), pairs[i + 3] as number, true);
    }
    for (let i = 0; i < singles.length; i++)
      frame.setUint32(start + (singlePlaces[i] as number), singles[i] as number, true);
  }
}
