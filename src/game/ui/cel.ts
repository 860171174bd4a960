import type { RefObject } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { TICK_MS } from '../../engine/core/rules.ts';
import { Framebuffer } from '../../engine/framebuffer.ts';
import { type Art, frameAt, ticksToNextFrame } from '../../engine/sprites.ts';
import { RestContext } from './rest.ts';
import { useServices } from './services.ts';
import { shadesFor } from './sprite.tsx';
import { useWatched } from './watched.ts';

export interface Showing {
  sprite: string;
  clip?: string;
  /** The part of the sprite to show, if not all of it. */
  crop?: { x: number; y: number; width: number; height: number } | undefined;
  still?: boolean;
}

/** A ref for a canvas that plays a clip, and wakes only when the frame changes. Reduced motion or a rest stills it. */
export function useCel(
  art: Art | null,
  { sprite, clip, crop, still }: Showing,
): RefObject<HTMLCanvasElement | null> {
  const { reducedMotion } = useWatched(useServices().picture);
  const resting = useWatched(useContext(RestContext).resting);
  const moves = !still && !reducedMotion && !resting;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const target = canvas.current;
    if (!art || !target) return undefined;
    const frames = art.clip(sprite, clip);
    const { x, y, width, height } = crop ?? { ...frameAt(frames, 0), x: 0, y: 0 };
    const picture = new Framebuffer(width, height, shadesFor(art));
    const began = performance.now();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (): void => {
      const age = (performance.now() - began) / TICK_MS;
      picture.pixels.fill(0);
      picture.draw(frameAt(frames, age), -x, -y);
      picture.present(target);
      const wait = moves ? ticksToNextFrame(frames, age) : Infinity;
      if (wait !== Infinity) timer = setTimeout(show, wait * TICK_MS + 1);
    };
    show();
    return () => clearTimeout(timer);
  }, [art, sprite, clip, crop, moves]);
  return canvas;
}
