import { DARKEST_STEP } from '../shades.ts';
import { type Art, type Bitmap, CLEAR } from '../sprites.ts';

/** Texels along one side of a cell. */
export const CELL = 64;

/** Light as an amount to add to a texel, with the colour's six bits left clear. */
export function lightOffset(steps: number): number {
  return Math.round(steps * 16) << 6;
}

/** A texture with its light baked in. Each texel is its light (from the darkest step) and then its colour. */
export interface Surface {
  width: number;
  height: number;
  texels: Uint16Array;
}

/** A light, in the surface's own terms: cells from its top left corner, and cells out from its face. */
export interface Glow {
  x: number;
  y: number;
  out: number;
  reach: number;
  steps: number;
}

export interface SurfaceRecipe {
  width: number;
  height: number;
  /** Sprites and the texel at which each one's top left corner lies, from back to front. One that is `cut` leaves a hole. */
  layers: { sprite: string; x: number; y: number; cut?: true }[];
  glows: Glow[];
  /** Steps of light all over. */
  ambient: number;
  /** Steps that the top edge loses, fading out half a cell down. */
  topShadow: number;
}

/** Baked light stays within this, which leaves room in a texel for distance and the screen's edges. */
const LEAST_LIGHT = -2;
const MOST_LIGHT = 5;

type Layer = SurfaceRecipe['layers'][number];

function paste({ width, height, texels }: Surface, bitmap: Bitmap, { x, y, cut }: Layer): void {
  const { pixels, width: pitch } = bitmap;
  const firstU = Math.max(0, -x);
  const across = Math.min(pitch, width - x) - firstU;
  const lastV = Math.min(bitmap.height, height - y);
  for (let v = Math.max(0, -y); v < lastV; v++) {
    let from = v * pitch + firstU;
    for (let at = (y + v) * width + x + firstU, end = at + across; at < end; at++) {
      const color = pixels[from++] as number;
      if (color !== CLEAR) texels[at] = cut ? CLEAR : color;
    }
  }
}

/** Adds a glow to the light of the row of texels that lies `y` cells down. */
function shine(row: Float64Array, y: number, { x: glowX, y: glowY, out, reach, steps }: Glow): void {
  const aside = (y - glowY) * (y - glowY) + out * out;
  if (aside >= reach * reach) return;
  for (let u = 0; u < row.length; u++) {
    const dx = (u + 0.5) / CELL - glowX;
    const near = 1 - Math.sqrt(dx * dx + aside) / reach;
    if (near > 0) row[u] = (row[u] as number) + steps * near;
  }
}

function lightRow(texels: Uint16Array, first: number, row: Float64Array): void {
  // Away from a glow the light is even, so the last texel's is kept.
  let light = NaN;
  let offset = 0;
  for (let u = 0; u < row.length; u++) {
    if (row[u] !== light) {
      light = row[u] as number;
      offset = lightOffset(Math.max(LEAST_LIGHT, Math.min(MOST_LIGHT, light)) - DARKEST_STEP);
    }
    texels[first + u] = (texels[first + u] as number) | offset;
  }
}

/** The title waits for this, so it is done by small functions, which are compiled soonest. */
function bake(
  art: Pick<Art, 'still'>,
  { width, height, layers, glows, ambient, topShadow }: SurfaceRecipe,
): Surface {
  const surface = { width, height, texels: new Uint16Array(width * height).fill(CLEAR) };
  for (const layer of layers) paste(surface, art.still(layer.sprite), layer);
  const row = new Float64Array(width);
  for (let v = 0; v < height; v++) {
    const y = (v + 0.5) / CELL;
    row.fill(ambient - topShadow * Math.max(0, 1 - 2 * y));
    for (const glow of glows) shine(row, y, glow);
    lightRow(surface.texels, v * width, row);
  }
  return surface;
}

/** Bakes each different recipe once. Rooms repeat themselves, so a large level needs few surfaces. */
export class SurfaceCache {
  private readonly baked = new Map<string, Surface>();

  constructor(private readonly art: Pick<Art, 'still'>) {}

  get(recipe: SurfaceRecipe): Surface {
    const glows = recipe.glows.filter(({ x, y, out, reach }) => {
      const dx = Math.max(0, -x, x - recipe.width / CELL);
      const dy = Math.max(0, -y, y - recipe.height / CELL);
      return Math.hypot(dx, dy, out) < reach;
    });
    const key = JSON.stringify({ ...recipe, glows });
    const surface = this.baked.get(key) ?? bake(this.art, { ...recipe, glows });
    this.baked.set(key, surface);
    return surface;
  }
}
