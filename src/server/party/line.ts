import type { Socket } from 'socket.io';
import type { FromPhone } from '../../formats/party/messages.ts';
import type { CallerEvents, Dismissal, RelayEvents } from '../../formats/party/relay.ts';
import { Allowance, PACKET_COST } from './allowance.ts';
import type { Bundler } from './bundler.ts';

const MOST_UNSENT_BYTES = 4_000_000;

export type RelaySocket = Socket<CallerEvents, RelayEvents>;

type Connection = RelaySocket['conn'];
interface Packet {
  data?: { length: number };
}

/** One WebSocket at this process, held to its rate from its first byte. */
export class Line {
  readonly address: string;
  allowance: Allowance;
  /** Null until the caller has knocked. */
  socket: RelaySocket | null = null;
  /** Whether the main screen has shown this phone a seat. */
  isSeated = false;
  /** Set for a main screen that takes its ink in bundles. */
  bundler: Bundler | null = null;
  private readonly connection: Connection;

  constructor(connection: Connection, address: string, now: () => number) {
    this.connection = connection;
    this.address = address;
    this.allowance = new Allowance(now);
    connection.on('packet', ({ data }: Packet) => this.charge(PACKET_COST + (data?.length ?? 0)));

    // What is sent to a caller who does not read would otherwise pile up in memory.
    let unsent = 0;
    connection.on('flush', () => (unsent = 0));
    connection.on('packetCreate', ({ data }: Packet) => {
      unsent += data?.length ?? 0;
      if (unsent > MOST_UNSENT_BYTES) connection.request.socket.destroy();
    });
  }

  get isOpen(): boolean {
    return this.connection.readyState === 'open';
  }

  /** Dropping a message would lose ink for good. A phone that is hung up on comes back and sends it all. */
  charge(cost: number): void {
    if (!this.allowance.spend(cost)) this.hangUp();
  }

  /** Gives a main screen what a phone has said. */
  passOn(seat: string, message: FromPhone): void {
    if (this.bundler && message.kind === 'ink') return this.bundler.add(seat, message);
    this.bundler?.flush();
    this.socket?.emit('said', seat, message);
  }

  /** Tells a main screen that a phone has gone. */
  reportDropped(seat: string): void {
    this.bundler?.flush();
    this.socket?.emit('dropped', seat);
  }

  /** The caller will try again. */
  hangUp(): void {
    this.connection.close();
  }

  /** The caller will not. */
  dismiss(why: Dismissal): void {
    this.socket?.emit('dismissed', why);
    this.hangUp();
  }
}
