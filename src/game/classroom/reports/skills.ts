import { own } from '../../../engine/core/own.ts';
import type { Message } from '../../../text/message.ts';
import type { SkillTable } from '../../learning/class/groups.ts';
import { SKILLS } from '../../maths/skills.ts';
import { SPECIALS } from '../../quest/rules/specials/specials.ts';

/** The quest's special attacks and door puzzles. They have ladders of their own, and count toward no standard. */
export const MOVES = Object.values(SPECIALS).map(({ skill }) => skill);

export const REPORTED_SKILLS: SkillTable = {
  ...SKILLS,
  ...Object.fromEntries(MOVES.map((skill) => [skill.id, skill])),
};

/** A report may name a skill of a later release, or none at all. */
export function skillName(skill: string): Message {
  return { key: own(REPORTED_SKILLS, skill) ? `skill.${skill}` : 'report.other-skill' };
}
