import type { Random } from '../../engine/core/random.ts';
import type { Problem } from './problem.ts';
import type { Skill } from './skill.ts';
import { ALGEBRA } from './skills/algebra/index.ts';
import { BASE_TEN } from './skills/base-ten/index.ts';
import { DECIMALS } from './skills/decimals/index.ts';
import { FRACTIONS } from './skills/fractions/index.ts';
import { GEOMETRY } from './skills/geometry/index.ts';
import { MEASUREMENT } from './skills/measurement/index.ts';

export type { Skill };

/** The skills by topic, each list in the order of teaching. A topic's name is the message `topic.ID`. */
export const TOPICS: Record<string, Skill[]> = {
  algebra: ALGEBRA,
  'base-ten': BASE_TEN,
  fractions: FRACTIONS,
  decimals: DECIMALS,
  measurement: MEASUREMENT,
  geometry: GEOMETRY,
};

/** Every skill, by id. It has no prototype, so that an id such as "constructor" in a file finds nothing. */
export const SKILLS: Record<string, Skill> = Object.setPrototypeOf(
  Object.fromEntries(Object.values(TOPICS).flatMap((skills) => skills.map((skill) => [skill.id, skill]))),
  null,
);

export function skillOf(id: string): Skill {
  const skill = SKILLS[id];
  if (!skill) throw new RangeError(`There is no skill "${id}".`);
  return skill;
}

export function makeProblem(skillId: string, tier: number, random: Random): Problem {
  const skill = skillOf(skillId);
  return skill.build(skill.draw(random, tier), tier);
}
