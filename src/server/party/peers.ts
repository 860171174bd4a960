import type { Server } from 'socket.io';
import type { Context } from '../context.ts';
import { type Channel, openChannel } from './channel.ts';
import type { Note, Switchboard } from './switchboard.ts';

/** Notes that come within this time of one another share a notification. */
const GATHER_MS = 3;
const BEAT_MS = 2000;
const MOST_SILENT_BEATS = 4;
/** The adapter would put a message of over 8,000 bytes in a table, where it would linger and be overtaken. */
const PARCEL_LENGTH = 7600;
const MOST_WAITING_NOTES = 20_000;

/** `call` asks every process to say who is there. */
type Signal = Note | { kind: 'call' };

/** One piece of a list of signals, which is JSON in base 64 so that a piece's size is its length. */
interface Parcel {
  from: string;
  /** Counts the sender's parcels, so that a lost one is noticed. */
  number: number;
  index: number;
  count: number;
  text: string;
}

interface Peer {
  next: number;
  pieces: string[];
  silentBeats: number;
}

/** The other processes on the same PostgreSQL database. Their notes arrive in order, or the loss is mended. */
export class Peers {
  private readonly io: Server;
  private readonly board: Switchboard;
  private readonly channel: Channel;
  private readonly beat: NodeJS.Timeout;
  private readonly peers = new Map<string, Peer>();
  private waiting: Signal[] = [];
  private number = 0;
  private isSending = false;
  private isClosed = false;

  constructor(io: Server, context: Context, board: Switchboard) {
    this.io = io;
    this.board = board;
    this.channel = openChannel(io, context, () => this.post({ kind: 'call' }));
    io.on('parcel', (parcel: Parcel) => this.receive(parcel));
    this.beat = setInterval(() => this.onBeat(), BEAT_MS).unref();
  }

  post(signal: Signal): void {
    if (this.waiting.push(signal) > MOST_WAITING_NOTES) {
      // The database is not keeping up. The skipped number makes the others ask afresh.
      this.waiting = [];
      this.number++;
    }
    this.sendSoon();
  }

  /** Says that this process's members have gone, so that nobody waits to find out. */
  async close(closeAdapter: () => Promise<void>): Promise<void> {
    clearInterval(this.beat);
    for (const id of this.board.lines.keys()) this.board.leave(id);
    this.send();
    this.isClosed = true;
    await closeAdapter();
    await this.channel.close();
  }

  private sendSoon(): void {
    if (this.isSending) return;
    this.isSending = true;
    setTimeout(() => {
      this.send();
      void this.channel.sent().then(() => {
        this.isSending = false;
        if (this.waiting.length > 0) this.sendSoon();
      });
    }, GATHER_MS);
  }

  private send(): void {
    const whole = Buffer.from(JSON.stringify(this.waiting.splice(0))).toString('base64');
    const count = Math.ceil(whole.length / PARCEL_LENGTH);
    for (let index = 0; index < count && !this.isClosed; index++) {
      const text = whole.slice(index * PARCEL_LENGTH, (index + 1) * PARCEL_LENGTH);
      const parcel: Parcel = { from: this.board.process, number: this.number++, index, count, text };
      this.io.serverSideEmit('parcel', parcel);
    }
  }

  private onBeat(): void {
    this.sendSoon();
    for (const [process, peer] of this.peers) {
      if (++peer.silentBeats <= MOST_SILENT_BEATS) continue;
      this.peers.delete(process);
      this.board.forget(process);
    }
  }

  /** Starts afresh with a process that is new, or from which something has been lost. */
  private meet(process: string): Peer {
    const peer = { next: 0, pieces: [], silentBeats: 0 };
    this.peers.set(process, peer);
    this.board.forget(process);
    this.board.introduce(process);
    this.post({ kind: 'call' });
    return peer;
  }

  private receive({ from, number, index, count, text }: Parcel): void {
    const known = this.peers.get(from);
    const peer = known?.next === number ? known : this.meet(from);
    peer.next = number + 1;
    peer.silentBeats = 0;
    if (index !== peer.pieces.length || peer.pieces.push(text) < count) return;
    const whole = Buffer.from(peer.pieces.splice(0).join(''), 'base64').toString();
    for (const signal of JSON.parse(whole) as Signal[]) {
      if (signal.kind === 'call') this.board.introduce(from);
      else this.board.apply(signal);
    }
  }
}
