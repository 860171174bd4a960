import * as z from 'zod/mini';
import type { Random } from '../../engine/core/random.ts';
import type { Problem, ProblemParams, Question } from './problem.ts';
import { isSameResponse } from './response.ts';

interface Description {
  /** Records of answers hold it, so it never changes its meaning. Its name is the message `skill.ID`. */
  id: string;
  /** Massachusetts and Common Core ids, such as `4.N.11` and `4.NBT.B.5`. */
  standards: string[];
  /** The skills that it builds on. */
  prerequisites: string[];
  /** For each tier from the easiest, the school grade at which it is usually met. */
  grades: number[];
}

/** One kind of problem. Drawing is apart from building so that a recorded problem can be built again. */
export interface Skill extends Description {
  /** Tiers run from 1 to this number. */
  tiers: number;
  /** The ids of the named mistakes that it can show. */
  mistakes: string[];
  draw(random: Random, tier: number): ProblemParams;
  /** Whether `build` can use these parameters, which may have come from an imported file. */
  accepts(params: unknown): boolean;
  /** Throws on parameters that `accepts` refuses. */
  build(params: ProblemParams, tier: number): Problem;
}

type Shape = Record<string, z.ZodMiniType<number | string | undefined>>;
type ParamsOf<S extends Shape> = z.infer<z.ZodMiniObject<S>>;

export interface SkillRecipe<S extends Shape> extends Description {
  params: S;
  draw(random: Random, tier: number): ParamsOf<S>;
  /** Everything that is shown follows from the parameters alone, the order of any cards included. */
  pose(params: ParamsOf<S>): Question;
  /**
   * By mistake id: what a child with that mistake would answer, or null where it does not come into play.
   * The child is told `mistake.ID`, and a teacher reads `mistake.ID.name`.
   */
  mistakes?: Record<string, (params: ParamsOf<S>) => string | number | null>;
}

/** A parameter that is a whole number within limits. */
export function whole(least: number, most: number): z.ZodMiniType<number> {
  return z.int().check(z.minimum(least), z.maximum(most));
}

/** A parameter that is one of some words, such as the story that a problem tells. */
export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.literal(words);
}

/** A parameter that packs a short list or a shape into text. */
export function textLike(pattern: RegExp): z.ZodMiniType<string> {
  return z.string().check(z.maxLength(80), z.regex(pattern));
}

export function defineSkill<S extends Shape>(recipe: SkillRecipe<S>): Skill {
  const { id, standards, prerequisites, grades, mistakes = {} } = recipe;
  const schema = z.strictObject(recipe.params);

  function gradeOf(tier: number): number {
    const grade = grades[tier - 1];
    if (grade === undefined) throw new RangeError(`"${id}" has tiers 1 to ${grades.length}, not ${tier}.`);
    return grade;
  }

  function build(given: unknown, tier: number): Problem {
    const checked = schema.safeParse(given);
    if (!checked.success) throw new RangeError(`"${id}" cannot be built from ${JSON.stringify(given)}.`);
    const params = checked.data as ParamsOf<S>;
    const question = recipe.pose(params);
    const slips = Object.entries(mistakes).flatMap(([mistake, wouldAnswer]) => {
      const response = wouldAnswer(params)?.toString();
      const applies =
        response !== undefined && !isSameResponse(question.entry, response, question.answer, 'en');
      return applies ? [{ mistake, response }] : [];
    });
    return { ...question, skill: id, tier, grade: gradeOf(tier), params: params as ProblemParams, slips };
  }

  return {
    id,
    standards,
    prerequisites,
    grades,
    tiers: grades.length,
    mistakes: Object.keys(mistakes),
    draw(random, tier) {
      gradeOf(tier);
      return recipe.draw(random, tier) as ProblemParams;
    },
    accepts(params) {
      try {
        build(params, 1);
        return true;
      } catch {
        return false;
      }
    },
    build,
  };
}
