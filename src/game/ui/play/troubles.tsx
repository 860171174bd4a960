import type { JSX } from 'preact';
import type { Unreadable } from '../../../formats/versioned.ts';
import { Dialog } from '../dialog.tsx';
import { useSay } from '../services.ts';
import type { Clash } from './keeper.ts';

/** `game` begins the screen's name. */
interface Props {
  game: string;
  onExit: () => void;
}

/** The rules have thrown. */
export function Failed({ game, onExit }: Props): JSX.Element {
  const say = useSay();
  const choices = [{ label: say('main-menu'), onPress: onExit }];
  return (
    <Dialog name={`${game}/failed`} title={say('failed.title')} text={say('failed.text')} choices={choices} />
  );
}

/** Nothing is written until the player says which window's game to keep. */
export function OtherWindow({
  game,
  name,
  clash,
  onStay,
  onExit,
}: Props & { name: string; clash: Clash; onStay: () => void }): JSX.Element {
  const say = useSay();
  const leave = { label: say(`clash.${clash}.leave`), onPress: onExit };
  const stay = { label: say('clash.stay'), onPress: onStay };
  return (
    <Dialog
      name={`${game}/other-window`}
      class="wide"
      title={say('clash.title')}
      text={say(`clash.${clash}`, { name })}
      choices={clash === 'conflict' ? [leave, stay] : [leave]}
    />
  );
}

/** A save that will not open is never played over unasked. */
export function UnreadableSave({
  game,
  why,
  onNewGame,
  onExit,
}: Props & { why: Unreadable; onNewGame: () => void }): JSX.Element {
  const say = useSay();
  const choices = [
    { label: say('back'), onPress: onExit },
    { label: say('new-game'), onPress: onNewGame },
  ];
  return (
    <Dialog
      name={`${game}/unreadable`}
      title={say('unreadable')}
      text={say(`unreadable.${why}`)}
      choices={choices}
      onBack={onExit}
    />
  );
}
