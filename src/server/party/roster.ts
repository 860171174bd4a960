import type { Place } from './tokens.ts';

/** A main screen or a phone that is connected to some process. */
export interface Member extends Place {
  /** Its connection's. */
  id: string;
  process: string;
  since: number;
}

/** Every process ranks two members in the same way, so they agree on which of them stays. */
export function isLater(one: Member, other: Member): boolean {
  return one.since === other.since ? one.id > other.id : one.since > other.since;
}

/** Who is in each room, at all processes. A place has one member at most. */
export class Roster {
  private readonly members = new Map<string, Member>();
  private readonly rooms = new Map<string, Map<string | null, Member>>();

  get(id: string): Member | undefined {
    return this.members.get(id);
  }

  /** The seat null is the main screen's. */
  at(room: string, seat: string | null): Member | undefined {
    return this.rooms.get(room)?.get(seat);
  }

  phonesIn(room: string): Member[] {
    return [...(this.rooms.get(room)?.values() ?? [])].filter(({ seat }) => seat !== null);
  }

  hostWith(code: string): Member | undefined {
    for (const places of this.rooms.values()) {
      const host = places.get(null);
      if (host?.code === code) return host;
    }
    return undefined;
  }

  all(): Member[] {
    return [...this.members.values()];
  }

  add(member: Member): void {
    const places = this.rooms.get(member.room) ?? new Map<string | null, Member>();
    this.rooms.set(member.room, places.set(member.seat, member));
    this.members.set(member.id, member);
  }

  remove({ id, room, seat }: Member): void {
    const places = this.rooms.get(room);
    this.members.delete(id);
    places?.delete(seat);
    if (places?.size === 0) this.rooms.delete(room);
  }
}
