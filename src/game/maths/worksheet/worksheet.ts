import { createRandom, type Random, shuffled } from '../../../engine/core/random.ts';
import type { Formatter } from '../../../text/format.ts';
import type { Problem } from '../problem.ts';
import { makeProblem, type Skill, skillOf } from '../skills.ts';
import { isOnStandard } from '../standards.ts';
import { sameness } from './plain.ts';

/** `grade` is fourth-grade work after a few warm-ups, `easier` is the tiers below it, and `hardest` is the top tier. */
export const LEVELS = ['easier', 'grade', 'hardest'] as const;
export type Level = (typeof LEVELS)[number];

export const MOST_PROBLEMS = 1000;
export const LARGEST_SEED = 0xffffffff;

export interface WorksheetRequest {
  /** Ids. The sheet shares its problems evenly among them. */
  skills: readonly string[];
  count: number;
  seed: number;
  level?: Level;
  /** The id of the standard that the skills were picked for, which the sheet then names and keeps to. */
  standard?: string;
}

export interface Worksheet extends WorksheetRequest {
  /** The easiest first. There are fewer than `count` only if the skills gave no more that were different. */
  problems: Problem[];
}

const GRADE = 4;
/** One problem in this many is a warm-up. */
const WARM_UP_EVERY = 5;
/** A tier that gives this many repeats in a row is taken to be used up. */
const TRIES = 300;
/** For this many tries a skill's earlier answers are avoided too, so that a short sheet is not one sum reworded. */
const CHOOSY_TRIES = 6;

/** A skill, with its tiers in the order in which they are next to be drawn from. */
interface Source {
  skill: string;
  main: number[];
  warmUps: number[];
  spare: number[];
}

function sourceOf({ id, grades }: Skill, level: Level, random: Random): Source {
  const hardestFirst = grades.map((_, i) => grades.length - i);
  const atGrade = Math.max(1, grades.filter((grade) => grade >= GRADE).length);
  const below = hardestFirst.slice(atGrade);
  const main = {
    easier: below.length > 0 ? below : [1],
    grade: hardestFirst.slice(0, atGrade),
    hardest: [grades.length],
  }[level];
  return {
    skill: id,
    main: shuffled(random, main),
    warmUps: level === 'grade' ? below.slice(0, 1) : [],
    spare: level === 'easier' ? [] : hardestFirst,
  };
}

function refuseOutside(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`A worksheet's ${name} is a whole number from ${least} to ${most}, not ${value}.`);
}

/** The same request gives the same sheet. No two of its problems read the same in the formatter's language. */
export function makeWorksheet(request: WorksheetRequest, text: Formatter): Worksheet {
  const { skills, count, seed, standard, level = 'grade' } = request;
  refuseOutside('count', count, 1, MOST_PROBLEMS);
  refuseOutside('seed', seed, 0, LARGEST_SEED);
  if (skills.length === 0) throw new RangeError('A worksheet needs at least one skill.');

  const random = createRandom(seed);
  const asked = new Set<string>();
  const answers = new Set<string>();
  const usedUp = new Set<string>();

  function fresh(skill: string, tier: number): Problem | null {
    for (let tries = 0; tries < TRIES && !usedUp.has(`${skill} ${tier}`); tries++) {
      const problem = makeProblem(skill, tier, random);
      if (standard && !isOnStandard(problem, standard)) continue;
      const [question, answer] = [sameness(problem, text), `${skill} ${problem.answer}`];
      const choosy = tries < CHOOSY_TRIES && problem.entry.kind !== 'choice';
      if (asked.has(question) || (choosy && answers.has(answer))) continue;
      asked.add(question);
      answers.add(answer);
      return problem;
    }
    usedUp.add(`${skill} ${tier}`);
    return null;
  }

  function next({ skill, main, warmUps, spare }: Source, warmUp: boolean): Problem | null {
    if (!warmUp) main.push(...main.splice(0, 1));
    for (const tier of [...(warmUp ? warmUps : []), ...main, ...spare]) {
      const problem = fresh(skill, tier);
      if (problem) return problem;
    }
    return null;
  }

  const queue = shuffled(random, [...new Set(skills)]).map((id) => sourceOf(skillOf(id), level, random));
  const problems: Problem[] = [];
  const warmUps = Math.floor(count / WARM_UP_EVERY);
  for (let source = queue.shift(); source && problems.length < count; source = queue.shift()) {
    const problem = next(source, problems.length < warmUps);
    if (!problem) continue;
    problems.push(problem);
    queue.push(source);
  }
  return { ...request, problems: problems.sort((a, b) => a.grade - b.grade) };
}
