import { decode } from 'fast-png';
import jsQR from 'jsqr';

/** What the QR code in a screenshot holds, if there is one. */
export function scan(png: Uint8Array): string | undefined {
  const { width, height, data, channels } = decode(png);
  const pixels = Uint8ClampedArray.from(
    { length: width * height * 4 },
    (_, at) => data[(at >> 2) * channels + (at & 3)] ?? 0,
  );
  return jsQR(pixels, width, height)?.data;
}
