import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../../ui/button.tsx';
import { type Choice, Dialog, Page } from '../../../../ui/dialog.tsx';
import { useSay } from '../../../../ui/services.ts';
import type { PlayerView, SeatId, View } from '../../../rules/types.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { isUnderWay, type Show } from './show.ts';
import { LiveSketch } from './tile.tsx';

/** A player with the sheet that the room is looking at, which after a round is that round's. */
function onShow(player: PlayerView, { phase, history }: View): PlayerView {
  const pictures = phase === 'results' || phase === 'final' ? history[history.length - 1]?.pictures : [];
  const picture = pictures?.find(({ seat }) => seat === player.seat);
  return picture ? { ...player, sheet: picture.sheet, hidden: false } : player;
}

type Question = { kind: 'player' | 'remove'; seat: SeatId } | { kind: 'end' };

interface Props {
  show: Show;
  onBack: () => void;
  onEnd: () => void;
}

/** The host's tools. They cover the game, so it waits while they are up. */
export function Manage({ show: { hosting, view }, onBack, onEnd }: Props): JSX.Element {
  const say = useSay();
  const [question, setQuestion] = useState<Question | null>(null);
  const [isClosing, setClosing] = useState(false);
  const hasPaused = useRef(false);
  useLayoutEffect(() => {
    if (!isUnderWay(view) || view.paused === 'host') return;
    hasPaused.current = true;
    hosting.send({ kind: 'pause', paused: true });
  }, [isUnderWay(view)]);
  function close(): void {
    if (hasPaused.current) hosting.send({ kind: 'pause', paused: false });
    setClosing(true);
  }
  // Closing before the rules have gone on would flash the pause screen.
  useLayoutEffect(() => {
    if (isClosing && !(hasPaused.current && view.paused === 'host')) onBack();
  }, [isClosing, view]);
  const dismiss = (): void => setQuestion(null);
  const ask = (step: string, title: string, text: string, choices: Choice[]): JSX.Element => (
    <Dialog
      name="party/manage"
      step={step}
      class="wide"
      title={title}
      text={text}
      choices={choices}
      onBack={dismiss}
    />
  );

  if (question?.kind === 'end') {
    return ask('end', say('party.host.end.title'), say('party.host.end.text'), [
      { label: say('back'), onPress: dismiss },
      { label: say('party.host.end'), onPress: onEnd },
    ]);
  }
  const players = view.players.map((player) => onShow(player, view));
  const chosen = players.find(({ seat }) => seat === question?.seat);
  if (chosen) {
    const { seat, sheet, name, hidden } = chosen;
    const remove = (): void => {
      hosting.send({ kind: 'remove', seat });
      dismiss();
    };
    const hide = (): void => {
      hosting.send({ kind: 'hide', seat, sheet, hidden: !hidden });
      dismiss();
    };
    if (question?.kind === 'remove') {
      return ask('remove', say('party.host.remove.title', { name }), say('party.host.remove.text'), [
        { label: say('back'), onPress: dismiss },
        { label: say('party.host.remove'), onPress: remove },
      ]);
    }
    return ask('player', name, say('party.host.hide.text'), [
      { label: say(hidden ? 'party.host.unhide' : 'party.host.hide'), onPress: hide },
      { label: say('party.host.remove'), onPress: () => setQuestion({ kind: 'remove', seat }) },
      { label: say('back'), onPress: dismiss },
    ]);
  }

  return (
    <Page
      name="party/manage"
      class="wide host-manage"
      title={say('party.host.tools')}
      onBack={close}
      closesOn="pause"
    >
      <div class="host-tools">
        <Button first class="green" onPress={close}>
          {say('back')}
        </Button>
        {isUnderWay(view) && <Button onPress={onBack}>{say('party.host.pause')}</Button>}
        <Button onPress={() => hosting.send({ kind: 'lock', locked: !view.locked })}>
          {say(view.locked ? 'party.host.unlock' : 'party.host.lock')}
        </Button>
        <Button class="red" onPress={() => setQuestion({ kind: 'end' })}>
          {say('party.host.end')}
        </Button>
      </div>
      <p class="words">{say(players.length > 0 ? 'party.host.pick-player' : 'party.host.no-players')}</p>
      <div class="host-players">
        {players.map((player) => (
          <Button
            key={player.seat}
            label={player.name}
            onPress={() => setQuestion({ kind: 'player', seat: player.seat })}
          >
            <span class="host-thumb">
              <LiveSketch player={player} sheets={hosting.sheets} />
            </span>
            <bdi>{player.name}</bdi>
            <Avatar index={player.avatar} />
          </Button>
        ))}
      </div>
    </Page>
  );
}
