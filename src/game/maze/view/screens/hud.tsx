import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { systemClock } from '../../../../engine/clock.ts';
import { type Direction, DIRECTIONS } from '../../../../engine/core/grid.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../../../../engine/core/rules.ts';
import { hasKeys } from '../../../../input/actions.ts';
import { STICK_TRAVEL, type StickSide } from '../../../../input/touch-sticks.ts';
import { ActionButton } from '../../../ui/action-button.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { Cue, useKeyName } from '../../../ui/hint-bar.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { bannerAt, surroundings, timeOf } from '../narration.ts';
import type { Session, Shown } from '../session.ts';
import type { Hands } from './hands.ts';

const NEWS_MS = 5000;

interface Props {
  session: Session;
  shown: Shown;
}

function Clock({ session }: Props): JSX.Element {
  const say = useSay();
  const [, setBeat] = useState({});
  const ticks = session.time();
  useLayoutEffect(() => {
    session.keepIfDue();
    return systemClock.after((TICKS_PER_SECOND - (ticks % TICKS_PER_SECOND)) * TICK_MS, () => setBeat({}));
  });
  return (
    <p class="panel maze-clock" role="timer" aria-label={say('maze.total', { time: timeOf(ticks) })}>
      <Icon name="hourglass" />
      {say(timeOf(ticks))}
    </p>
  );
}

function Compass({ session }: Props): JSX.Element {
  const say = useSay();
  return <p class="panel maze-compass">{say(`maze.bearing.${useWatched(session.bearing)}`)}</p>;
}

export function StatusBar(props: Props): JSX.Element {
  const say = useSay();
  const { level, hasKey } = props.shown;
  return (
    <header class="maze-bar">
      <h1 class="panel">{say('maze.level', { level })}</h1>
      <Clock {...props} />
      <Compass {...props} />
      <p class={`panel maze-key ${hasKey ? 'found' : ''}`}>
        <Sprite art={props.session.scene.art} layers={['item/key-sun']} />
        {say(hasKey ? 'maze.key.found' : 'maze.key.missing')}
      </p>
    </header>
  );
}

/** True for a few seconds after a value changes. */
function useIsFresh<T>(value: T): boolean {
  const [stale, setStale] = useState<T | null>(null);
  useLayoutEffect(() => systemClock.after(NEWS_MS, () => setStale(value)), [value]);
  return stale !== value;
}

export function MouseTip({ hands }: { hands: Hands }): JSX.Element | null {
  const { device } = useWatched(useServices().hands);
  const lock = useWatched(hands.lock);
  const say = useSay();
  const isFresh = useIsFresh(lock);
  if (!isFresh || lock === 'locked' || !hasKeys(device)) return null;
  return <p class="maze-tip">{say(`maze.mouse.${lock}`)}</p>;
}

export function News({ session, shown: { news, phase } }: Props): JSX.Element {
  const say = useSay();
  const isFresh = useIsFresh(news);
  return (
    <div class={`maze-news ${phase}`} role="status">
      {isFresh && news.key === 'maze.news.key' ? (
        <p class="card maze-prize">
          <Sprite art={session.scene.art} layers={['maze-key']} />
          {say(news)}
        </p>
      ) : (
        isFresh && <p class="plate">{say(news)}</p>
      )}
    </div>
  );
}

export function Surroundings({ session, shown }: Props): JSX.Element {
  const say = useSay();
  const facing = DIRECTIONS[((useWatched(session.bearing) + 1) >> 1) & 3] as Direction;
  return (
    <p class="for-reader" aria-live="polite">
      {say(surroundings(shown.maze, useWatched(session.cell), facing))}
    </p>
  );
}

/** The crosshair, and for a chest in it, how to open it with the device in hand. */
export function Aim({ session, shown, hands }: Props & { hands: Hands }): JSX.Element {
  const services = useServices();
  const { device } = useWatched(services.hands);
  const lock = useWatched(hands.lock);
  const target = useWatched(session.target);
  const say = useSay();
  const keyName = useKeyName();

  function prompt(): JSX.Element {
    if (device === 'touch') {
      return (
        <ActionButton action="check" class="key green">
          {say('maze.open.touch')}
        </ActionButton>
      );
    }
    const [key] = services.input.keysFor('check');
    if (device === 'pad' || device === 'xo' || !key) {
      return (
        <p class="card">
          <Cue action="check" />
          {say('maze.open.pad')}
        </p>
      );
    }
    return (
      <p class="card">
        {lock === 'free' ? say('maze.open.key', { name: keyName(key) }) : say('maze.open.mouse')}
      </p>
    );
  }
  return (
    <>
      <span class={`maze-crosshair ${target === null ? '' : 'on'}`} />
      <div class="maze-aside" role="status">
        {target !== null && !shown.hasKey && (
          <p class="maze-by">{say('maze.chest-by', { banner: bannerAt(shown.maze, target) })}</p>
        )}
      </div>
      <div class="maze-prompt" role="status">
        {target !== null && shown.hasKey && <p class="maze-enough">{say('maze.open.enough')}</p>}
        {target !== null && prompt()}
      </div>
    </>
  );
}

/** A touch stick. It rests in its corner, and goes to wherever a thumb lands. */
export function Stick({ hands, side }: { hands: Hands; side: StickSide }): JSX.Element | null {
  const { device } = useWatched(useServices().hands);
  const stick = useWatched(hands.sticks[side]);
  const say = useSay();
  if (!stick && device !== 'touch') return null;
  const { x, y } = stick?.lean ?? { x: 0, y: 0 };
  return (
    <div
      class={`maze-stick ${stick ? 'held' : side}`}
      style={stick ? { left: `${stick.origin.x}px`, top: `${stick.origin.y}px` } : {}}
      aria-hidden="true"
    >
      <span style={{ transform: `translate(${x * STICK_TRAVEL}px, ${y * STICK_TRAVEL}px)` }}>
        {say(`maze.stick.${side}`)}
      </span>
    </div>
  );
}
