import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TICK_MS } from '../../../../engine/core/rules.ts';
import { Framebuffer } from '../../../../engine/framebuffer.ts';
import { type Art, clipLength } from '../../../../engine/sprites.ts';
import { Screen, type ScreenProps } from '../../../ui/screen.tsx';
import { useSay } from '../../../ui/services.ts';
import { shadesFor, Sprite } from '../../../ui/sprite.tsx';
import { Purse } from '../screens/hud.tsx';
import type { PlayProps } from '../screens/props.ts';

export type Mood = 'idle' | 'sly' | 'caught' | 'pleased';

/** His frames lie side by side, and the style sheet slides them past, so no script runs while he moves. */
function Shopkeeper({ art, mood }: { art: Art; mood: Mood }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const clip = art.clip('shopkeeper', mood);
  const { width, height } = art.still('shopkeeper');
  const count = clip.frames.length;
  useLayoutEffect(() => {
    const strip = new Framebuffer(width * count, height, shadesFor(art));
    clip.frames.forEach((frame, i) => strip.draw(frame, i * width, 0));
    if (canvas.current) strip.present(canvas.current);
  }, [clip]);
  const style = {
    width: `${100 * count}%`,
    animationDuration: `${clipLength(clip) * TICK_MS}ms`,
    animationTimingFunction: `steps(${count})`,
  };
  return (
    <span class="shopkeeper" data-mood={mood} aria-hidden="true">
      <canvas key={mood} ref={canvas} style={style} />
    </span>
  );
}

interface Props extends Omit<ScreenProps, 'name'> {
  play: PlayProps;
  mood: Mood;
  /** What the shopkeeper says. */
  says: string;
  /** Goes across the foot of the screen. */
  below?: ComponentChildren;
}

/** Every step of a visit: the stall, the shopkeeper's words, and whatever there is to choose. */
export function Stall({ play, mood, says, below, children, onPress, ...screen }: Props): JSX.Element {
  const say = useSay();
  const { art } = play.session.assets;
  return (
    <Screen
      {...screen}
      name="quest/shop"
      class={`shop ${screen.class ?? ''}`}
      onPress={(press) => {
        if (press.action !== 'pause') return onPress?.(press) ?? false;
        play.open('pause');
        return true;
      }}
    >
      <h1 class="for-reader">{say('shop.title')}</h1>
      <div class="shop-floor">
        <div class="stall">
          <Sprite art={art} layers={['shop/stall']} />
          <Shopkeeper art={art} mood={mood} />
          <Sprite art={art} layers={['shop/counter']} class="counter" />
          <p class="plate">
            <Purse cents={play.shown.view.hero.cents} />
          </p>
        </div>
        <div class="shop-side">
          <p class="card speech" role="status">
            <b>{say('shop.keeper')}</b> <span>{says}</span>
          </p>
          {children}
        </div>
      </div>
      {below}
    </Screen>
  );
}
