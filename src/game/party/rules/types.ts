import type { Mode, Phase, Refusal, SeatView, Standing } from '../../../formats/party/messages.ts';
import type { Word } from '../../../formats/party/vocabulary.ts';

/** The server gives a phone this id, and only that phone's secret token can speak for it. */
export type SeatId = string;

/** A fit word, as the main screen's language has it. */
export interface Term extends Omit<Word, 'fit'> {
  /** The first is shown, and gives the blanks. All count as right. */
  names: string[];
}

export interface Settings {
  mode: Mode;
  rounds: number;
  /** Whether guesses are picked from four words, in place of typed. */
  picks: boolean;
}

export type Command =
  // From phones.
  | { kind: 'hello'; seat: SeatId; name: string | null }
  | { kind: 'ready'; seat: SeatId; ready: boolean }
  /** Holds the seat's place in the order until the `verdict` comes. */
  | { kind: 'claim'; seat: SeatId; sheet: number }
  | { kind: 'guess'; seat: SeatId; sheet: number; text: string }
  | { kind: 'choice'; seat: SeatId; sheet: number; index: number }
  | { kind: 'leave'; seat: SeatId }
  // From the main screen's own workings.
  /** The phone's connection is gone. Its next `hello` brings it back. */
  | { kind: 'dropped'; seat: SeatId }
  /** The main screen's own connection is gone, and with it every phone's. */
  | { kind: 'all-dropped' }
  /** Whether the sheet has anything on it, since a blank one is never shown as a picture. */
  | { kind: 'inked'; seat: SeatId; sheet: number; inked: boolean }
  | { kind: 'verdict'; seat: SeatId; sheet: number; right: boolean }
  // From the host.
  | { kind: 'settings'; settings: Settings }
  | { kind: 'start' }
  | { kind: 'pause'; paused: boolean }
  /** Cuts short the wait between rounds. */
  | { kind: 'next' }
  | { kind: 'lock'; locked: boolean }
  | { kind: 'remove'; seat: SeatId }
  | { kind: 'hide'; seat: SeatId; sheet: number; hidden: boolean }
  /** Back to the lobby, with the same players and no points. */
  | { kind: 'again' };

export type PartyEvent =
  | { kind: 'refused'; seat: SeatId; why: Refusal; offer: string | null }
  /** A `hello` was accepted. `fresh` is false for a phone that has come back. */
  | { kind: 'seated'; seat: SeatId; fresh: boolean }
  | { kind: 'phase'; phase: Phase }
  /** The main screen is to look at this sheet, and send a `verdict`. */
  | { kind: 'check'; seat: SeatId; sheet: number; word: string }
  | { kind: 'right'; seat: SeatId; place: number };

export interface PlayerView {
  seat: SeatId;
  name: string;
  avatar: number;
  connected: boolean;
  ready: boolean;
  standing: Standing;
  place: number | null;
  gained: number;
  points: number;
  /** From 1. Equal players share one. */
  rank: number;
  /** The number of the sheet in hand. No two of a seat's sheets have the same. */
  sheet: number;
  open: boolean;
  hidden: boolean;
}

/** A drawing of a finished round. The main screen keeps its lines, by seat and sheet. */
export interface Picture {
  seat: SeatId;
  sheet: number;
  name: string;
  avatar: number;
  place: number | null;
  /** How long the AI took to see it, if it did. */
  ms: number | null;
}

export interface RoundRecord {
  round: number;
  word: string;
  /** For the artist, so that a reload draws the same again. */
  seed: number;
  /** Blank and hidden drawings, and those of removed players, are left out. */
  pictures: Picture[];
  best: Picture | null;
  worst: Picture | null;
  /** Those whom this round of a battle royale put out. */
  out: SeatId[];
}

export interface View {
  settings: Settings;
  phase: Phase;
  /** `host` asked for it, or `empty`: no phone that the game needs is connected. */
  paused: 'host' | 'empty' | null;
  locked: boolean;
  round: number;
  /** How long the phase lasts, and how much of that is left at this tick. Null if it has no end. */
  clock: { ms: number; msLeft: number } | null;
  /** From `starting` on. The screen decides whether to show it. */
  word: { id: string; seed: number; blanks: number[]; choices: string[] | null } | null;
  players: PlayerView[];
  chat: { id: number; name: string; avatar: number; text: string }[];
  /** Finished rounds, the latest last. */
  history: RoundRecord[];
  /** What each seated phone is to be sent. */
  phones: Record<SeatId, SeatView>;
  /** Plain data that `Setup.resume` takes back after a reload. */
  snapshot: unknown;
}

export interface Setup {
  settings: Settings;
  terms: Term[];
  /** Whole names to offer in place of one that is refused. */
  spareNames: string[];
  /** A `View.snapshot`. The game goes on from it, with every phone dropped. */
  resume?: unknown;
}
