/** Colours are palette places of six bits, and the last place means "no pixel". */
export const CLEAR = 63;

/** In a frame, this character is a clear pixel, and palette colour n is the character `FIRST_COLOR + n`. */
export const CLEAR_PIXEL = '.';
export const FIRST_COLOR = 48;

/** The characters after the colours each repeat the last pixel, as many more times as this lists. */
const FIRST_RUN = FIRST_COLOR + CLEAR;
const RUNS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 32, 48, 64, 128];

export function encodeFrame(pixels: ArrayLike<number>): string {
  const marks: string[] = [];
  for (let at = 0; at < pixels.length;) {
    const color = pixels[at++] as number;
    const mark = color === CLEAR ? CLEAR_PIXEL : String.fromCharCode(FIRST_COLOR + color);
    let repeats = 0;
    for (; pixels[at] === color; at++) repeats++;
    marks.push(mark);
    for (let run = RUNS.length - 1; run >= 0; run--) {
      const length = RUNS[run] as number;
      for (; repeats >= length; repeats -= length) marks.push(String.fromCharCode(FIRST_RUN + run));
    }
    if (repeats > 0) marks.push(mark);
  }
  return marks.join('');
}

export function decodeFrame(text: string, size: number): Uint8Array {
  const clear = CLEAR_PIXEL.charCodeAt(0);
  const pixels = new Uint8Array(size);
  let at = 0;
  let color = CLEAR;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < FIRST_RUN) pixels[at++] = color = code === clear ? CLEAR : code - FIRST_COLOR;
    else pixels.fill(color, at, (at += RUNS[code - FIRST_RUN] as number));
  }
  if (at !== size) throw new Error(`A frame has ${at} pixels, not ${size}.`);
  return pixels;
}
