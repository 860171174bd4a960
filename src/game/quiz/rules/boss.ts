import { TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import type { BossTimer } from '../../../formats/player.ts';
import type { Difficulty } from '../../../formats/questions.ts';
import type { Ledger } from '../../../formats/quiz-save.ts';
import type { Phase } from './state.ts';

export type Fight = NonNullable<Ledger['boss']>;

/** One question for each hit that the boss can take. */
const ROUNDS: readonly Difficulty[] = ['medium', 'hard', 'hard', 'very-hard', 'expert'];
export const BOSS_HEALTH = ROUNDS.length;
export const BOSS_SPOT = 'boss';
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

/** The run as it must be saved at `tick`, so that leaving a timed question does not wind its clock back. */
export function withTimeSpent(run: Ledger, phase: Phase, tick: number): Ledger {
  if (!run.boss || phase.kind !== 'asking' || phase.ends === null) return run;
  return { ...run, boss: { ...run.boss, spent: Math.max(0, Math.ceil(tick - phase.began)) } };
}
