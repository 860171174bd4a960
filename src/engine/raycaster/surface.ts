import { DARKEST_STEP } from '../shades.ts';
import { type Art, CLEAR } from '../sprites.ts';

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

function bake(
  art: Pick<Art, 'still'>,
  { width, height, layers, glows, ambient, topShadow }: SurfaceRecipe,
): Surface {
  const texels = new Uint16Array(width * height).fill(CLEAR);
  for (const layer of layers) {
    const bitmap = art.still(layer.sprite);
    for (let v = Math.max(0, -layer.y); v < Math.min(bitmap.height, height - layer.y); v++) {
      for (let u = Math.max(0, -layer.x); u < Math.min(bitmap.width, width - layer.x); u++) {
        const color = bitmap.pixels[v * bitmap.width + u] as number;
        if (color !== CLEAR) texels[(layer.y + v) * width + layer.x + u] = layer.cut ? CLEAR : color;
      }
    }
  }
  for (let v = 0, i = 0; v < height; v++) {
    const y = (v + 0.5) / CELL;
    const base = ambient - topShadow * Math.max(0, 1 - 2 * y);
    for (let u = 0; u < width; u++, i++) {
      let light = base;
      for (const glow of glows) {
        const dx = (u + 0.5) / CELL - glow.x;
        const dy = y - glow.y;
        const near = 1 - Math.sqrt(dx * dx + dy * dy + glow.out * glow.out) / glow.reach;
        if (near > 0) light += glow.steps * near;
      }
      light = Math.max(LEAST_LIGHT, Math.min(MOST_LIGHT, light));
      texels[i] = (texels[i] as number) | lightOffset(light - DARKEST_STEP);
    }
  }
  return { width, height, texels };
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
