import { clamp } from '../../../engine/core/numbers.ts';
import { own } from '../../../engine/core/own.ts';
import type { Report, Tally } from '../../../formats/class/report.ts';
import { sumOf } from './tally.ts';

/** With fewer answers, a rating in a skill is mostly the pupil's overall one, and says little of the skill. */
export const ENOUGH_ANSWERS = 8;
/** The overall rating starts low for everyone, and takes this many answers to place a pupil. */
export const ENOUGH_OVERALL = 20;

/** A band is a whole school grade, so the digit before a level's point names it. */
export const BANDS = ['below', 'approaching', 'meeting', 'exceeding'] as const;
export type Band = (typeof BANDS)[number];

export const OWN_GRADE = 4;
/** The problems run from grade 2 to just under grade 5, so ratings beyond these tell nothing more. */
export const LOWEST_LEVEL = 2;
export const HIGHEST_LEVEL = 5;

export interface Evidence extends Tally {
  /** The rating, to a tenth of a grade. It is null where there are too few answers to say. */
  level: number | null;
}

/** Rounded down, so that a level which reads 4.0 is never one that fell short of it. */
export function levelOf(rating: number): number {
  return clamp(Math.floor(rating * 10 + 1e-6) / 10, LOWEST_LEVEL, HIGHEST_LEVEL);
}

export function bandOf(level: number): Band {
  if (level >= HIGHEST_LEVEL) return 'exceeding';
  if (level >= OWN_GRADE) return 'meeting';
  return level >= OWN_GRADE - 1 ? 'approaching' : 'below';
}

const NEARLY_ALL = 0.9;

/** A dungeon's first levels ask nothing hard, so a pupil who hardly misses may be at grade level unseen. */
export function mayBeHigher({ level, tries, right }: Evidence): boolean {
  return level !== null && bandOf(level) === 'approaching' && right >= tries * NEARLY_ALL;
}

/** Each skill weighs as much as she has answered in it. */
export function evidenceIn(report: Report, skills: readonly string[]): Evidence {
  const tried = skills.flatMap((skill) => own(report.skills, skill) ?? []);
  const tally = sumOf(tried);
  const weighed = tried.reduce((sum, { rating, tries }) => sum + rating * tries, 0);
  return { ...tally, level: tally.tries >= ENOUGH_ANSWERS ? levelOf(weighed / tally.tries) : null };
}

/** Over all maths problems. Quiz questions and shop sums move no rating, and are left out. */
export function overallOf(report: Report): Evidence {
  const tally = sumOf(Object.values(report.skills));
  return { ...tally, level: tally.tries >= ENOUGH_OVERALL ? levelOf(report.rating) : null };
}

/** How some pupils stand in one thing. */
export interface Spread {
  /** How many have answered anything. */
  begun: number;
  /** How many have a level, and how many of those are in each band. */
  placed: number;
  bands: Record<Band, number>;
  /** Those who are meeting or exceeding. */
  atGrade: number;
  /** The median and the quartiles. It is null if too few have a level to speak for a class. */
  middle: { low: number; median: number; high: number } | null;
}

export const ENOUGH_PUPILS = 3;

export function spreadOf(evidence: readonly Pick<Evidence, 'level' | 'tries'>[]): Spread {
  const levels = evidence.flatMap(({ level }) => level ?? []).sort((a, b) => a - b);
  const bands = { below: 0, approaching: 0, meeting: 0, exceeding: 0 };
  for (const level of levels) bands[bandOf(level)]++;
  function quantile(share: number): number {
    const at = (levels.length - 1) * share;
    const [lower = 0, upper = lower] = levels.slice(Math.floor(at));
    return levelOf(lower + (upper - lower) * (at % 1));
  }
  const isEnough = levels.length >= ENOUGH_PUPILS;
  return {
    begun: evidence.filter(({ tries }) => tries > 0).length,
    placed: levels.length,
    bands,
    atGrade: bands.meeting + bands.exceeding,
    middle: isEnough ? { low: quantile(0.25), median: quantile(0.5), high: quantile(0.75) } : null,
  };
}
