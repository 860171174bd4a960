import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Picture } from '../../../../formats/class/pictures.ts';
import type { Player } from '../../../../formats/player.ts';
import { tryPictures } from '../../../../storage/sync/lock.ts';
import { Button } from '../../../ui/button.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Portrait } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { useShell } from '../../shell.ts';
import { PAGE_CLOCK } from './device-school.ts';
import { LostCard } from './lost-card.tsx';
import { PicturePad } from './picture-pad.tsx';
import { useIsShown } from './use-is-shown.ts';

interface Props {
  player: Player;
  /** Set if she is open already, and only the server wants her pictures. */
  onSkip?: (() => void) | undefined;
  onOpen: () => void;
  onBack: () => void;
}

/** Asks a joined pupil for her pictures. */
export function Gate({ player, onSkip, onOpen, onBack }: Props): JSX.Element {
  const { store } = useServices();
  const { school, art } = useShell();
  const say = useSay();
  const drawn = useWatched(art);
  const isShown = useIsShown();
  const [isLost, setLost] = useState(false);

  async function check(pictures: Picture[]): Promise<string | null> {
    const verdict = await tryPictures(store.database, PAGE_CLOCK, player.id, pictures);
    if (verdict.kind === 'wait') return say('gate.wait', { seconds: verdict.seconds });
    if (verdict.kind !== 'open') return say(`gate.${verdict.kind}`);
    await school.refresh();
    if (isShown()) onOpen();
    return null;
  }

  if (isLost) return <LostCard player={player} onRemoved={onBack} onBack={() => setLost(false)} />;
  return (
    <PicturePad
      name="school/gate"
      title={say('gate.title', { name: player.name })}
      prompt={say(onSkip ? 'gate.again' : 'join.pictures')}
      face={<Portrait art={drawn} look={player.look} />}
      onFull={check}
      onBack={onBack}
    >
      <Button class="blue" onPress={onSkip ?? (() => setLost(true))}>
        {say(onSkip ? 'gate.later' : 'gate.lost')}
      </Button>
    </PicturePad>
  );
}
