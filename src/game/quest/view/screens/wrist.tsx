import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useServices } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import type { PlayProps } from './props.ts';

interface Props extends Pick<PlayProps, 'session' | 'shown'> {
  children: ComponentChildren;
}

/** The device on the hero's arm, which holds whatever there is to press. */
export function Wrist({ session, shown, children }: Props): JSX.Element {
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
  const { weapon = 'none', armor, charm } = shown.view.hero.worn;
  const sleeve: [string, ...string[]] = [`hero/sleeve.${outfit}`, ...(armor ? [`hero/armor/${armor}`] : [])];
  const limb = useMemo(
    () => (
      <>
        {/* The sleeve's first column, drawn out to the edge of a wide screen. */}
        <span class="upper-arm">
          <Sprite art={art} layers={sleeve} />
        </span>
        <Sprite art={art} layers={sleeve} class="sleeve" />
        <Sprite
          art={art}
          layers={[`hero/weapon/${weapon}`, `hero/fist.${skin}`]}
          class={swinging ? 'fist swing' : 'fist'}
        />
        {charm && (
          <span class={swinging ? 'dangling swung' : 'dangling'}>
            <Sprite art={art} layers={[`item/${charm}`]} />
          </span>
        )}
      </>
    ),
    [swinging, weapon, armor, charm],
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
