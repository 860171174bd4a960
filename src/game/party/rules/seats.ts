import { hashText } from '../../../engine/core/random.ts';
import { MOST_NAME_LENGTH, MOST_SEATS, type Refusal } from '../../../formats/party/messages.ts';
import { isKind, nameKey, tidyName, tidyText } from './filter.ts';
import { SEAT_KEPT_MS } from './pace.ts';
import { handSheet, type Player, playerAt, type Room, type State, ticksIn, timeOf } from './state.ts';
import type { PartyEvent, SeatId } from './types.ts';

const MOST_BARRED = 200;

function isFree({ players, barred }: Room, name: string): boolean {
  const key = nameKey(name);
  return ![...players, ...barred].some((other) => nameKey(other.name) === key);
}

/** Each seat starts at its own place in the list, so that two phones refused at once get different offers. */
function spareName({ room, spareNames }: State, seat: SeatId): string {
  for (let tries = 0; ; tries++) {
    const lap = Math.floor(tries / Math.max(1, spareNames.length));
    const number = lap > 0 ? ` ${lap + 1}` : '';
    const base = spareNames[(hashText(seat) + tries) % spareNames.length] ?? '';
    const name = tidyName(tidyText(base, MOST_NAME_LENGTH - number.length) + number);
    if (name !== '' && isFree(room, name)) return name;
  }
}

/** The player who has been gone longest, if that is long enough and there are no points to lose. */
function longGone(state: State): Player | undefined {
  if (state.room.phase !== 'lobby') return undefined;
  const latest = timeOf(state) - ticksIn(SEAT_KEPT_MS);
  return state.room.players
    .filter(({ droppedAt }) => droppedAt !== null && droppedAt <= latest)
    .sort((a, b) => (a.droppedAt ?? 0) - (b.droppedAt ?? 0))[0];
}

function seatNewcomer(room: Room, seat: SeatId, name: string): void {
  const { phase, settings, round, players } = room;
  const inTime = phase === 'starting' && (settings.mode !== 'royale' || round === 1);
  let avatar = 0;
  while (players.some((other) => other.avatar === avatar)) avatar++;
  const player: Player = {
    seat,
    name,
    avatar,
    droppedAt: null,
    left: false,
    ready: false,
    standing: inTime || phase === 'lobby' ? 'playing' : 'waiting',
    place: null,
    ms: null,
    points: 0,
    outIn: 0,
    sheet: 0,
    doodling: false,
    inked: false,
    hidden: false,
    guesses: [],
    restedAt: 0,
  };
  handSheet(room, player, !inTime);
  players.push(player);
}

function unseat(room: Room, seat: SeatId): void {
  room.players = room.players.filter((player) => player.seat !== seat);
  room.claims = room.claims.filter((claim) => claim.seat !== seat);
  room.chat = room.chat.filter((line) => line.seat !== seat);
}

export function greet(state: State, seat: SeatId, typed: string | null): PartyEvent {
  const { room } = state;
  const refuse = (why: Refusal, offer: string | null = null): PartyEvent => ({
    kind: 'refused',
    seat,
    why,
    offer,
  });
  if (room.barred.some((other) => other.seat === seat)) return refuse('removed');
  const known = playerAt(room, seat);
  if (known) {
    Object.assign(known, { droppedAt: null, left: false });
    return { kind: 'seated', seat, fresh: false };
  }
  if (typed === null) return refuse('unknown');
  if (room.locked) return refuse('locked');
  const isFull = room.players.length >= MOST_SEATS;
  const givingWay = isFull ? longGone(state) : undefined;
  if (isFull && !givingWay) return refuse('full');
  const name = tidyName(typed);
  if (nameKey(name) === '' || !isKind(name)) return refuse('name-unfit', spareName(state, seat));
  if (!isFree(room, name)) return refuse('name-taken', spareName(state, seat));
  if (givingWay) unseat(room, givingWay.seat);
  seatNewcomer(room, seat, name);
  return { kind: 'seated', seat, fresh: true };
}

export function drop(state: State, player: Player): void {
  player.droppedAt ??= timeOf(state);
}

export function leave(state: State, player: Player): void {
  if (state.room.phase !== 'final') return unseat(state.room, player.seat);
  drop(state, player);
  player.left = true;
}

/** The room is locked as well, since a private tab would come back with a new seat and any name. */
export function remove(room: Room, seat: SeatId): PartyEvent[] {
  const pictures = room.history.flatMap((record) => record.pictures);
  const name = [...room.players, ...pictures].find((one) => one.seat === seat)?.name;
  if (name === undefined) return [];
  unseat(room, seat);
  for (const record of room.history) {
    record.pictures = record.pictures.filter((picture) => picture.seat !== seat);
    record.out = record.out.filter((other) => other !== seat);
  }
  room.barred = [...room.barred, { seat, name }].slice(-MOST_BARRED);
  room.locked = true;
  return [{ kind: 'refused', seat, why: 'removed', offer: null }];
}

/** The sheet may be the one in hand, a picture of a finished round, or both. */
export function hide(room: Room, seat: SeatId, sheet: number, hidden: boolean): void {
  for (const one of [...room.players, ...room.history.flatMap((record) => record.pictures)]) {
    if (one.seat === seat && one.sheet === sheet) one.hidden = hidden;
  }
}
