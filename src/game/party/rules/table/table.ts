import { createRandom } from '../../../../engine/core/random.ts';
import type { Rules } from '../../../../engine/core/rules.ts';
import { MOST_GUESS_LENGTH, MOST_SEATS } from '../../../../formats/party/messages.ts';
import { judge } from '../guessing.ts';
import { ranksOf } from '../scoring.ts';
import { ticksIn } from '../state.ts';
import { settleRound, soloPoints } from './points.ts';
import { dealTurn, freshTerm, termOf } from './turns.ts';
import type { TableCommand, TableEvent, TableGame, TableState } from './types.ts';

export const REVEAL_MS = 2000;
/** A first wrong pick costs this much time, so that looking beats pressing at random. A second ends the turn. */
export const WRONG_PICK_MS = 10_000;
/** Drawing or spelling with buttons takes this many times as long. */
export const BUTTON_TIME = 2;
/** A pick that comes sooner is the second half of a double press on Go, with nothing yet drawn. */
export const FIRST_PICK_MS = 600;

function endTurn(state: TableState, right: boolean): TableEvent[] {
  const { turn, played, settings } = state;
  turn.took = right ? state.tick - turn.began : null;
  if (settings.avatars.length === 1) turn.gained = soloPoints(turn);
  played.push({ ...turn });
  state.phase = 'reveal';
  state.due = state.tick + ticksIn(REVEAL_MS);
  return [right ? 'right' : 'missed'];
}

function goOn(state: TableState): TableEvent[] {
  const { phase, turn, played, settings } = state;
  const players = settings.avatars.length;
  if (phase === 'ready') {
    state.phase = 'turn';
    turn.began = state.tick;
    state.due = turn.began + turn.limit;
    return ['go'];
  }
  if (phase !== 'outcome' && phase !== 'results') return [];
  if (phase === 'outcome' && players > 1 && played.length % players === 0) {
    settleRound(played.slice(-players));
    state.phase = 'results';
    return [];
  }
  state.phase = played.length < players * settings.rounds ? 'ready' : 'final';
  if (state.phase === 'ready') state.turn = dealTurn(state);
  return [state.phase];
}

function pick(state: TableState, index: number): TableEvent[] {
  const { turn } = state;
  if (state.tick - turn.began < ticksIn(FIRST_PICK_MS)) return [];
  const id = turn.choices?.[index];
  if (id === undefined || turn.misses.some(({ text }) => text === id)) return [];
  if (id === turn.word) return endTurn(state, true);
  turn.misses.push({ text: id, close: false });
  turn.began -= ticksIn(WRONG_PICK_MS);
  state.due = turn.began + turn.limit;
  return turn.misses.length > 1 || state.due <= state.tick ? endTurn(state, false) : ['wrong'];
}

function guess(state: TableState, typed: string): TableEvent[] {
  const { turn } = state;
  const text = typed.trim().slice(0, MOST_GUESS_LENGTH);
  if (text === '') return [];
  const verdict = judge(text, termOf(state, turn.word), state.terms);
  if (verdict === 'right') return endTurn(state, true);
  turn.misses = [{ text, close: verdict === 'close' }];
  return [verdict];
}

function obey(state: TableState, command: TableCommand): TableEvent[] {
  const { phase, turn, settings } = state;
  if (command.kind === 'next') return command.from === phase ? goOn(state) : [];
  if (command.kind === 'skip' && phase === 'ready' && turn.maySkip) {
    turn.word = freshTerm(state).id;
    turn.maySkip = false;
  }
  if (phase !== 'turn') return [];
  if (command.kind === 'extend' && !turn.extended && !turn.choices) {
    turn.extended = true;
    turn.limit *= BUTTON_TIME;
    state.due = turn.began + turn.limit;
  }
  if (command.kind === 'give-up') return endTurn(state, false);
  if (settings.mode === 'draw')
    return command.kind === 'seen' && command.sheet === turn.sheet ? endTurn(state, true) : [];
  if (command.kind === 'choice') return pick(state, command.index);
  return command.kind === 'guess' && !turn.choices ? guess(state, command.text) : [];
}

function expire(state: TableState): TableEvent[] {
  if (state.due === null || state.tick < state.due) return [];
  if (state.phase === 'turn') return endTurn(state, false);
  state.phase = 'outcome';
  state.due = null;
  return [];
}

/** Doodle Party on one device, alone or passed around. */
export const tableRules: Rules<TableGame> = {
  start(setup, seed) {
    const { avatars } = setup.settings;
    if (avatars.length < 1 || avatars.length > MOST_SEATS || new Set(avatars).size < avatars.length)
      throw new RangeError(`A game needs from 1 to ${MOST_SEATS} different players.`);
    const dealing: Omit<TableState, 'turn'> = {
      ...setup,
      tick: 0,
      random: createRandom(seed),
      phase: 'ready',
      due: null,
      played: [],
      shared: null,
      used: [],
    };
    const turn = dealTurn(dealing);
    return { ...dealing, turn };
  },
  step: (state, commands) => [...expire(state), ...commands.flatMap((command) => obey(state, command))],
  nextTick: (state) => state.due,
  view({ settings, phase, turn, played }) {
    const points = settings.avatars.map((avatar) =>
      played.reduce((sum, other) => sum + (other.avatar === avatar ? other.gained : 0), 0),
    );
    const ranks = ranksOf(points);
    const players = settings.avatars.map((avatar, i) => ({
      avatar,
      points: points[i] ?? 0,
      rank: ranks[i] ?? 1,
    }));
    return { settings, phase, turn, played, players };
  },
};
