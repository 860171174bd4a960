import type { Report, Tally } from '../../../formats/class/report.ts';
import { DAY_MS, isLikelyDay } from './clocks.ts';
import { ENOUGH_OVERALL, levelOf, overallOf } from './levels.ts';
import { sumOf } from './tally.ts';

export interface Day extends Tally {
  /** In days since 1970, or null if the device's clock was plainly wrong. */
  day: number | null;
  /** Her overall level at its end, or null if she had not yet been placed. */
  level: number | null;
}

/** A pupil's days in the order of her work. No date places anything, so a wrong one spoils only its label. */
export function historyOf(report: Report, now: number): Day[] {
  // A pupil's calendar may be a day ahead of the clock's own.
  const latest = isLikelyDay(now / DAY_MS) ? now / DAY_MS + 1 : Infinity;
  let answered = Math.max(0, overallOf(report).tries - sumOf(report.days).tries);
  return report.days.map(({ day, tries, right, rating }) => {
    answered += tries;
    return {
      tries,
      right,
      day: isLikelyDay(day) && day <= latest ? day : null,
      level: answered >= ENOUGH_OVERALL ? levelOf(rating) : null,
    };
  });
}
