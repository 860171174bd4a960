import type { Mode } from '../../../formats/party/messages.ts';
import type { Settings } from './types.ts';

export const STARTING_MS = 3000;
export const DRAW_MS = 40_000;
export const GUESS_MS = 45_000;
/** How long the AI's drawing takes to appear. */
export const ARTIST_MS = 15_000;
export const RESULTS_MS = 10_000;

/** How long the others wait for a phone that has dropped: enough for a reload on a slow one. */
export const GRACE_MS = 15_000;
/** A seat that has been empty this long, in a full lobby, goes to a newcomer. */
export const SEAT_KEPT_MS = 30_000;
/** A claim with no verdict by then has failed. */
export const VERDICT_MS = 5000;
/** A phone may guess this many times in a rush, and earns one more guess every `GUESS_GAP_MS`. */
export const GUESS_BURST = 5;
export const GUESS_GAP_MS = 3000;

/** After this many rounds in a row with no one out, a battle royale goes to the survivor with most points. */
export const MOST_STALEMATES = 5;
/** How many must be connected for a game to start. */
export const FEWEST_PLAYERS: Record<Mode, number> = { draw: 1, royale: 2, guess: 1 };
export const MOST_ROUNDS = 20;
export const ROUND_COUNTS: readonly number[] = [1, 3, 5, 8, 10];
export const DEFAULT_SETTINGS: Settings = { mode: 'draw', rounds: 5, picks: false };
