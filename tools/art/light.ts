import { type Bitmap, CLEAR, eachPixel, pixelAt } from './bitmap.ts';
import type { Style } from './drawing.ts';

const INFLATE_ROUNDS = 250;
const OVER_RELAXATION = 1.7;

/** How many palette steps the light, which comes from the upper left, moves each pixel of a part. */
export function lightSteps(mask: Bitmap, style: Style): Int8Array {
  const steps = new Int8Array(mask.pixels.length);
  if (style.method !== 'round' && style.method !== 'bevel') return steps;
  const stepsAt = style.method === 'round' ? roundLight(mask, style) : bevelLight(mask, style);
  eachPixel(mask, (x, y) => (steps[y * mask.width + x] = stepsAt(x, y)));
  return steps;
}

type Light = (x: number, y: number) => number;

/** Blows the mask up like a cushion and lights its slopes. */
function roundLight(mask: Bitmap, style: Style): Light {
  // A border of zeros spares the loop any bounds checks.
  const row = mask.width + 2;
  const field = new Float32Array(row * (mask.height + 2));
  const inside: number[] = [];
  eachPixel(mask, (x, y) => inside.push((y + 1) * row + x + 1));
  for (let round = 0; round < INFLATE_ROUNDS; round++) {
    for (const i of inside) {
      const around =
        (field[i - 1] ?? 0) + (field[i + 1] ?? 0) + (field[i - row] ?? 0) + (field[i + row] ?? 0);
      const own = field[i] ?? 0;
      field[i] = own + OVER_RELAXATION * ((around + 4) / 4 - own);
    }
  }
  const height = (i: number): number => Math.sqrt(Math.max(0, field[i] ?? 0));

  return (x, y) => {
    const i = (y + 1) * row + x + 1;
    const slopeX = (height(i + 1) - height(i - 1)) / 2;
    const slopeY = (height(i + row) - height(i - row)) / 2;
    return band((0.48 * slopeX + 0.62 * slopeY + 0.62) / Math.hypot(slopeX, slopeY, 1), style);
  };
}

function band(light: number, { face, shiny, soft }: Style): number {
  if (face) return light > 0.95 ? 1 : light > 0.12 ? 0 : -1;
  if (shiny && light > 0.975) return 2;
  if (light > 0.86) return 1;
  if (light > 0.36) return 0;
  return soft || light > -0.12 ? -1 : -2;
}

function bevelLight(mask: Bitmap, { thin, shiny }: Style): Light {
  return (x, y) => {
    const nearEdge = (dx: number, dy: number, reach: number): boolean =>
      reach > 0 && (pixelAt(mask, x + dx * reach, y + dy * reach) === CLEAR || nearEdge(dx, dy, reach - 1));
    if (shiny && nearEdge(0, -1, 1) && nearEdge(-1, 0, 4)) return 2;
    if (nearEdge(0, -1, thin ? 1 : 2)) return 1;
    if (nearEdge(0, 1, thin ? 1 : 3)) return -1;
    if (nearEdge(-1, 0, 1)) return 1;
    return nearEdge(1, 0, thin ? 1 : 2) ? -1 : 0;
  };
}
