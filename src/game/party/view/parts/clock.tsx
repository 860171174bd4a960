import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useSay, useServices } from '../../../ui/services.ts';
import { Cel } from './art.tsx';

const SECOND_MS = 1000;
const HURRY_SECONDS = 5;

interface Props {
  ms: number;
  /** The clock counts on from each new value. */
  msLeft: number;
  paused: boolean;
  /** For a wait that no one need hurry over. */
  quiet?: boolean;
  /** It hurries without a sound, where another screen does the ticking. */
  silent?: boolean;
}

export function Clock({ ms, msLeft, paused, quiet = false, silent = false }: Props): JSX.Element {
  const { sound } = useServices();
  const say = useSay();
  const [wakes, setWakes] = useState(0);
  const ends = useMemo(() => performance.now() + msLeft, [ms, msLeft, paused]);
  const left = paused ? msLeft : Math.min(msLeft, ends - performance.now());
  const seconds = Math.max(0, Math.ceil(left / SECOND_MS));
  const hurry = !quiet && seconds <= HURRY_SECONDS;
  const ringing = hurry && !paused && seconds > 0;
  useEffect(() => {
    if (paused || seconds === 0) return undefined;
    const timer = setTimeout(
      () => setWakes(wakes + 1),
      ends - performance.now() - (seconds - 1) * SECOND_MS + 1,
    );
    return () => clearTimeout(timer);
  }, [ends, seconds, wakes]);
  useEffect(() => void (ringing && !silent && sound.play('party-tick')), [seconds]);
  return (
    <span
      class={hurry ? 'party-clock hurry' : 'party-clock'}
      role="timer"
      aria-label={say('timer.seconds', { seconds })}
    >
      <Cel sprite="icons/clock" clip={ringing ? 'ringing' : 'idle'} class="party-icon" />
      <span class="party-seconds" style={{ '--left': `${Math.min(100, (100 * seconds * SECOND_MS) / ms)}%` }}>
        {say('number', { number: seconds })}
      </span>
    </span>
  );
}
