import type { FromPhone, ToPhone } from '../../formats/party/messages.ts';
import { randomId } from '../random.ts';
import { SeatAllowances } from './allowance.ts';
import type { Line } from './line.ts';
import { isLater, type Member, Roster } from './roster.ts';
import type { Place } from './tokens.ts';

const MOST_ENDED_ROOMS = 10_000;

/** What one process tells the others. `by` is a member's id. */
export type Note =
  | { kind: 'here'; member: Member }
  | { kind: 'gone'; by: string }
  | { kind: 'ended'; room: string }
  | { kind: 'said'; by: string; message: FromPhone }
  | { kind: 'told'; by: string; seat: string; message: ToPhone };

/**
 * Passes messages between a room's main screen and its phones. Every process applies the same notes to its own
 * roster, and speaks only to its own lines. A message leaves the process only if its hearer is elsewhere.
 */
export class Switchboard {
  readonly process = randomId();
  readonly roster = new Roster();
  /** By member. */
  readonly lines = new Map<string, Line>();
  /** So that a phone that slept through the end is told of it, and does not wait for its main screen. */
  readonly ended = new Set<string>();
  private readonly allowances = new SeatAllowances();
  private readonly post: (note: Note) => void;

  constructor(post: (note: Note) => void) {
    this.post = post;
  }

  /** Gives the new member's id. */
  join(line: Line, place: Place, now: number): string {
    // The clock of the process that holds the place now may be ahead of this one's.
    const since = Math.max(now, (this.roster.at(place.room, place.seat)?.since ?? 0) + 1);
    const member = { ...place, id: randomId(), process: this.process, since };
    if (place.seat !== null) line.allowance = this.allowances.of(place.seat, line.allowance);
    this.lines.set(member.id, line);
    this.announce({ kind: 'here', member });
    return member.id;
  }

  leave(id: string): void {
    if (this.lines.delete(id)) this.announce({ kind: 'gone', by: id });
  }

  /** For a note that concerns every process. */
  announce(note: Note): void {
    this.post(note);
    this.apply(note);
  }

  /** For a message from one of this process's lines. */
  pass(note: Extract<Note, { kind: 'said' | 'told' }>): void {
    const hearer = this.hearerOf(note);
    if (hearer?.process === this.process) this.apply(note);
    else if (hearer) this.post(note);
  }

  apply(note: Note): void {
    switch (note.kind) {
      case 'here':
        return this.arrive(note.member);
      case 'gone':
        return this.depart(this.roster.get(note.by));
      case 'ended':
        return this.end(note.room);
      case 'said': {
        const seat = this.roster.get(note.by)?.seat;
        if (seat) this.lineOf(this.hearerOf(note))?.passOn(seat, note.message);
        return;
      }
      case 'told': {
        const line = this.lineOf(this.hearerOf(note));
        if (line && note.message.kind !== 'drawing') line.isSeated = note.message.kind === 'view';
        line?.socket?.emit('told', note.message);
      }
    }
  }

  /** Another process may have missed notes. It is told who is here, and the phones of its rooms start afresh. */
  introduce(process: string): void {
    for (const id of this.lines.keys()) {
      const member = this.roster.get(id);
      if (!member) continue;
      this.post({ kind: 'here', member });
      if (this.roster.at(member.room, null)?.process === process)
        this.lineOf(member)?.socket?.emit('host', true);
    }
  }

  /** Another process has died, or some of its notes never came. */
  forget(process: string): void {
    for (const member of this.roster.all()) if (member.process === process) this.depart(member);
  }

  private lineOf(member: Member | undefined): Line | undefined {
    return member && this.lines.get(member.id);
  }

  /** A sender who has been replaced is no longer on the roster, and so is heard by nobody. */
  private hearerOf(note: Extract<Note, { kind: 'said' | 'told' }>): Member | undefined {
    const sender = this.roster.get(note.by);
    return sender && this.roster.at(sender.room, note.kind === 'told' ? note.seat : null);
  }

  private tellPhones(room: string, hasHost: boolean): void {
    for (const phone of this.roster.phonesIn(room)) this.lineOf(phone)?.socket?.emit('host', hasHost);
  }

  private arrive(member: Member): void {
    const { id, room, seat } = member;
    if (this.roster.get(id)) return;
    if (this.ended.has(room)) return this.lineOf(member)?.dismiss('ended');
    const rival = this.roster.at(room, seat);
    if (rival && isLater(rival, member)) return this.lineOf(member)?.dismiss('replaced');
    if (seat === null && !this.winsCode(member)) return;
    if (rival) {
      this.roster.remove(rival);
      this.lineOf(rival)?.dismiss('replaced');
    }
    this.roster.add(member);
    if (seat === null) this.tellPhones(room, true);
    else this.lineOf(member)?.socket?.emit('host', this.roster.at(room, null) !== undefined);
  }

  /** Two processes may give out one code at the same moment. The later room comes back for another. */
  private winsCode(host: Member): boolean {
    const holder = this.roster.hostWith(host.code);
    if (!holder || holder.room === host.room) return true;
    const loser = isLater(host, holder) ? host : holder;
    if (loser === holder) this.depart(holder);
    this.lineOf(loser)?.hangUp();
    return loser === holder;
  }

  private depart(member: Member | undefined): void {
    if (!member) return;
    this.roster.remove(member);
    if (member.seat === null) this.tellPhones(member.room, false);
    else this.lineOf(this.roster.at(member.room, null))?.reportDropped(member.seat);
  }

  private end(room: string): void {
    this.ended.add(room);
    const [oldest = room] = this.ended;
    if (this.ended.size > MOST_ENDED_ROOMS) this.ended.delete(oldest);
    for (const member of [this.roster.at(room, null), ...this.roster.phonesIn(room)]) {
      if (member) this.roster.remove(member);
      this.lineOf(member)?.dismiss('ended');
    }
  }
}
