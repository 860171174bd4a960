import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TICK_MS, TICKS_PER_SECOND } from '../../../../engine/core/rules.ts';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import type { Session } from '../session.ts';

const HURRY_SECONDS = 5;

/** Counts down the seconds until the tick `ends`. */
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
  return (
    <span
      class={seconds <= HURRY_SECONDS ? 'timer hurry' : 'timer'}
      role="timer"
      aria-label={say('battle.seconds', { seconds })}
    >
      <Icon name="hourglass" />
      {say('number', { number: seconds })}
    </span>
  );
}
