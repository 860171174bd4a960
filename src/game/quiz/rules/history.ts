import type { Attempt } from '../../../formats/answer.ts';

/** The days that a missed question rests before each of its returns. */
const RESTS = [1, 3, 7];

/** What dealing needs to know of a player. */
export interface Past {
  /** Question ids, from the one met longest ago. */
  met: string[];
  /** Those whose latest answer was wrong. */
  missed: string[];
}

export interface Review {
  /** How many of its returns have been answered rightly. */
  passed: number;
  due: number;
}

export interface History extends Past {
  /** By question id, or for computed questions by template, since those return with new numbers. */
  reviews: Map<string, Review>;
  /** Wrong answers at chests, by run. */
  misses: Map<number, number>;
  /** The questions answered, by run. */
  answered: Map<number, string[]>;
  /** Right answers in Study. */
  studied: number;
  /** Right answers to a miss that was due. */
  comebacks: number;
}

/** Folds the answer log, which is in order, and adds the questions that were shown but never answered. */
export function historyOf(log: readonly Attempt[], shown: readonly string[]): History {
  const latest = new Map(shown.map((id) => [id, true]));
  const reviews = new Map<string, Review>();
  const misses = new Map<number, number>();
  const answered = new Map<number, string[]>();
  let [studied, comebacks] = [0, 0];
  for (const { game, question, params, verdict } of log) {
    if (game !== 'quiz' || question === undefined) continue;
    const right = verdict === 'right';
    latest.delete(question);
    latest.set(question, right);
    if (right && params.mode === 'study') studied++;
    const run = Number(params.run);
    if (!right && params.mode === 'chest') misses.set(run, (misses.get(run) ?? 0) + 1);
    if (params.mode !== 'study') answered.set(run, [...(answered.get(run) ?? []), question]);

    const subject = String(params.template ?? question);
    const day = Number(params.day);
    const review = reviews.get(subject);
    if (right && !(review && review.due <= day)) continue;
    if (right) comebacks++;
    const passed = right && review ? review.passed + 1 : 0;
    const rest = RESTS[passed];
    if (rest === undefined) reviews.delete(subject);
    else reviews.set(subject, { passed, due: day + rest });
  }
  const met = [...latest.keys()];
  return { met, missed: met.filter((id) => !latest.get(id)), reviews, misses, answered, studied, comebacks };
}

export function noteAnswer(past: Past, id: string, right: boolean): void {
  const isOther = (other: string): boolean => other !== id;
  past.met = [...past.met.filter(isOther), id];
  past.missed = [...past.missed.filter(isOther), ...(right ? [] : [id])];
}
