import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatView } from '../../../../formats/party/messages.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';
import { useAwake } from '../awake.ts';
import type { Minds } from '../minds.ts';
import { useCurtain } from '../parts/backdrop.tsx';
import { Final, Results, Starting } from './cards.tsx';
import { useCues } from './cues.ts';
import type { SeatProps } from './frame.tsx';
import { Guessing } from './guessing.tsx';
import type { Guest } from './guest.ts';
import { Picking } from './picking.tsx';
import { Studio } from './studio.tsx';

function Stage({ minds, ...seat }: SeatProps & { minds: Minds }): JSX.Element {
  useCurtain();
  const { phase, mode, open, picks, sheet } = seat.view;
  if (phase === 'final') return <Final {...seat} />;
  // Those who sit out a battle royale doodle on between its rounds.
  if (phase === 'starting' && !open) return <Starting {...seat} />;
  if (phase === 'results' && !open) return <Results {...seat} />;
  if (phase !== 'round' || mode !== 'guess' || open) return <Studio key={sheet} minds={minds} {...seat} />;
  return picks ? <Picking key={sheet} {...seat} /> : <Guessing key={sheet} {...seat} />;
}

interface Props {
  guest: Guest;
  view: SeatView;
  minds: Minds;
  onExit: () => void;
}

/** The screens of a phone that has a seat. */
export function Seated({ guest, view, minds, onExit }: Props): JSX.Element {
  const say = useSay();
  const [leaving, setLeaving] = useState(false);
  useAwake();
  useCues(guest);

  const stay = (): void => setLeaving(false);
  function leave(): void {
    guest.leave();
    onExit();
  }
  if (!leaving) return <Stage guest={guest} view={view} minds={minds} onLeave={() => setLeaving(true)} />;
  return (
    <Dialog
      name="party/phone/leave"
      title={say('party.phone.leave.title')}
      text={say('party.phone.leave.text')}
      choices={[
        { label: say('party.resume'), onPress: stay },
        { label: say('party.phone.leave'), onPress: leave },
      ]}
      onBack={stay}
    />
  );
}
