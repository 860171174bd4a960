import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TICK_MS, TICKS_PER_SECOND } from '../../../../engine/core/rules.ts';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import type { Session } from '../session.ts';

const HURRY_SECONDS = 5;
const MINUTE = 60;

/** Counts down to the tick `ends`, in minutes and seconds while there is a minute or more. */
export function Timer({ session, ends }: { session: Session; ends: number }): JSX.Element {
  const { sound } = useServices();
  const say = useSay();
  const [wakes, setWakes] = useState(0);
  const seconds = Math.max(0, Math.ceil((ends - session.tick()) / TICKS_PER_SECOND));
  useEffect(() => {
    if (seconds === 0) return undefined;
    const ticksToNext = ends - session.tick() - (seconds - 1) * TICKS_PER_SECOND;
    const timer = setTimeout(() => setWakes(wakes + 1), ticksToNext * TICK_MS + 1);
    return () => clearTimeout(timer);
  });
  useEffect(() => void (seconds > 0 && seconds <= HURRY_SECONDS && sound.play('tick')), [seconds]);
  const clock = { minutes: Math.floor(seconds / MINUTE), seconds: String(seconds % MINUTE).padStart(2, '0') };
  return (
    <span
      class={seconds <= HURRY_SECONDS ? 'timer hurry' : seconds >= MINUTE ? 'timer long' : 'timer'}
      role="timer"
      aria-label={say('battle.seconds', { seconds })}
    >
      <Icon name="hourglass" />
      {seconds >= MINUTE ? say('battle.clock', clock) : say('number', { number: seconds })}
    </span>
  );
}
