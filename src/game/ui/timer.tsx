import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TICK_MS, TICKS_PER_SECOND } from '../../engine/core/rules.ts';
import { announce } from './announcer.ts';
import { Icon } from './glyph.tsx';
import { useSay, useServices } from './services.ts';
import './styles/timer.css';

const MINUTE = 60;
/** A screen reader is told the time at the start, and again with this much left. */
const WARNING_SECONDS = 10;

interface Props {
  clock: { tick(): number };
  ends: number;
  /** It turns red and ticks for this long before the end. */
  hurrySeconds?: number;
}

/** Counts down to the tick `ends`, in minutes and seconds while there is a minute or more. */
export function Timer({ clock, ends, hurrySeconds = 5 }: Props): JSX.Element {
  const { sound } = useServices();
  const say = useSay();
  const [wakes, setWakes] = useState(0);
  const seconds = Math.max(0, Math.ceil((ends - clock.tick()) / TICKS_PER_SECOND));
  useEffect(() => {
    if (seconds === 0) return undefined;
    const ticksToNext = ends - clock.tick() - (seconds - 1) * TICKS_PER_SECOND;
    const timer = setTimeout(() => setWakes(wakes + 1), ticksToNext * TICK_MS + 1);
    return () => clearTimeout(timer);
  });
  useEffect(() => void (seconds > 0 && seconds <= hurrySeconds && sound.play('tick')), [seconds]);
  const left = say('timer.seconds', { seconds });
  useEffect(() => announce(left), [ends]);
  useEffect(() => announce(wakes > 0 && seconds === WARNING_SECONDS && left), [seconds]);
  const face = { minutes: Math.floor(seconds / MINUTE), seconds: String(seconds % MINUTE).padStart(2, '0') };
  return (
    <span
      class={seconds <= hurrySeconds ? 'timer hurry' : seconds >= MINUTE ? 'timer long' : 'timer'}
      role="timer"
      aria-label={left}
    >
      <Icon name="hourglass" />
      {seconds >= MINUTE ? say('timer.clock', face) : say('number', { number: seconds })}
    </span>
  );
}
