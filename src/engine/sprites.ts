import type { ArtPack, Palette, SpriteData } from '../formats/art.ts';
import { decodeFrame } from '../formats/frame.ts';

export { CLEAR } from '../formats/frame.ts';

export interface Bitmap {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export interface Clip {
  ticks: number;
  loop: boolean;
  frames: Bitmap[];
}

/** The frame that a clip shows `age` ticks after it began. A clip that does not loop holds its last. */
export function frameAt(clip: Clip, age: number): Bitmap {
  const index = Math.floor(Math.max(0, age) / clip.ticks);
  const count = clip.frames.length;
  return clip.frames[clip.loop ? index % count : Math.min(index, count - 1)] as Bitmap;
}

/** How many ticks remain until the clip shows another frame. */
export function ticksToNextFrame(clip: Clip, age: number): number {
  const still = clip.frames.length === 1 || (!clip.loop && age >= clip.ticks * (clip.frames.length - 1));
  return still ? Infinity : clip.ticks - (age % clip.ticks);
}

export function clipLength(clip: Clip): number {
  return clip.ticks * clip.frames.length;
}

/** The sprites of one or more art packs, each clip decoded when it is first wanted. */
export class Art {
  readonly palette: Palette;
  private readonly sprites: Record<string, SpriteData>;
  private readonly clips = new Map<string, Clip>();

  constructor(first: ArtPack, ...others: ArtPack[]) {
    this.palette = first.palette;
    this.sprites = Object.assign({}, first.sprites, ...others.map((pack) => pack.sprites));
  }

  has(sprite: string): boolean {
    return sprite in this.sprites;
  }

  clip(sprite: string, name = 'idle'): Clip {
    const key = `${sprite}#${name}`;
    const known = this.clips.get(key);
    if (known) return known;
    const data = this.sprites[sprite];
    const source = data?.clips[name];
    if (!data || !source) throw new Error(`There is no art named "${sprite}" with a clip "${name}".`);
    const { width, height } = data;
    const frames = source.frames.map((text) => ({
      width,
      height,
      pixels: decodeFrame(text, width * height),
    }));
    const clip = { ...source, frames };
    this.clips.set(key, clip);
    return clip;
  }

  /** Lets go of the decoded clips, so that memory holds only what one level has shown. */
  forget(): void {
    this.clips.clear();
  }

  still(sprite: string): Bitmap {
    return frameAt(this.clip(sprite), 0);
  }

  /** The palette place of a colour such as `y2`. */
  color(name: string): number {
    const place = this.palette.names.indexOf(name);
    if (place < 0) throw new Error(`The palette has no colour named "${name}".`);
    return place;
  }
}
