import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../../formats/player.ts';
import { DeadEnd } from '../../../ui/dead-end.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { useShell } from '../../shell.ts';
import { Typing } from './typing.tsx';
import { UnsentWarning } from './unsent.tsx';

interface Props {
  player: Player;
  /** Called as the player is about to go. */
  onRemoved: () => void;
  onBack: () => void;
}

/** Lets whoever has the teacher's PIN remove a pupil without her pictures. It never opens her. */
function Clearing({ player, onRemoved, onBack }: Props): JSX.Element {
  const services = useServices();
  const { profile, school } = useShell();
  const say = useSay();
  const enrolled = useWatched(school.roll).get(player.id);
  const [step, setStep] = useState<'pin' | 'confirm' | 'failed'>('pin');
  const loading = useLoaded(async () => {
    const [{ openLock }] = await Promise.all([
      import('../../../classroom/pin/lock.ts'),
      services.phrasebook.load('class-text'),
    ]);
    const lock = openLock(services.store.database);
    return { lock, hasPin: (await lock.state()).kind === 'set' };
  });
  if (!loading.value) return <Waiting loading={loading} onBack={onBack} />;

  const { lock, hasPin } = loading.value;
  async function tryPin(pin: string): Promise<string | null> {
    const opened = await lock.open('pin', pin);
    if (opened.ok) setStep('confirm');
    return opened.ok ? null : say(opened.error);
  }
  async function remove(): Promise<void> {
    if (!(await services.store.removePlayer(player.id)).ok) return setStep('failed');
    // The screen that was asked for must not open for whoever becomes the current player.
    onRemoved();
    await profile.refresh();
  }

  if (!hasPin) {
    return (
      <DeadEnd
        name="school/no-pin"
        class="wide"
        title={say('gate.no-pin-title')}
        text={say('gate.no-pin')}
        onBack={onBack}
      />
    );
  }
  if (step === 'pin')
    return (
      <Typing
        name="school/pin"
        label={say('gate.pin')}
        prompt={say('gate.pin-prompt')}
        secret
        numeric
        onDone={tryPin}
        onBack={onBack}
      />
    );
  return (
    <Dialog
      name="players/remove"
      title={say('remove.title', { name: player.name })}
      text={say(step === 'failed' ? 'remove.failed' : 'sync.remove')}
      choices={[
        { label: say('remove.no'), onPress: onBack },
        { label: say('remove.yes'), onPress: () => void remove() },
      ]}
      onBack={onBack}
    >
      {enrolled && <UnsentWarning enrolled={enrolled} />}
    </Dialog>
  );
}

export function LostCard(props: Props): JSX.Element {
  const say = useSay();
  const [isClearing, setClearing] = useState(false);
  if (isClearing) return <Clearing {...props} onBack={() => setClearing(false)} />;
  const choices = [
    { label: say('back'), onPress: props.onBack },
    { label: say('gate.clear'), onPress: () => setClearing(true) },
  ];
  return (
    <Dialog
      name="school/lost-card"
      title={say('gate.lost')}
      text={say('gate.lost-text')}
      choices={choices}
      onBack={props.onBack}
    />
  );
}
