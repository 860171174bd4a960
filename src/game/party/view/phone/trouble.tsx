import type { JSX } from 'preact';
import { MOST_SEATS } from '../../../../formats/party/messages.ts';
import { type Choice, Dialog } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';
import type { PhoneStatus } from '../net/links.ts';
import { type Mood, Robot } from '../parts/robot.tsx';
import type { Guest, Refused } from './guest.ts';

type Kind = Exclude<PhoneStatus, 'open'> | 'full' | 'locked' | 'removed';

/** What is said in passing, over a screen that can carry on, of a connection that will mend itself. */
export const OUTAGES: Partial<Record<PhoneStatus, string>> = {
  lost: 'party.phone.outage.lost',
  hostless: 'party.phone.outage.hostless',
};

const MOODS: Record<Kind, Mood> = {
  connecting: 'thinking',
  lost: 'puzzled',
  hostless: 'sleeping',
  'no-room': 'puzzled',
  'too-many-tries': 'sleeping',
  ended: 'happy',
  replaced: 'puzzled',
  full: 'idle',
  locked: 'idle',
  removed: 'idle',
};

/** What keeps this phone from the name form and from the game, if anything does. */
export function troubleOf(status: PhoneStatus, refused: Refused | null, seated: boolean): Kind | null {
  if (status !== 'open' && status !== 'connecting' && !OUTAGES[status]) return status;
  if (refused?.why === 'full' || refused?.why === 'locked' || refused?.why === 'removed') return refused.why;
  if (seated || refused) return null;
  return status === 'open' ? 'connecting' : status;
}

interface Props {
  guest: Guest;
  kind: Kind;
  code: string;
  /** Asks for another room's code. */
  onOther: () => void;
  onExit: () => void;
}

export function Trouble({ guest, kind, code, onOther, onExit }: Props): JSX.Element {
  const say = useSay();
  const other = { label: say('party.phone.trouble.other'), onPress: onOther };
  const knock = { label: say('party.phone.trouble.again'), onPress: () => guest.join() };
  const redial = { label: say('party.phone.trouble.again'), onPress: () => guest.connect() };
  const exit = { label: say('party.phone.leave'), onPress: onExit };
  const choices: Record<Kind, Choice[]> = {
    // It lasts a moment, and a second press of Join must not undo the first.
    connecting: [],
    lost: [other],
    hostless: [other],
    'no-room': [other, redial],
    'too-many-tries': [redial, other],
    ended: [other, exit],
    replaced: [{ ...redial, label: say('party.phone.trouble.here') }, exit],
    full: [knock, other],
    locked: [knock, other],
    removed: [exit],
  };
  return (
    <Dialog
      name="party/phone/trouble"
      class="phone-trouble"
      step={kind}
      busy={kind === 'connecting'}
      title={say(`party.phone.trouble.${kind}.title`)}
      text={say(`party.phone.trouble.${kind}.text`, { code, most: MOST_SEATS })}
      choices={choices[kind]}
      onBack={onExit}
    >
      <Robot mood={MOODS[kind]} />
    </Dialog>
  );
}
