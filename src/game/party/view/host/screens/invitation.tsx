import type { JSX } from 'preact';
import { MOST_SEATS } from '../../../../../formats/party/messages.ts';
import { Button } from '../../../../ui/button.tsx';
import { Qr } from '../../../../ui/qr.tsx';
import { useSay } from '../../../../ui/services.ts';
import { Robot } from '../../parts/robot.tsx';
import { shortAddress } from '../addresses.ts';
import { Wall } from './fitting.tsx';
import type { Show } from './show.ts';

const OPENING_COMMAND = 'fortune-hunter serve --lan';

/** The way in. It stays up in a full or locked room, since a player who has a seat may need it to come back. */
export function InvitationCard({ show: { view, invitation } }: { show: Show }): JSX.Element {
  const say = useSay();
  if (!invitation) {
    return (
      <section class="card host-invitation host-no-way">
        <Robot mood="thinking" />
        <h2 role="status">{say('party.host.connecting')}</h2>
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
        <code translate={false}>{OPENING_COMMAND}</code>
        {codeLine}
      </section>
    );
  }
  const isFull = view.players.length >= MOST_SEATS;
  const heading = view.locked ? 'party.host.locked' : isFull ? 'party.host.full' : 'party.host.scan';
  return (
    <section class="card host-invitation" data-shut={view.locked || isFull || undefined}>
      <h2 aria-live="polite">{say(heading)}</h2>
      <Wall contents={address}>
        <li>
          <div class="host-square">
            <Qr text={`${address}/${code}`} label={say('party.host.qr')} />
          </div>
        </li>
      </Wall>
      <p class="host-address">{shortAddress(address)}</p>
      {codeLine}
      {onSwitch && <Button onPress={onSwitch}>{say('party.host.other-address')}</Button>}
    </section>
  );
}
