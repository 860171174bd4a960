import type { FromPhone, ToPhone } from '../../../../formats/party/messages.ts';
import type { SeatId } from '../../rules/types.ts';

export interface Room {
  /** Short, for typing. */
  code: string;
  /** The secret with which this main screen takes the room back. */
  token: string;
  /** Origins at which other devices reach the server. Empty if it listens on loopback only. */
  addresses: string[];
}

/** `lost` mends itself. `replaced`: another window has taken the room. `refused`: the server will not open it. */
export type HostStatus = 'connecting' | 'open' | 'lost' | 'replaced' | 'refused';

export interface HostEars {
  /** `room` comes with every `open`. Each phone that is still there then says `hello` again. */
  onStatus(status: HostStatus, room: Room | null): void;
  onMessage(seat: SeatId, message: FromPhone): void;
  onDropped(seat: SeatId): void;
}

export interface HostLink {
  send(seat: SeatId, message: ToPhone): void;
  /** Tells every phone that the party is over, and hangs up. */
  end(): void;
  /** Hangs up, and leaves the room to be taken back. */
  close(): void;
}

/**
 * `open` means that the main screen can hear, and comes again whenever either side has come back: time to say
 * `hello`. `lost` (no server) and `hostless` (no main screen) mend themselves; the rest are final.
 */
export type PhoneStatus =
  'connecting' | 'open' | 'lost' | 'hostless' | 'no-room' | 'too-many-tries' | 'ended' | 'replaced';

export interface PhoneEars {
  onStatus(status: PhoneStatus): void;
  onMessage(message: ToPhone): void;
}

export interface PhoneLink {
  /** Dropped unless the status is `open`. */
  send(message: FromPhone): void;
  close(): void;
}
