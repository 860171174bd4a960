import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../formats/player.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Fetched } from '../../ui/fetched.tsx';
import { useSay } from '../../ui/services.ts';
import { Portrait } from '../../ui/sprite.tsx';
import { useWatched } from '../../ui/watched.ts';
import { useShell } from '../shell.ts';

interface Props {
  player: Player;
  onSame: () => void;
  onOther: () => void;
}

/** Asked over a paused game. Pressing check without looking leads to the list of players, and never into the game. */
export function StillPlaying({ player, onSame, onOther }: Props): JSX.Element {
  const say = useSay();
  const { school, art } = useShell();
  const drawn = useWatched(art);
  const [proving, setProving] = useState(false);
  if (proving) {
    const back = (): void => setProving(false);
    return (
      <Fetched load={() => import('../school/joining/gate.tsx')} onBack={back}>
        {({ Gate }) => (
          <Gate player={player} onOpen={() => (school.open(player.id), onSame())} onBack={back} />
        )}
      </Fetched>
    );
  }
  const same = (): void => (school.enrolled.value?.locked ? setProving(true) : onSame());
  const choices = [
    { label: say('idle.other'), onPress: onOther },
    { label: say('idle.same', { name: player.name }), onPress: same },
  ];
  return (
    <Dialog name="players/still-playing" class="wide" title={say('players.title')} choices={choices}>
      <div class="still-playing">
        <Portrait art={drawn} look={player.look} />
        <p class="words">{say('idle.text', { name: player.name })}</p>
      </div>
    </Dialog>
  );
}
