import type { FromPhone } from '../../../../formats/party/messages.ts';
import type { SeatId } from '../../rules/types.ts';
import type { HostEars, HostLink, HostStatus } from './links.ts';
import { dial, hangUp } from './socket.ts';

/** How long a main screen that has lost the server keeps trying to say that the party is over. */
const FAREWELL_MS = 15_000;

/** With no token, or one that is no longer good, it opens a new room with a new code. */
export function openHostLink(token: string | null, ears: HostEars, server = location.origin): HostLink {
  let status: HostStatus | 'closed' = 'connecting';
  const heard = new Set<SeatId>();
  const socket = dial(
    server,
    () => ({ role: 'host', token, bundles: true }),
    () => become('lost'),
  );

  function become(next: HostStatus): void {
    if (status === next) return;
    status = next;
    ears.onStatus(next, null);
  }

  function hear(seat: SeatId, message: FromPhone): void {
    heard.add(seat);
    ears.onMessage(seat, message);
  }

  function drop(seat: SeatId): void {
    heard.delete(seat);
    ears.onDropped(seat);
  }

  function close(): void {
    status = 'closed';
    hangUp(socket);
  }

  function sayFarewell(): void {
    socket.emit('end');
    close();
  }

  socket.on('room', (room, seats) => {
    token = room.token;
    status = 'open';
    ears.onStatus('open', room);
    for (const seat of heard) if (status === 'open' && !seats.includes(seat)) drop(seat);
  });
  socket.on('said', hear);
  socket.on('bundle', (bundle) => {
    for (const [seat, message] of bundle) if (status === 'open') hear(seat, message);
  });
  socket.on('dropped', drop);
  socket.on('dismissed', (why) => {
    hangUp(socket);
    become(why === 'replaced' ? why : 'refused');
  });

  return {
    send(seat, message) {
      if (status === 'open') socket.emit('tell', seat, message);
    },
    end() {
      if (status === 'open') return sayFarewell();
      if (token === null || !socket.active) return close();
      status = 'closed';
      const patience = setTimeout(close, FAREWELL_MS);
      socket.off().on('room', () => {
        clearTimeout(patience);
        sayFarewell();
      });
    },
    close,
  };
}
