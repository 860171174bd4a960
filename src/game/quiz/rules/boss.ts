import { TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import type { BossTimer } from '../../../formats/player.ts';
import type { Difficulty } from '../../../formats/questions.ts';
import type { Ledger } from '../../../formats/quiz-save.ts';

export type Fight = NonNullable<Ledger['boss']>;

/** One question for each hit that the boss can take. */
const ROUNDS: readonly Difficulty[] = ['medium', 'hard', 'hard', 'very-hard', 'expert'];
export const BOSS_HEALTH = ROUNDS.length;
export const HEARTS = 3;
export const BOSS_SECONDS: Record<BossTimer, number | null> = { normal: 60, long: 120, off: null };

export function outcomeOf({ hits, misses }: Fight): 'won' | 'lost' | null {
  if (hits >= BOSS_HEALTH) return 'won';
  return misses >= HEARTS ? 'lost' : null;
}

export function bossDifficulty(fight: Fight | null): Difficulty | null {
  return ROUNDS[fight?.hits ?? 0] ?? null;
}

/** The tick at which time runs out for a question shown at `began`. */
export function deadline(bossTimer: BossTimer, began: number): number | null {
  const seconds = BOSS_SECONDS[bossTimer];
  return seconds === null ? null : began + seconds * TICKS_PER_SECOND;
}
