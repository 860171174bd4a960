import { readRoomCode } from '../../../../formats/party/relay.ts';
import type { PhoneEars, PhoneLink, PhoneStatus } from './links.ts';
import { keepSeatToken, seatTokenFor, type Shelf } from './seat-tokens.ts';
import { dial, hangUp } from './socket.ts';

/** It keeps the seat's token by the room's code, so that a reload or a second scan gets the same seat. */
export function openPhoneLink(
  typed: string,
  ears: PhoneEars,
  server = location.origin,
  shelf: Shelf = () => localStorage,
): PhoneLink {
  // The server refuses a code that cannot be one, and charges no try for it.
  const code = readRoomCode(typed) ?? '';
  let token = seatTokenFor(shelf, code);
  let status: PhoneStatus | 'closed' = 'connecting';
  let wasAdmitted = false;
  let isKnockingAgain = false;
  const socket = dial(
    server,
    () => ({ role: 'phone', code, token }),
    () => {
      if (!isKnockingAgain) become('lost');
      isKnockingAgain = false;
    },
  );

  function become(next: PhoneStatus): void {
    if (status === next && next !== 'open') return;
    status = next;
    ears.onStatus(next);
  }

  function keep(next: string | null): void {
    token = next;
    keepSeatToken(shelf, code, next);
  }

  socket.on('seat', (next) => {
    wasAdmitted = true;
    keep(next);
  });
  socket.on('host', (isThere) => become(isThere ? 'open' : 'hostless'));
  socket.on('told', (message) => ears.onMessage(message));
  socket.on('dismissed', (why) => {
    if (why === 'ended' || why === 'stale') keep(null);
    // A token left from another party: the server hangs up, and the next knock is a newcomer's.
    isKnockingAgain = why === 'stale' && !wasAdmitted;
    if (isKnockingAgain) return;
    hangUp(socket);
    become(why === 'stale' ? 'ended' : why === 'refused' ? 'no-room' : why);
  });

  return {
    send(message) {
      if (status === 'open') socket.emit('say', message);
    },
    close() {
      status = 'closed';
      hangUp(socket);
    },
  };
}
