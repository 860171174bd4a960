import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Charge, CHARGES } from '../../../../formats/quest-content.ts';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Portrait, Sprite } from '../../../ui/sprite.tsx';
import { money } from '../../../maths/numerals.ts';
import type { QuestContent } from '../../rules/state.ts';
import { itemName, keyName } from '../narration.ts';
import { sightOf } from './chart.ts';
import { Minimap } from './level-map.tsx';
import type { PlayProps } from './props.ts';

type Props = Pick<PlayProps, 'session' | 'shown'>;

export function Hearts({ health, most }: { health: number; most: number }): JSX.Element {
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

export function Purse({ cents }: { cents: number }): JSX.Element {
  const amount = useSay()(money(cents));
  return (
    <span class="purse gold" role="img" aria-label={amount}>
      <Icon name="coin" />
      {amount}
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

/** A charge is pictured by the first item that gives it. */
function sourceOf({ items }: QuestContent, charge: Charge): string | undefined {
  return Object.entries(items).find(([, item]) => item.kind === 'use' && item.effect === charge)?.[0];
}

/** The keys that the hero has to hand, and the effects that are still at work. */
export function Charms({ session, shown }: Props): JSX.Element {
  const say = useSay();
  const { art, content } = session.assets;
  const { hero, progress, battle } = shown.view;
  const effects = [
    ...CHARGES.map((name) => ({ name, item: sourceOf(content, name), count: hero.charges[name] })),
    { name: 'guard', item: hero.worn.armor, count: battle?.guard ?? 0 },
  ].filter(({ item, count }) => item && count > 0);
  return (
    <div class="charms">
      {progress.keys.map((key) => (
        <span key={key} role="img" aria-label={say(keyName(key))}>
          <Sprite art={art} layers={[`item/key-${key}`]} />
        </span>
      ))}
      {effects.map(({ name, item, count }) => (
        <span key={name} role="img" aria-label={say(`quest.${name}`, { count })}>
          <Sprite art={art} layers={[`item/${item}`]} />
          <b>{say('maths.numeral', { number: count })}</b>
        </span>
      ))}
    </div>
  );
}

/** The share of the window's height that the message line may take. */
const TALLEST_MESSAGE = 0.65;
const SECONDS_A_WINDOW = 7;

/** The scroll grows with its words, and past a point they roll by instead. */
function MessageLine({ children }: { children: ComponentChildren }): JSX.Element {
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = words.current;
    const frame = element?.parentElement;
    if (!element || !frame) return undefined;
    const observer = new ResizeObserver(() => {
      const room = window.innerHeight * TALLEST_MESSAGE;
      if (!frame.classList.toggle('rolling', element.offsetHeight > room)) return;
      frame.style.setProperty('--room', `${room}px`);
      element.style.animationDuration = `${(SECONDS_A_WINDOW * element.offsetHeight) / room}s`;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="scroll">
      <div class="scroll-frame">
        <div ref={words} class="scroll-words">
          {children}
        </div>
      </div>
    </div>
  );
}

/** The top of the screen: the hero, a scroll with the problem or the message line, and the map. */
export function Hud({ session, shown, children }: Props & { children: ComponentChildren }): JSX.Element {
  const say = useSay();
  const { level, view } = shown;
  const { hero, progress, fullHealth } = view;
  const { language } = useServices();
  const { tool } = hero.worn;
  // Most updates and every key press leave these as they were, and on a slow device redrawing them costs a frame.
  const standing = useMemo(
    () => (
      <>
        <div class="panel hero">
          <Portrait art={session.assets.art} look={session.player.look} />
          {tool && (
            <span class="held-tool" role="img" aria-label={say(itemName(tool))}>
              <Sprite art={session.assets.art} layers={[`item/${tool}`]} />
            </span>
          )}
          <div>
            <Hearts health={hero.health} most={fullHealth} />
            <Purse cents={hero.cents} />
          </div>
        </div>
        <Charms session={session} shown={shown} />
      </>
    ),
    [language, JSON.stringify([hero, progress.keys, view.battle?.guard])],
  );
  const map = useMemo(
    () => (
      <Minimap level={level} progress={progress} sight={sightOf({ hero, content: session.assets.content })} />
    ),
    [
      level,
      JSON.stringify({ worn: hero.worn, ...progress, rightAnswers: progress.rightAnswers >= level.goal }),
    ],
  );
  return (
    <div class="hud">
      {standing}
      <MessageLine>{children}</MessageLine>
      <div class="panel minimap">{map}</div>
    </div>
  );
}
