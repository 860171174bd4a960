import { compareAnswers, type Answer, type LogPlace } from '../../../formats/answer.ts';

export const DAY_MS = 86_400_000;

/** The first days of 2020 and of 2080. A device whose clock has been reset shows a date outside them. */
const FIRST_DAY = 18_262;
const LAST_DAY = 40_177;

export function isLikelyDay(day: number): boolean {
  return day >= FIRST_DAY && day < LAST_DAY;
}

/** What places an answer in a pupil's work. */
export type Dated = LogPlace & { posed?: { day: number } | undefined };

/** The log's times never fall, so after one day in 2099 only the problem's own date is right again. */
function likelyTime({ time, posed }: Dated): number {
  if (isLikelyDay(time / DAY_MS)) return time;
  return posed && isLikelyDay(posed.day) ? posed.day * DAY_MS : 0;
}

/**
 * The log's order, except that an answer with an absurd date follows the one before it on its device.
 * Otherwise work done in "2099" would pass for a pupil's latest for good. `before` holds the time that each
 * device's earlier answers had reached.
 */
export function withWorkTimes<Entry extends Dated>(
  answers: readonly Entry[],
  before: Iterable<[device: string, time: number]> = [],
): { answer: Entry; time: number }[] {
  const reached = new Map(before);
  return [...answers]
    .sort(compareAnswers)
    .map((answer) => {
      const time = Math.max(likelyTime(answer), reached.get(answer.device) ?? 0);
      reached.set(answer.device, time);
      return { answer, time };
    })
    .sort((a, b) => a.time - b.time || compareAnswers(a.answer, b.answer));
}

export function inWorkOrder(answers: readonly Answer[]): Answer[] {
  return withWorkTimes(answers).map(({ answer }) => answer);
}
