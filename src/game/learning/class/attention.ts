import type { ClassReport, Pupil } from '../../../formats/class/class.ts';
import type { Report } from '../../../formats/class/report.ts';
import { DAY_MS } from './clocks.ts';

/** A pupil who gets four in five right misses this many of her last six less than one time in fifty. */
export const STUCK_MISSES = 4;
export const STUCK_WINDOW = 6;
/** So many right answers running show that she has found her way out. */
const RECOVERED = 2;
export const PLAYING_MINUTES = 15;
export const QUIET_DAYS = 7;

export interface Trouble {
  /** Her last few answers, oldest first. */
  latest: Report['latest'];
  misses: number;
  /** The skill that she missed most, and of those the latest. */
  skill: string;
}

export function troubleOf(report: Report): Trouble | null {
  const latest = report.latest.slice(-STUCK_WINDOW);
  const missed = latest.filter(({ right }) => !right).map(({ skill }) => skill);
  if (missed.length < STUCK_MISSES || latest.slice(-RECOVERED).every(({ right }) => right)) return null;
  const count = (skill: string): number => missed.filter((other) => other === skill).length;
  const skill = missed.reduce((most, next) => (count(next) >= count(most) ? next : most));
  return { latest, misses: missed.length, skill };
}

export interface Stuck extends Trouble {
  pupil: Pupil;
  /** Whether she is at it now. A hand-in cannot tell: it may have been made long before it was read. */
  live: boolean;
}

export interface Attention {
  /** Those who are playing come first, and then those with the most misses. */
  stuck: Stuck[];
  playing: Pupil[];
  /** Those not heard from for days, the longest first, and last those never heard from. */
  quiet: Pupil[];
}

export function attentionOf({ pupils, now }: ClassReport): Attention {
  const within = (time: number | null, span: number): boolean => time !== null && now - time <= span;
  const playing = pupils.filter(
    ({ answered, report }) => !report.coarse && within(answered, PLAYING_MINUTES * 60_000),
  );
  const stuck = pupils
    .filter(({ answered }) => within(answered, QUIET_DAYS * DAY_MS))
    .flatMap((pupil) => {
      const trouble = troubleOf(pupil.report);
      return trouble ? { ...trouble, pupil, live: playing.includes(pupil) } : [];
    })
    .sort((a, b) => Number(b.live) - Number(a.live) || b.misses - a.misses);
  const quiet = pupils
    .filter(({ heard }) => !within(heard, QUIET_DAYS * DAY_MS))
    .sort((a, b) => (a.heard ?? now) - (b.heard ?? now));
  return { stuck, playing, quiet };
}
