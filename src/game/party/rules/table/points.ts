import { pointsFor, ranksOf } from '../scoring.ts';
import type { Turn } from './types.ts';

/** Alone, a right answer is worth from the first of these at the last moment to the second at once. */
const SOLO_POINTS = { least: 10, most: 100 };

/** The share of its time that a turn had left, so that one who was given longer is judged by that. */
function spareShare({ took, limit }: Turn): number {
  return took === null ? -1 : 1 - took / limit;
}

export function soloPoints(turn: Turn): number {
  const { least, most } = SOLO_POINTS;
  return turn.took === null ? 0 : least + Math.round((most - least) * spareShare(turn));
}

/** Gives a round's turns their places and points, as if they had all been played at once. */
export function settleRound(turns: Turn[]): void {
  const ranks = ranksOf(turns.map(spareShare));
  turns.forEach((turn, i) => {
    turn.place = turn.took === null ? null : (ranks[i] ?? null);
    turn.gained = pointsFor(turn.place);
  });
}
