import type { SeatView } from '../../../formats/party/messages.ts';
import { blanksOf } from './guessing.ts';
import { isRacing, pauseOf, phaseMs, ticksLeft } from './phases.ts';
import { pointsFor, ranksOf } from './scoring.ts';
import { snapshotOf } from './snapshot.ts';
import { isConnected, isContender, msIn, type Player, type Room, type State, termOf } from './state.ts';
import type { PlayerView, RoundRecord, View } from './types.ts';

/** A battle royale ranks by how long each lasted, and only its survivors by their points. */
function meritOf(room: Room, player: Player): number {
  if (room.settings.mode !== 'royale') return player.points;
  return isContender(player) ? room.round + 1 + player.points : player.outIn;
}

function isOpen(state: State, player: Player): boolean {
  const { room } = state;
  if (player.doodling) return room.phase !== 'final';
  if (room.settings.mode === 'guess' || room.held || !isRacing(state, player)) return false;
  return !room.claims.some(({ seat, status }) => seat === player.seat && status === 'right');
}

function recordView(record: Room['history'][number]): RoundRecord {
  const pictures = record.pictures
    .filter(({ hidden }) => !hidden)
    .map(({ seat, sheet, name, avatar, place, ms }) => ({ seat, sheet, name, avatar, place, ms }));
  const best = pictures.find(({ place }) => place !== null) ?? null;
  const worst = pictures.filter((picture) => picture !== best).pop() ?? null;
  return { ...record, pictures, best, worst };
}

function seatView(view: Omit<View, 'phones'>, player: PlayerView, guesses: SeatView['guesses']): SeatView {
  const { settings, phase, round, word } = view;
  const { sheet, open, name, avatar, ready, standing, place, gained, points, rank } = player;
  const guessing = settings.mode === 'guess';
  return {
    mode: settings.mode,
    phase,
    paused: view.paused !== null,
    round,
    rounds: settings.mode === 'royale' ? null : settings.rounds,
    msLeft: view.clock?.msLeft ?? null,
    ...{ sheet, open, name, avatar, ready, standing, place, gained, points, rank },
    players: view.players.length,
    prompt: word && !guessing ? word.id : null,
    blanks: word && guessing ? word.blanks : null,
    picks: guessing && settings.picks,
    guesses,
  };
}

export function viewOf(state: State): View {
  // The view is built on the snapshot's copy, so that it shares nothing with the changing state.
  const snapshot = snapshotOf(state);
  const { room } = snapshot;
  const { settings, phase, locked, round, word } = room;
  const ms = phaseMs(room);
  const ranks = ranksOf(room.players.map((player) => meritOf(room, player)));
  const players = room.players.map((player, index): PlayerView => {
    const { seat, name, avatar, ready, standing, place, points, sheet, hidden } = player;
    return {
      ...{ seat, name, avatar, ready, standing, place, points, sheet, hidden },
      connected: isConnected(player),
      gained: pointsFor(place),
      rank: ranks[index] ?? 1,
      open: isOpen(state, player),
    };
  });
  const view = {
    ...{ settings, phase, locked, round, players, snapshot },
    paused: pauseOf(room),
    clock: ms === null ? null : { ms, msLeft: msIn(ticksLeft(state)) },
    word: word && { ...word, blanks: blanksOf(termOf(state)?.names[0] ?? '') },
    chat: room.chat.map(({ id, name, avatar, text }) => ({ id, name, avatar, text })),
    history: room.history.map(recordView),
  };
  const phones = players.map((player, index) => [
    player.seat,
    seatView(view, player, room.players[index]?.guesses ?? []),
  ]);
  return { ...view, phones: Object.fromEntries(phones) };
}
