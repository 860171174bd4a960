import type { JSX } from 'preact';
import { useSay } from '../../../ui/services.ts';
import { Cel } from './art.tsx';

type IconName = 'pencil' | 'lock' | 'eye-shut' | 'phone' | 'people' | 'asleep';

const MEDALS = ['gold', 'silver', 'bronze'];

/** Its meaning must also be given in words. */
export function PartyIcon({ name }: { name: IconName }): JSX.Element {
  return <Cel sprite={`icons/${name}`} class="party-icon" />;
}

/** The first three have their number on them, and the rest a tick. The place must also be given in words. */
export function Pin({ place }: { place: number }): JSX.Element {
  return <Cel sprite={`medals/${MEDALS[place - 1] ?? 'rosette'}`} class="party-icon" />;
}

/** A pin that says its own place. */
export function Medal({ place }: { place: number }): JSX.Element {
  const say = useSay();
  return (
    <span class="party-medal" role="img" aria-label={say('party.medal', { place })}>
      <Pin place={place} />
    </span>
  );
}
