import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useSay, useServices } from '../../../../ui/services.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { useCurtain } from '../../parts/backdrop.tsx';
import { Bubble } from '../../parts/robot-says.tsx';
import type { Show } from './show.ts';
import { Corner, Stage } from './stage.tsx';

/** Whole seconds left, which goes no lower than 1. */
function useCountdown({ hosting, view }: Show): number {
  const [beats, setBeats] = useState(0);
  const msLeft = hosting.msLeft();
  useEffect(() => {
    if (msLeft <= 1000) return undefined;
    const timer = setTimeout(() => setBeats(beats + 1), (msLeft % 1000) + 1);
    return () => clearTimeout(timer);
  }, [beats, view]);
  return Math.max(1, Math.ceil(msLeft / 1000));
}

export function Starting({ show }: { show: Show }): JSX.Element {
  useCurtain();
  const say = useSay();
  const count = useCountdown(show);
  const { sound } = useServices();
  useEffect(() => void sound.play('party-tick'), [count]);
  const { settings } = show.view;
  const players = show.view.players.filter(({ standing }) => standing !== 'out');
  const bar = (
    <>
      <Corner show={show} />
      <h1 class="party-heading">{say('party.get-ready')}</h1>
    </>
  );
  return (
    <Stage name="party/starting" class="host-starting" show={show} bar={bar}>
      <div class="host-column">
        <p key={count} class="party-heading host-countdown" aria-hidden="true">
          {say('number', { number: count })}
        </p>
        <div class="party-row host-crowd">
          {players.map(({ seat, avatar }) => (
            <Avatar key={seat} index={avatar} big />
          ))}
        </div>
        <Bubble mood="happy">{say(`party.host.about.${settings.mode}`)}</Bubble>
      </div>
    </Stage>
  );
}
