import { createRandom } from '../../../engine/core/random.ts';
import { type Rules, TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import { choose, claim, expiryOf, guess, settleClaims, takeVerdict } from './answers.ts';
import { GRACE_MS } from './pace.ts';
import { backToLobby, leaveResults, moveOn, pauseOf, phaseMs, startGame, ticksLeft } from './phases.ts';
import { drop, greet, hide, leave, remove } from './seats.ts';
import { readSnapshot } from './snapshot.ts';
import {
  isConnected,
  type Player,
  playerAt,
  type Room,
  settingsSchema,
  type State,
  ticksIn,
  timeOf,
} from './state.ts';
import type { Command, PartyEvent, Settings, Setup, View } from './types.ts';
import { viewOf } from './viewing.ts';

export interface Party {
  setup: Setup;
  state: State;
  command: Command;
  event: PartyEvent;
  view: View;
}

function emptyRoom(settings: Settings, seed: number): Room {
  return {
    random: createRandom(seed),
    settings: settingsSchema.parse(settings),
    phase: 'lobby',
    since: 0,
    held: false,
    locked: false,
    round: 0,
    word: null,
    used: [],
    players: [],
    barred: [],
    sheets: 0,
    claims: [],
    placed: 0,
    chat: [],
    lines: 0,
    history: [],
  };
}

function start({ settings, terms, spareNames, resume }: Setup, seed: number): State {
  const { time, room } = readSnapshot(resume, terms) ?? { time: 0, room: emptyRoom(settings, seed) };
  const state = { tick: 0, terms, spareNames, clock: { tick: 0, time, running: true }, room };
  for (const player of room.players) drop(state, player);
  // The page that was looking at these is gone.
  for (const one of room.claims) if (one.status === 'checking') one.status = 'new';
  keepTime(state);
  return state;
}

/** Stops the party's time for a pause, and lets it go on after one. */
function keepTime(state: State): void {
  const running = pauseOf(state.room) === null;
  if (running !== state.clock.running) state.clock = { tick: state.tick, time: timeOf(state), running };
}

function changeSettings(room: Room, wanted: Settings): void {
  const { data: settings } = settingsSchema.safeParse(wanted);
  if (!settings || room.phase !== 'lobby') return;
  // Otherwise a game could start while the host is still leafing through the modes.
  if (settings.mode !== room.settings.mode) for (const player of room.players) player.ready = false;
  room.settings = settings;
}

function obeyPlayer(state: State, player: Player, command: Command): PartyEvent[] {
  if ('sheet' in command && command.sheet !== player.sheet) return [];
  if (command.kind === 'guess') return guess(state, player, command.text);
  if (command.kind === 'choice') return choose(state, player, command.index);
  if (command.kind === 'claim') claim(state, player);
  else if (command.kind === 'verdict') takeVerdict(state, player, command.right);
  else if (command.kind === 'inked') player.inked = command.inked;
  else if (command.kind === 'ready' && state.room.phase === 'lobby') player.ready = command.ready;
  else if (command.kind === 'dropped') drop(state, player);
  else if (command.kind === 'leave') leave(state, player);
  return [];
}

function obey(state: State, command: Command): PartyEvent[] {
  const { room } = state;
  switch (command.kind) {
    case 'hello':
      return [greet(state, command.seat, command.name)];
    case 'start':
      return startGame(state);
    case 'next':
      return leaveResults(state);
    case 'again':
      return backToLobby(state);
    case 'remove':
      return remove(room, command.seat);
    case 'all-dropped':
      for (const player of room.players) drop(state, player);
      return [];
    case 'settings':
      changeSettings(room, command.settings);
      return [];
    case 'pause':
      room.held = command.paused && phaseMs(room) !== null;
      return [];
    case 'lock':
      room.locked = command.locked;
      return [];
    case 'hide':
      hide(room, command.seat, command.sheet, command.hidden);
      return [];
    default: {
      const player = playerAt(room, command.seat);
      return player ? obeyPlayer(state, player, command) : [];
    }
  }
}

function step(state: State, commands: readonly Command[]): PartyEvent[] {
  const events = commands.flatMap((command) => obey(state, command));
  events.push(...settleClaims(state));
  for (let moved = moveOn(state); moved.length > 0; moved = moveOn(state)) events.push(...moved);
  keepTime(state);
  return events;
}

function nextTick(state: State): number | null {
  const { room, tick } = state;
  if (room.claims.some(({ status }) => status === 'new')) return tick + 1;
  if (!state.clock.running) return null;
  const now = timeOf(state);
  const left = ticksLeft(state);
  const waits = [
    // A view every second keeps the phones' clocks true, and the snapshot's time fresh.
    left > 0 && left < Infinity ? left % TICKS_PER_SECOND || TICKS_PER_SECOND : 0,
    ...room.claims.map((one) => expiryOf(one) - now),
    ...room.players
      .filter((player) => !isConnected(player))
      .map(({ droppedAt }) => (droppedAt ?? now) + ticksIn(GRACE_MS) - now),
  ].filter((wait) => wait > 0);
  return waits.length > 0 ? tick + Math.min(...waits) : null;
}

/** A party with phones. Ink goes around these rules, which know only whether a sheet has any. */
export const partyRules: Rules<Party> = { start, step, nextTick, view: viewOf };
