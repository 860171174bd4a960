import type { Dealt, Ledger, Result } from '../../../formats/quiz-save.ts';
import { BOSS_SPOT } from './boss.ts';

export type Outcome = Pick<Result, 'dealt' | 'topic' | 'right'>;

export interface TopicScore {
  topic: string | null;
  right: number;
  asked: number;
}

/** The weakest topic comes first. */
export function scoresByTopic(outcomes: readonly Outcome[]): TopicScore[] {
  const scores = [...new Set(outcomes.map(({ topic }) => topic))].map((topic) => {
    const own = outcomes.filter((outcome) => outcome.topic === topic);
    return { topic, right: own.filter(({ right }) => right).length, asked: own.length };
  });
  return scores.sort((a, b) => a.right / a.asked - b.right / b.asked);
}

/** What a run's own score counts: its chests, and not the boss that comes after. */
export function atChests(results: readonly Result[]): Result[] {
  return results.filter(({ spot }) => spot !== BOSS_SPOT);
}

/** A victory's score leaves out what was answered from an early slot afterwards. */
export function scoredAtWin({ results, atWin }: Ledger): Result[] {
  return atChests(results.slice(0, atWin?.results));
}

/** Each once, however often it was missed. */
export function missedIn(outcomes: readonly Outcome[]): Dealt[] {
  return [...new Map(outcomes.filter(({ right }) => !right).map(({ dealt }) => [dealt.id, dealt])).values()];
}
