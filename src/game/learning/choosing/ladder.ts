import { chance, pick, type Random } from '../../../engine/core/random.ts';
import { SKILLS, skillOf } from '../../maths/skills.ts';
import { aimOf } from '../form.ts';
import { chanceOfSuccess } from '../ratings.ts';
import { skillSummary, type Summary } from '../summary.ts';

/** A first tier is too hard when its chance of success is this far below the aim. */
const TOO_HARD = 0.05;
/** However hard a skill is, at least this share of its turns are its own, or it could never be learnt. */
const OWN_SHARE = 0.2;

/** When nothing is easy enough, this many of the easiest skills take turns. */
const VARIETY = 2;

/** One tier of one skill, and the child's chance of success on it. */
export interface Rung {
  skill: string;
  tier: number;
  chance: number;
}

/** A skill's tiers from the easiest, up to its ceiling if it has one. */
export type Ladder = (skill: string) => [Rung, ...Rung[]];

export function ladderOf(summary: Summary, ceilings: Readonly<Record<string, number>>): Ladder {
  return (skill) => {
    const { offset, luck } = skillSummary(summary, skill);
    const [first, ...rest] = skillOf(skill)
      .grades.slice(0, ceilings[skill])
      .map((grade, i) => ({
        skill,
        tier: i + 1,
        chance: chanceOfSuccess(summary.ability + offset, grade, luck),
      }));
    if (!first) throw new RangeError(`"${skill}" has no tier under its ceiling.`);
    return [first, ...rest];
  };
}

/** All that these skills build on, directly or not. */
export function foundationsOf(skills: readonly string[]): string[] {
  const found = new Set(skills.flatMap((skill) => skillOf(skill).prerequisites));
  for (const skill of found) for (const earlier of SKILLS[skill]?.prerequisites ?? []) found.add(earlier);
  return [...found].filter((skill) => SKILLS[skill]);
}

/** The share of turns that the harder of two rungs should get, for success to average the aim. */
function harderShare(easier: Rung, harder: Rung, aim: number): number {
  return (easier.chance - aim) / (easier.chance - harder.chance);
}

/** Tiers are far apart, so the child's own is a mix of the two on either side of the aim. */
export function ownRung(summary: Summary, [first, ...rest]: ReturnType<Ladder>, random: Random): Rung {
  const aim = aimOf(summary.form);
  let easier = first;
  for (const harder of rest) {
    if (harder.chance < aim) return chance(random, harderShare(easier, harder, aim)) ? harder : easier;
    easier = harder;
  }
  return easier;
}

/**
 * The child's own rung of a skill. If even its first tier is too hard, some turns go to a prerequisite, or
 * if none of those is easy enough either, to one of the `spare` skills.
 */
export function rungOrFallback(
  summary: Summary,
  ladder: Ladder,
  skill: string,
  spare: readonly string[],
  random: Random,
): Rung {
  const aim = aimOf(summary.form);
  const rungs = ladder(skill);
  const [first] = rungs;
  if (first.chance >= aim - TOO_HARD) return ownRung(summary, rungs, random);

  const firstRungs = (skills: readonly string[]): Rung[] => skills.map((other) => ladder(other)[0]);
  const foundations = firstRungs(foundationsOf([skill]));
  const ready = foundations.filter((rung) => rung.chance >= aim);
  const easiest = (): Rung[] =>
    [...foundations, ...firstRungs(spare)]
      .filter((rung) => rung.chance > first.chance)
      .sort((a, b) => b.chance - a.chance)
      .slice(0, VARIETY);
  const fallbacks = ready.length > 0 ? ready : easiest();
  if (fallbacks.length === 0) return first;
  const fallback = pick(random, fallbacks);
  return chance(random, Math.max(OWN_SHARE, harderShare(fallback, first, aim))) ? first : fallback;
}
