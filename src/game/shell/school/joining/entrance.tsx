import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Player } from '../../../../formats/player.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { useShell } from '../../shell.ts';
import { SignInAgain } from './adult.tsx';
import { CatchUp } from './catch-up.tsx';
import { Gate } from './gate.tsx';

export interface EntranceProps {
  player: Player;
  onIn: () => void;
  onBack: () => void;
}

/** All that a joined player may have to go through before she plays. */
export function Entrance({ player, onIn, onBack }: EntranceProps): JSX.Element {
  const { school } = useShell();
  const say = useSay();
  const enrolled = useWatched(school.roll).get(player.id);
  const [passed, setPassed] = useState(enrolled?.locked || enrolled?.needsSignIn ? null : { fetches: false });
  // While she picks her pictures, the server can say that they were reset, or send a newer save.
  useEffect(() => void (passed || school.sync(player.id)), []);

  if (enrolled?.removed) {
    const forget = (): void => void school.leave(player.id).then(onIn);
    return (
      <Dialog
        name="school/removed"
        title={say(`removed.${enrolled.role}`)}
        text={say('removed.text')}
        choices={[{ label: say('removed.ok'), onPress: forget }]}
        onBack={onBack}
      />
    );
  }
  if (passed || !enrolled)
    return <CatchUp player={player.id} fetches={passed?.fetches ?? false} onDone={onIn} onBack={onBack} />;

  const skip = (): void => setPassed({ fetches: false });
  const open = (): void => {
    school.open(player.id);
    setPassed({ fetches: enrolled.needsSignIn && !school.roll.value.get(player.id)?.needsSignIn });
  };
  if (enrolled.role === 'adult')
    return <SignInAgain player={player.id} onDone={open} onSkip={skip} onBack={onBack} />;
  return <Gate player={player} onSkip={enrolled.locked ? undefined : skip} onOpen={open} onBack={onBack} />;
}
