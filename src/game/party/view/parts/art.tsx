import { createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { TICK_MS } from '../../../../engine/core/rules.ts';
import { Framebuffer } from '../../../../engine/framebuffer.ts';
import { type Art, frameAt, ticksToNextFrame } from '../../../../engine/sprites.ts';
import { RestContext } from '../../../ui/rest.ts';
import { useServices } from '../../../ui/services.ts';
import { shadesFor } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import './parts.css';

export const PartyArt = createContext<Art | null>(null);

interface Props {
  sprite: string;
  clip?: string;
  /** The part of the sprite to show, if not all of it. */
  crop?: { x: number; y: number; width: number; height: number } | undefined;
  /** Gives it its size. */
  class: string;
}

/** A sprite that plays its clip, and wakes only when the frame changes. It is decoration to a screen reader. */
export function Cel({ sprite, clip, crop, class: name }: Props): JSX.Element {
  const art = useContext(PartyArt);
  const { reducedMotion } = useWatched(useServices().picture);
  const resting = useWatched(useContext(RestContext).resting);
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
      const wait = reducedMotion || resting ? Infinity : ticksToNextFrame(frames, age);
      if (wait !== Infinity) timer = setTimeout(show, wait * TICK_MS + 1);
    };
    show();
    return () => clearTimeout(timer);
  }, [art, sprite, clip, crop, reducedMotion, resting]);
  return <canvas ref={canvas} class={`sprite ${name}`} aria-hidden="true" />;
}
