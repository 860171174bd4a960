import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../../formats/player.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { useShell } from '../../shell.ts';
import { WithSchoolText } from './school-text.tsx';
import { UnsentWarning } from './unsent.tsx';

interface Props {
  player: Player;
  onDone: () => void;
  onBack: () => void;
}

function Leaving({ player, onDone, onBack }: Props): JSX.Element {
  const { school } = useShell();
  const say = useSay();
  const enrolled = useWatched(school.roll).get(player.id);
  const [role] = useState(enrolled?.role ?? 'pupil');
  const [failed, setFailed] = useState(false);
  const leave = async (): Promise<void> => ((await school.leave(player.id)) ? onDone() : setFailed(true));
  return (
    <Dialog
      name="school/leave"
      title={say(`leave.${role}-title`)}
      text={say(failed ? 'leave.failed' : `leave.${role}-text`, { name: player.name })}
      choices={[
        { label: say('leave.no'), onPress: onBack },
        { label: say('leave.yes'), onPress: () => void leave() },
      ]}
      onBack={onBack}
    >
      {enrolled && <UnsentWarning enrolled={enrolled} />}
    </Dialog>
  );
}

/** Takes a player's account off this device. It belongs behind `Admit`. */
export function Leave(props: Props): JSX.Element {
  return (
    <WithSchoolText onBack={props.onBack}>
      <Leaving {...props} />
    </WithSchoolText>
  );
}
