import type { ComponentChildren, JSX } from 'preact';
import type { Look } from '../../../../formats/look.ts';
import { useServices } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import type { Assets } from '../assets.ts';
import { Actor, Crown, HeroFigure } from './actor.tsx';
import type { Picture, Role } from './script.ts';
import './story.css';

const TILE_WIDTH = 160;
const AT_NIGHT = ['home', 'stars', 'forge'];

interface Props extends Picture {
  assets: Assets;
  look: Look;
  /** Stands in the sky. */
  children?: ComponentChildren;
}

/** A picture that fills the screen above its words: a landscape, and whoever stands in it. */
export function Tableau({ assets, look, land, cast, children }: Props): JSX.Element {
  const { art } = assets;
  const { width } = useWatched(useServices().picture);
  const strip = (name: string, kind: string): JSX.Element => (
    <div class={`strip ${kind}`}>
      {Array.from({ length: Math.ceil(width / TILE_WIDTH) }, (_, i) => (
        <Sprite key={i} art={art} layers={[name]} />
      ))}
    </div>
  );
  function draw(role: Role): JSX.Element {
    if (role.is === 'hero') return <HeroFigure art={art} look={look} />;
    return role.is === 'crown' ? (
      <Crown assets={assets} held={role.held} />
    ) : (
      <Actor art={art} sprite={role.sprite} />
    );
  }
  return (
    <div class={`tableau land-${land}`}>
      {strip(AT_NIGHT.includes(land) ? 'story/starlight' : 'story/clouds', 'heavens')}
      {strip(`story/land.${land}`, 'hills')}
      {cast.map((role, i) => {
        const name = role.is === 'sprite' ? role.sprite : role.is;
        const { x, y = 0 } = role;
        const kind = name === 'rays' ? 'radiant' : y < 8 ? 'grounded' : '';
        return (
          <div key={`${i} ${name}`} class={`role ${kind}`} style={{ '--x': x, '--y': y }}>
            {draw(role)}
          </div>
        );
      })}
      {children}
    </div>
  );
}
