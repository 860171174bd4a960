import type { Visitor } from './visitor.ts';

/** A blank or flat canvas has one colour, and the darkest room has far more than this. */
const FEWEST_COLOURS = 16;
/** Flickering light changes less of the picture than this, and a step or a turn changes more. */
const MOVED_SHARE = 0.3;

/** Runs in the page. An even sample of the world's pixels, or none if its canvas is not on show. */
function sampleWorld(): number[] {
  const STRIDE = 37;
  const canvas = document.querySelector<HTMLCanvasElement>('canvas.world');
  if (!canvas?.width || canvas.getBoundingClientRect().width < innerWidth / 2) return [];
  const image = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
  return [...new Uint32Array(image?.data.buffer ?? new ArrayBuffer(0))].filter((_, i) => i % STRIDE === 0);
}

/** Waits until the world is a real picture, and, if an earlier one is given, another view than that. */
export function seeWorld(visitor: Visitor, before: number[] = []): Promise<number[]> {
  return visitor.until(before.length > 0 ? 'the picture to change' : 'a picture on the canvas', async () => {
    const pixels = await visitor.page.evaluate(sampleWorld);
    const changed = pixels.filter((pixel, i) => pixel !== before[i]).length;
    return new Set(pixels).size >= FEWEST_COLOURS && changed > MOVED_SHARE * pixels.length && pixels;
  });
}
