import type { Creature } from '../../../formats/quest-content.ts';
import { chooseProblem, type Plan } from '../../learning/choosing/choose.ts';
import type { Problem } from '../../maths/problem.ts';
import { skillOf } from '../../maths/skills.ts';
import { isOnStandard } from '../../maths/standards.ts';
import { currentLevel } from './lookup.ts';
import type { QuestState } from './state.ts';

/** A skill that serves two standards may have nothing on one of them at the child's tier, so the search ends. */
const REDRAWS = 20;

function planFor(state: QuestState, creature: Creature): Plan {
  const { practice, today } = state;
  if (practice) return { skills: practice.skills, ceilings: {}, review: false, today };
  const level = currentLevel(state);
  const favored = creature.favors.filter((skill) => level.skills.includes(skill));
  return {
    skills: favored.length > 0 ? favored : level.skills,
    ceilings: Object.fromEntries(level.skills.map((skill) => [skill, level.tier])),
    // A boss's timer is set for its own topic.
    review: !creature.boss,
    today,
  };
}

export function nextProblem(state: QuestState, creature: Creature): Problem {
  const standard = state.practice?.standard;
  const choose = (): Problem => chooseProblem(state.learner, planFor(state, creature), state);
  const isAstray = (problem: Problem): boolean =>
    !!standard && skillOf(problem.skill).standards.includes(standard) && !isOnStandard(problem, standard);
  let problem = choose();
  for (let i = 0; i < REDRAWS && isAstray(problem); i++) problem = choose();
  return problem;
}
