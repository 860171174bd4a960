import { shuffled } from '../../../engine/core/random.ts';
import type { Phase } from '../../../formats/party/messages.ts';
import { dealChoices, dealSeed, dealWord } from './deck.ts';
import { DRAW_MS, FEWEST_PLAYERS, GUESS_MS, MOST_STALEMATES, RESULTS_MS, STARTING_MS } from './pace.ts';
import {
  handSheet,
  isAround,
  isConnected,
  isContender,
  type Player,
  type Room,
  type State,
  ticksIn,
  timeOf,
} from './state.ts';
import type { PartyEvent, View } from './types.ts';

/** Null for a phase that has no end of its own. */
export function phaseMs({ phase, settings }: Room): number | null {
  if (phase === 'starting') return STARTING_MS;
  if (phase === 'round') return settings.mode === 'guess' ? GUESS_MS : DRAW_MS;
  return phase === 'results' ? RESULTS_MS : null;
}

export function ticksLeft(state: State): number {
  const ms = phaseMs(state.room);
  return ms === null ? Infinity : Math.max(0, state.room.since + ticksIn(ms) - timeOf(state));
}

/** Whether the player may still win a place in this round. */
export function isRacing(state: State, player: Player): boolean {
  return state.room.phase === 'round' && player.standing === 'playing' && ticksLeft(state) > 0;
}

const hasLastOne = (room: Room): boolean =>
  room.settings.mode === 'royale' && room.players.filter(isContender).length < 2;

function isDecided(room: Room): boolean {
  if (room.settings.mode !== 'royale') return room.history.length >= room.settings.rounds;
  const latest = room.history.slice(-MOST_STALEMATES);
  return hasLastOne(room) || latest.filter(({ out }) => out.length === 0).length === MOST_STALEMATES;
}

export function pauseOf(room: Room): View['paused'] {
  if (phaseMs(room) === null) return null;
  if (room.held) return 'host';
  const needed = room.settings.mode === 'royale' ? room.players.filter(isContender) : room.players;
  return needed.some(isConnected) || isDecided(room) ? null : 'empty';
}

function enter(state: State, phase: Phase): PartyEvent[] {
  Object.assign(state.room, { phase, since: timeOf(state), claims: [] });
  return [{ kind: 'phase', phase }];
}

function clearRound(player: Player): void {
  Object.assign(player, { place: null, ms: null, guesses: [], restedAt: 0 });
}

function dealRound(state: State): PartyEvent[] {
  const { room, terms } = state;
  const { mode, picks } = room.settings;
  const term = dealWord(room.random, terms, mode, room.used);
  room.used = [...room.used.filter((id) => id !== term.id), term.id];
  room.word = {
    id: term.id,
    seed: dealSeed(room.random),
    choices: mode === 'guess' && picks ? dealChoices(room.random, terms, term) : null,
  };
  Object.assign(room, { round: room.round + 1, placed: 0, chat: [] });
  for (const player of room.players) {
    clearRound(player);
    const plays = mode !== 'royale' || isContender(player);
    if (plays) player.standing = 'playing';
    if (plays || !player.doodling) handSheet(room, player, !plays);
  }
  return enter(state, 'starting');
}

/** All who missed, or else the slowest. If everyone missed, no one. */
function losersOf(contenders: Player[]): Player[] {
  const missed = contenders.filter(({ place }) => place === null);
  if (contenders.length < 2 || missed.length === contenders.length) return [];
  const last = Math.max(...contenders.map(({ place }) => place ?? 0));
  return missed.length > 0 ? missed : contenders.filter(({ place }) => place === last);
}

function endRound(state: State, word: NonNullable<Room['word']>): PartyEvent[] {
  const { room } = state;
  const contenders = room.players.filter(isContender);
  for (const player of contenders) if (player.place === null) player.standing = 'missed';
  const afterAll = room.placed + 1;
  const pictures = shuffled(room.random, contenders)
    .filter(({ inked }) => inked && room.settings.mode !== 'guess')
    .sort((a, b) => (a.place ?? afterAll) - (b.place ?? afterAll))
    .map(({ seat, name, avatar, sheet, place, ms, hidden }) => ({
      seat,
      name,
      avatar,
      sheet,
      place,
      ms,
      hidden,
    }));
  const losers = room.settings.mode === 'royale' ? losersOf(contenders) : [];
  for (const player of losers) Object.assign(player, { standing: 'out', outIn: room.round });
  const out = losers.map(({ seat }) => seat);
  room.history.push({ round: room.round, word: word.id, seed: word.seed, pictures, out });
  return enter(state, 'results');
}

function finish(state: State): PartyEvent[] {
  Object.assign(state.room, { word: null, held: false, chat: [] });
  return enter(state, 'final');
}

export function startGame(state: State): PartyEvent[] {
  const { phase, settings, players } = state.room;
  const fewest = FEWEST_PLAYERS[settings.mode];
  return phase === 'lobby' && players.filter(isConnected).length >= fewest ? dealRound(state) : [];
}

export function leaveResults(state: State): PartyEvent[] {
  if (state.room.phase !== 'results') return [];
  return isDecided(state.room) ? finish(state) : dealRound(state);
}

export function backToLobby(state: State): PartyEvent[] {
  const { room } = state;
  if (room.phase === 'lobby') return [];
  const players = room.players.filter(({ left }) => !left);
  Object.assign(room, { players, round: 0, word: null, held: false, placed: 0, chat: [], history: [] });
  for (const player of players) {
    clearRound(player);
    Object.assign(player, { ready: false, standing: 'playing', points: 0, outIn: 0 });
    handSheet(room, player, true);
  }
  return enter(state, 'lobby');
}

/** The first to arrive cannot start without the rest: one player alone needs the host's `start`. */
function areAllReady(state: State): boolean {
  const { settings, players } = state.room;
  return (
    settings.mode !== 'guess' &&
    players.filter(isConnected).length >= 2 &&
    players.every((player) => player.ready || !isAround(state, player))
  );
}

function isRoundOver(state: State): boolean {
  const { room } = state;
  if (hasLastOne(room)) return true;
  if (room.claims.length > 0) return false;
  return !room.players.some((player) => isRacing(state, player) && isAround(state, player));
}

/** Ends the phase, if its time or its work is done. */
export function moveOn(state: State): PartyEvent[] {
  const { room } = state;
  if (room.phase === 'lobby') return areAllReady(state) ? startGame(state) : [];
  if (room.players.length === 0) return backToLobby(state);
  if (room.phase === 'starting' && hasLastOne(room)) return finish(state);
  if (room.phase === 'round') return room.word && isRoundOver(state) ? endRound(state, room.word) : [];
  if (ticksLeft(state) > 0) return [];
  return room.phase === 'starting' ? enter(state, 'round') : leaveResults(state);
}
