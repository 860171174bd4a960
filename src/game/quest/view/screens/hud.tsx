import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Portrait, Sprite } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { money } from '../../../maths/numerals.ts';
import { keyName } from '../narration.ts';
import { LevelMap } from './level-map.tsx';
import type { PlayProps } from './props.ts';

type Props = Pick<PlayProps, 'session' | 'shown'>;

export function Hearts({ health, most = 10 }: { health: number; most?: number }): JSX.Element {
  const say = useSay();
  const hearts = Array.from({ length: most / 2 }, (_, i) => health - i * 2);
  return (
    <span class="hearts" role="img" aria-label={say('quest.hearts', { hearts: health / 2, most: most / 2 })}>
      {hearts.map((left, i) => (
        <Icon key={i} name={left > 1 ? 'heart' : left === 1 ? 'heart-half' : 'heart-empty'} />
      ))}
    </span>
  );
}

/** A bar in equal parts, one for each hit or answer. A long one runs its parts together. */
export function Meter({
  value,
  most,
  label,
  class: kind,
}: {
  value: number;
  most: number;
  label: string;
  class: string;
}): JSX.Element {
  return (
    <span class={`meter ${kind}`} role="img" aria-label={label} style={{ '--parts': most > 12 ? 1 : most }}>
      <span style={{ width: `${(100 * Math.min(value, most)) / most}%` }} />
    </span>
  );
}

/** The keys and charms that the hero has to hand. */
export function Charms({ session, shown }: Props): JSX.Element {
  const say = useSay();
  const { art, content } = session.assets;
  const { hero, progress } = shown.view;
  const charms = (['shield'] as const).flatMap((effect) => {
    const item = Object.keys(content.items).find(
      (id) => content.items[id]?.kind === 'use' && content.items[id].effect === effect,
    );
    return item && hero.charges[effect] > 0
      ? [{ sprite: `item/${item}`, label: say(`quest.${effect}`, { count: hero.charges[effect] }) }]
      : [];
  });
  const keys = progress.keys.map((key) => ({ sprite: `item/key-${key}`, label: say(keyName(key)) }));
  return (
    <div class="charms">
      {[...keys, ...charms].map(({ sprite, label }) => (
        <span key={sprite} role="img" aria-label={label}>
          <Sprite art={art} layers={[sprite]} />
        </span>
      ))}
    </div>
  );
}

/** The top of the screen: the hero, a scroll with the problem or the message line, and the map. */
export function Hud({ session, shown, children }: Props & { children: ComponentChildren }): JSX.Element {
  const say = useSay();
  const { level, view } = shown;
  const { hero, progress } = view;
  // Most updates and every key press leave these as they were, and on a slow device redrawing them costs a frame.
  const standing = useMemo(
    () => (
      <>
        <div class="panel hero">
          <Portrait art={session.assets.art} look={session.player.look} />
          <div>
            <Hearts health={hero.health} />
            <span class="purse gold" role="img" aria-label={say(money(hero.cents))}>
              <Icon name="coin" />
              {say(money(hero.cents))}
            </span>
          </div>
        </div>
        <Charms session={session} shown={shown} />
      </>
    ),
    [JSON.stringify([hero, progress.keys])],
  );
  const map = useMemo(
    () => <LevelMap level={level} progress={progress} close />,
    [level, JSON.stringify({ ...progress, rightAnswers: progress.rightAnswers >= level.goal })],
  );
  return (
    <div class="hud">
      {standing}
      <div class="scroll" aria-live="polite" aria-atomic="true">
        {children}
      </div>
      <div class="panel minimap">{map}</div>
    </div>
  );
}

/** The device on the hero's arm, which holds whatever there is to press. */
export function Wrist({ session, shown, children }: Props & { children: ComponentChildren }): JSX.Element {
  const { zoom } = useWatched(useServices().picture);
  const wrist = useRef<HTMLDivElement>(null);
  const { art } = session.assets;
  const { skin, outfit } = session.player.look;

  useLayoutEffect(() => {
    const element = wrist.current;
    const body = element?.offsetParent;
    if (!element || !body) return undefined;
    const observer = new ResizeObserver(() => session.wristTop.set(Math.round(element.offsetTop / zoom)));
    observer.observe(element);
    observer.observe(body);
    return () => observer.disconnect();
  }, [zoom]);

  const swinging = shown.view.phase.kind === 'strike';
  const limb = useMemo(
    () => (
      <>
        {/* The sleeve's first column, drawn out to the edge of a wide screen. */}
        <span class="upper-arm">
          <Sprite art={art} layers={[`hero/sleeve.${outfit}`]} />
        </span>
        <Sprite art={art} layers={[`hero/sleeve.${outfit}`]} class="sleeve" />
        <Sprite art={art} layers={[`hero/fist.${skin}`]} class={swinging ? 'fist swing' : 'fist'} />
      </>
    ),
    [swinging],
  );

  return (
    <div class="arm">
      <div ref={wrist} class={shown.view.phase.kind === 'problem' ? 'wrist asking' : 'wrist'}>
        {limb}
        <div class="device">{children}</div>
      </div>
    </div>
  );
}
