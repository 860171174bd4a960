import type { JSX } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import { useSay } from '../../../../ui/services.ts';
import { Bubble } from '../../parts/robot-says.tsx';

interface Props {
  /** The rules have thrown, the room is no more, another window has it, or the server will not open it. */
  why: 'failed' | 'lapsed' | 'replaced' | 'refused';
  onRetry: () => void;
  onGiveUp: () => void;
}

export function Trouble({ why, onRetry, onGiveUp }: Props): JSX.Element {
  const say = useSay();
  const choices = [
    { label: say(`party.host.${why}.retry`), onPress: onRetry },
    { label: say(`party.host.${why}.leave`), onPress: onGiveUp },
  ];
  return (
    <Dialog
      name="party/trouble"
      step={why}
      class="wide"
      title={say(`party.host.${why}.title`)}
      choices={choices}
    >
      <Bubble mood="puzzled">{say(`party.host.${why}.text`)}</Bubble>
    </Dialog>
  );
}
