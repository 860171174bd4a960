import type { JSX } from 'preact';
import type { Fork, Side } from '../../../../storage/sync/settle.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';

interface Props {
  fork: Fork;
  onKeep: (side: Side) => void;
  onBack: () => void;
}

/** Asks which of two devices' saves to play on from. */
export function SaveChoice({ fork, onKeep, onBack }: Props): JSX.Element {
  const say = useSay();
  const choices = (['here', 'there'] as const).map((side) => ({
    label: say(`fork.${side}`, { progress: fork[side] }),
    onPress: () => onKeep(side),
  }));
  return (
    <Dialog
      name="school/save-choice"
      step={JSON.stringify([fork.game, fork.arrival.lineage])}
      class="wide"
      lingers
      title={say('fork.title')}
      text={say('fork.text', { game: { key: `import.game.${fork.game}` } })}
      choices={[...choices, { label: say('back'), onPress: onBack }]}
      onBack={onBack}
    />
  );
}
