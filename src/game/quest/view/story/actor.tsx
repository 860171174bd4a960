import type { JSX } from 'preact';
import type { Art } from '../../../../engine/sprites.ts';
import type { Look } from '../../../../formats/look.ts';
import { useCel } from '../../../ui/cel.ts';
import { useServices } from '../../../ui/services.ts';
import { Portrait, Sprite } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import type { Assets } from '../assets.ts';
import './actor.css';

/** A sprite that plays its idle clip, unless the player has asked for less motion or the fastest graphics. */
export function Actor({ art, sprite }: { art: Art; sprite: string }): JSX.Element {
  const { quality } = useWatched(useServices().picture);
  const canvas = useCel(art, { sprite, still: quality === 'low' });
  const { width, height } = art.still(sprite);
  const size = { width: `calc(${width} * var(--z))`, height: `calc(${height} * var(--z))` };
  return <canvas ref={canvas} class="sprite" style={size} aria-hidden="true" />;
}

/** The hero from head to foot. */
export function HeroFigure({ art, look }: { art: Art; look: Look }): JSX.Element {
  return (
    <span class="hero-figure">
      <Sprite art={art} layers={[`story/hero.${look.outfit}`, `story/hands.${look.skin}`]} />
      <Portrait art={art} look={look} />
    </span>
  );
}

/** The Sunburst Crown, with stone in the place of each piece that is not held. */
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
