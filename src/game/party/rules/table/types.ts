import type { Random } from '../../../../engine/core/random.ts';
import type { Term } from '../types.ts';

export interface TableSettings {
  /** `draw`: the players draw and the robot guesses. `guess`: the robot draws. */
  mode: 'draw' | 'guess';
  /** Each player's animal. */
  avatars: number[];
  rounds: number;
  /** Whether guesses are picked from four words, in place of typed. */
  picks: boolean;
}

export interface TableSetup {
  settings: TableSettings;
  terms: Term[];
}

/** `ready` and `outcome` wait for the player. `reveal` is the moment after a turn, with the sheet locked. */
export type TablePhase = 'ready' | 'turn' | 'reveal' | 'outcome' | 'results' | 'final';

/** One player's go at one word. */
export interface Turn {
  /** No two turns of a game have the same. */
  sheet: number;
  round: number;
  avatar: number;
  word: string;
  /** For the artist. */
  seed: number;
  blanks: number[];
  choices: string[] | null;
  maySkip: boolean;
  /** Whether the player has been given longer, for having only buttons to work with. */
  extended: boolean;
  /** The tick from which its time is counted, and how many ticks it may take. */
  began: number;
  limit: number;
  /** The ids of the wrong picks, or the last text that was typed in vain. */
  misses: { text: string; close: boolean }[];
  /** How many ticks it took to get right, if it has been. */
  took: number | null;
  /** Among several players, these two are settled when the round ends. */
  place: number | null;
  gained: number;
}

export type TableCommand =
  /** Leaves a phase that waits for the player. Naming it makes a second press harmless. */
  | { kind: 'next'; from: TablePhase }
  | { kind: 'skip' }
  | { kind: 'extend' }
  /** The guesser has named the word on this sheet. */
  | { kind: 'seen'; sheet: number }
  | { kind: 'guess'; text: string }
  | { kind: 'choice'; index: number }
  | { kind: 'give-up' };

export type TableEvent = 'ready' | 'go' | 'right' | 'close' | 'wrong' | 'missed' | 'final';

export interface TableState extends TableSetup {
  tick: number;
  random: Random;
  phase: TablePhase;
  /** When a timed phase ends. */
  due: number | null;
  turn: Turn;
  /** Finished turns, in the order of play. */
  played: Turn[];
  /** The word that everyone is to draw in this round. */
  shared: string | null;
  used: string[];
}

export interface TableView {
  settings: TableSettings;
  phase: TablePhase;
  turn: Turn;
  played: Turn[];
  players: { avatar: number; points: number; rank: number }[];
}

export interface TableGame {
  setup: TableSetup;
  state: TableState;
  command: TableCommand;
  event: TableEvent;
  view: TableView;
}
