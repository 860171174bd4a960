import { io, type Socket } from 'socket.io-client';
import {
  type CallerEvents,
  type Knock,
  RELAY_PATH,
  type RelayEvents,
} from '../../../../formats/party/relay.ts';

export type RelaySocket = Socket<RelayEvents, CallerEvents>;

/** Connects, and goes on reconnecting until it is disconnected. `knock` is asked afresh each time. */
export function dial(server: string, knock: () => Knock, onLost: () => void): RelaySocket {
  const socket: RelaySocket = io(server, {
    path: RELAY_PATH,
    // One connection stays with one process, so a proxy needs no sticky sessions.
    transports: ['websocket'],
    forceNew: true,
    auth: (give) => give(knock()),
    timeout: 8000,
    reconnectionDelay: 400,
    reconnectionDelayMax: 3000,
  });
  const lose = (): void => {
    // Socket.IO would send these late, after the greetings had made them wrong.
    socket.sendBuffer = [];
    onLost();
  };
  return socket.on('disconnect', lose).on('connect_error', lose);
}

/** No listener is called after this. What has been sent still goes out. */
export function hangUp(socket: RelaySocket): void {
  socket.off().disconnect();
}
