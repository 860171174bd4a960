import * as z from 'zod/mini';
import { TICK_MS } from '../../../engine/core/rules.ts';
import { MODES, MOST_SEATS, PHASES, seatViewSchema, STANDINGS } from '../../../formats/party/messages.ts';
import { GRACE_MS, MOST_ROUNDS } from './pace.ts';
import type { SeatId, Term } from './types.ts';

const count = z.int().check(z.gte(0));
/** A reading of `timeOf`. */
const time = count;

export const settingsSchema = z.object({
  mode: z.enum(MODES),
  rounds: z.int().check(z.gte(1), z.lte(MOST_ROUNDS)),
  picks: z.boolean(),
});

const playerSchema = z.object({
  seat: z.string(),
  name: seatViewSchema.shape.name,
  avatar: count.check(z.lt(MOST_SEATS)),
  /** Null while the phone is connected. */
  droppedAt: z.nullable(time),
  /** Has gone for good, but keeps a place on the podium. */
  left: z.boolean(),
  ready: z.boolean(),
  standing: z.enum(STANDINGS),
  place: z.nullable(count),
  /** How long it took to be right in this round. */
  ms: z.nullable(count),
  points: count,
  /** The round of a battle royale that put the player out, or 0. */
  outIn: count,
  sheet: count,
  /** Whether the sheet is for free drawing, and no round's picture. */
  doodling: z.boolean(),
  inked: z.boolean(),
  hidden: z.boolean(),
  guesses: seatViewSchema.shape.guesses,
  /** When the player will have earned back every guess made. */
  restedAt: time,
});

const claimSchema = z.object({
  seat: z.string(),
  madeAt: time,
  /** A claim that is `right` waits for those before it. */
  status: z.enum(['new', 'checking', 'right']),
  /** The phone has claimed again meanwhile, perhaps with more ink. */
  renewed: z.boolean(),
});

const author = { seat: z.string(), name: z.string(), avatar: count };

const recordSchema = z.object({
  round: count,
  word: z.string(),
  seed: count,
  /** By place, and then the misses in a random order. */
  pictures: z.array(
    z.object({
      ...author,
      sheet: count,
      place: z.nullable(count),
      ms: z.nullable(count),
      hidden: z.boolean(),
    }),
  ),
  out: z.array(z.string()),
});

/** All of a party that a reload must keep. */
export const roomSchema = z.object({
  random: z.object({ bits: count }),
  settings: settingsSchema,
  phase: z.enum(PHASES),
  /** When the phase began. */
  since: time,
  /** Paused by the host. */
  held: z.boolean(),
  locked: z.boolean(),
  round: count,
  word: z.nullable(z.object({ id: z.string(), seed: count, choices: z.nullable(z.array(z.string())) })),
  /** The words dealt in all of this party's games, the latest last. */
  used: z.array(z.string()),
  players: z.array(playerSchema).check(z.maxLength(MOST_SEATS)),
  barred: z.array(z.object({ seat: z.string(), name: z.string() })),
  /** The number of the last sheet handed out. */
  sheets: count,
  /** In the order of their arrival. */
  claims: z.array(claimSchema),
  /** How many have been right in this round, any who have since gone included. */
  placed: count,
  chat: z.array(z.object({ ...author, id: count, text: z.string() })),
  /** The id of the last line of chat. */
  lines: count,
  history: z.array(recordSchema),
});

export type Room = z.infer<typeof roomSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Claim = z.infer<typeof claimSchema>;

export interface State {
  tick: number;
  terms: Term[];
  spareNames: string[];
  /** The party's time at a tick, from which it has either run on or stood still. */
  clock: { tick: number; time: number; running: boolean };
  room: Room;
}

/** Sheet numbers begin again here, which is as high as a message can count. */
const SHEET_NUMBERS = 1_000_000;

export const ticksIn = (ms: number): number => Math.round(ms / TICK_MS);
export const msIn = (ticks: number): number => Math.round(ticks * TICK_MS);

/** The ticks that the party has been going, less its pauses. */
export function timeOf({ tick, clock }: State): number {
  return clock.time + (clock.running ? tick - clock.tick : 0);
}

export function playerAt(room: Room, seat: SeatId): Player | undefined {
  return room.players.find((player) => player.seat === seat);
}

export function termOf({ room, terms }: State): Term | undefined {
  return terms.find(({ id }) => id === room.word?.id);
}

export const isConnected = (player: Player): boolean => player.droppedAt === null;

/** Whether the phone is connected, or dropped so lately that it is worth waiting for. */
export function isAround(state: State, { droppedAt }: Player): boolean {
  return droppedAt === null || timeOf(state) < droppedAt + ticksIn(GRACE_MS);
}

export const isContender = ({ standing }: Player): boolean => standing !== 'out' && standing !== 'waiting';

export function handSheet(room: Room, player: Player, doodling: boolean): void {
  room.sheets = (room.sheets % SHEET_NUMBERS) + 1;
  Object.assign(player, { sheet: room.sheets, doodling, inked: false, hidden: false });
}
