import type { Random } from '../../engine/core/random.ts';
import type { Problem } from './problem.ts';
import type { Skill } from './skill.ts';
import { divisionFacts } from './skills/division-facts.ts';
import { missingFactor } from './skills/missing-factor.ts';
import { timesFacts } from './skills/times-facts.ts';

export type { Skill };

const LISTED = [timesFacts, divisionFacts, missingFactor];

/** Every skill, by id. It has no prototype, so that an id such as "constructor" in a file finds nothing. */
export const SKILLS: Record<string, Skill> = Object.setPrototypeOf(
  Object.fromEntries(LISTED.map((skill) => [skill.id, skill])),
  null,
);

export function makeProblem(skillId: string, tier: number, random: Random): Problem {
  const skill = SKILLS[skillId];
  if (!skill) throw new RangeError(`There is no skill "${skillId}".`);
  return skill.build(skill.draw(random, tier), tier);
}
