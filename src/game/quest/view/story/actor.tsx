import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TICK_MS } from '../../../../engine/core/rules.ts';
import { Framebuffer } from '../../../../engine/framebuffer.ts';
import { type Art, frameAt } from '../../../../engine/sprites.ts';
import type { Look } from '../../../../formats/look.ts';
import { useServices } from '../../../ui/services.ts';
import { Portrait, shadesFor, Sprite } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import type { Assets } from '../assets.ts';
import './actor.css';

/** A sprite that plays its idle clip, unless the player has asked for less motion or the fastest graphics. */
export function Actor({ art, sprite }: { art: Art; sprite: string }): JSX.Element {
  const { reducedMotion, quality } = useWatched(useServices().picture);
  const canvas = useRef<HTMLCanvasElement>(null);
  const clip = art.clip(sprite);
  const { width, height } = art.still(sprite);
  const moves = clip.frames.length > 1 && !reducedMotion && quality !== 'low';
  useLayoutEffect(() => {
    const frame = new Framebuffer(width, height, shadesFor(art));
    let age = 0;
    function draw(): void {
      frame.pixels.fill(0);
      frame.draw(frameAt(clip, age), 0, 0);
      if (canvas.current) frame.present(canvas.current);
      age += clip.ticks;
    }
    draw();
    const timer = moves ? setInterval(draw, clip.ticks * TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [clip, moves]);
  const size = { width: `calc(${width} * var(--z))`, height: `calc(${height} * var(--z))` };
  return <canvas ref={canvas} class="sprite" style={size} aria-hidden="true" />;
}

/** The hero from head to foot. */
export function HeroFigure({ art, look }: { art: Art; look: Look }): JSX.Element {
  return (
    <span class="hero-figure">
      <Sprite art={art} layers={[`story/hero.${look.outfit}`]} />
      <Portrait art={art} look={look} />
    </span>
  );
}

/** The Sunburst Crown, with a shadow in the place of each piece that is not held. */
export function Crown({ assets, held }: { assets: Assets; held: readonly string[] }): JSX.Element {
  const { art, content } = assets;
  const draw = (ids: readonly string[], kind: string): JSX.Element | undefined => {
    const [first, ...rest] = ids.map((id) => `pieces/${id}`);
    return first ? <Sprite art={art} layers={[first, ...rest]} class={kind} /> : undefined;
  };
  const all = content.dungeons.map(({ id }) => id);
  return (
    <span class="sunburst">
      {draw(all, 'unknown')}
      {draw(
        all.filter((id) => held.includes(id)),
        'held',
      )}
    </span>
  );
}
