import type { JSX } from 'preact';
import type { Player } from '../../../../formats/player.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';

interface Props {
  player: Player;
  onRemoved: () => void;
  onBack: () => void;
}

export function LostCard({ onBack }: Props): JSX.Element {
  const say = useSay();
  const choices = [{ label: say('back'), onPress: onBack }];
  return (
    <Dialog
      name="school/lost-card"
      title={say('gate.lost')}
      text={say('gate.lost-text')}
      choices={choices}
      onBack={onBack}
    />
  );
}
