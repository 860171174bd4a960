import { createRandom, hashText, pick } from '../core/random.ts';
import type { Tint } from '../shades.ts';
import type { Art } from '../sprites.ts';

/** A place's own colours for stone as `#rrggbb`, and the names of those that shine in the dark. */
interface Stone {
  shade: string[];
  lit: string[];
  glowing?: string[];
}

export function tintOf(art: Art, { stone }: { stone?: Stone | null | undefined }): Tint | null {
  if (!stone) return null;
  const rgb = (hex: string): number => parseInt(hex.slice(1), 16);
  return {
    shade: stone.shade.map(rgb),
    lit: stone.lit.map(rgb),
    glowing: (stone.glowing ?? []).map((name) => art.color(name)),
  };
}

/** The same choice every time for one place, so that a room looks as it did before. */
export function choiceAt<T>(options: readonly T[], ...place: (string | number)[]): T {
  return pick(createRandom(hashText(place.join())), options);
}
