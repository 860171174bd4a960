import type { ComponentChildren, JSX } from 'preact';
import { MOST_SEATS } from '../../../../../formats/party/messages.ts';
import { Button } from '../../../../ui/button.tsx';
import { Qr } from '../../../../ui/qr.tsx';
import { useSay } from '../../../../ui/services.ts';
import { Robot } from '../../parts/robot.tsx';
import { shortAddress } from '../addresses.ts';
import { Wall } from './fitting.tsx';
import { isUnderWay, type Show } from './show.ts';

const OPENING_COMMAND = 'fortune-hunter serve --lan';

/** What must be typed breaks only between these pieces. */
function unbroken(pieces: string[]): ComponentChildren {
  return pieces.map((piece, i) => (piece === ' ' ? piece : <span key={i}>{piece}</span>));
}

/** The way in. It stays up in a full or locked room, since a player who has a seat may need it to come back. */
export function InvitationCard({ show: { view, invitation } }: { show: Show }): JSX.Element {
  const say = useSay();
  if (!invitation) {
    return (
      <section class="card host-invitation host-no-way">
        <Robot mood="thinking" />
        <h2 aria-live="polite">{say('party.host.connecting')}</h2>
      </section>
    );
  }
  const { code, address, onSwitch } = invitation;
  const codeLine = (
    <p class="host-code">
      <span>{say('party.host.code')}</span> <b>{code}</b>
    </p>
  );
  if (address === null) {
    return (
      <section class="card host-invitation host-no-way">
        <h2>{say('party.host.loopback.title')}</h2>
        <p>{say('party.host.loopback.text')}</p>
        <code translate={false}>{unbroken(OPENING_COMMAND.split(/( )/))}</code>
        {codeLine}
      </section>
    );
  }
  const isFull = view.players.length >= MOST_SEATS;
  const state = view.locked ? 'locked' : isFull ? 'full' : 'scan';
  const heading = state !== 'scan' && isUnderWay(view) ? 'come-back' : state;
  return (
    <section class="card host-invitation" data-shut={heading === 'locked' || heading === 'full' || undefined}>
      <h2 aria-live="polite">{say(`party.host.${heading}`)}</h2>
      <Wall contents={address}>
        <li>
          <div class="host-square">
            <Qr text={`${address}/${code}`} label={say('party.host.qr')} />
          </div>
        </li>
      </Wall>
      <p class="host-address">{unbroken(shortAddress(address).split(/(?=\/#)/))}</p>
      {codeLine}
      {onSwitch && <Button onPress={onSwitch}>{say('party.host.other-address')}</Button>}
    </section>
  );
}
