import jsQR from 'jsqr';
import type { Result } from '../../../formats/versioned.ts';

/** A photo of a screen has stripes at full size that go away at a smaller one, so several are tried. */
const PHOTO_SIDES = [1600, 1000, 640, 2400];

/** The text of the QR code in a picture, which is first made no longer than `longestSide`. */
export function codeIn(
  source: CanvasImageSource,
  width: number,
  height: number,
  longestSide: number,
): string | null {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const context = canvas.getContext('2d');
  if (!context || canvas.width === 0 || canvas.height === 0) return null;
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  return jsQR(data, canvas.width, canvas.height, { inversionAttempts: 'dontInvert' })?.data || null;
}

export async function codeInPicture(file: Blob): Promise<Result<string, 'no-picture' | 'no-code'>> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const isDecoded = await image.decode().then(
    () => true,
    () => false,
  );
  URL.revokeObjectURL(image.src);
  if (!isDecoded) return { ok: false, error: 'no-picture' };
  for (const side of PHOTO_SIDES) {
    const text = codeIn(image, image.naturalWidth, image.naturalHeight, side);
    if (text !== null) return { ok: true, value: text };
  }
  return { ok: false, error: 'no-code' };
}
