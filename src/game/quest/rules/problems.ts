import { chooseProblem, type Plan } from '../../learning/choosing/choose.ts';
import type { Problem } from '../../maths/problem.ts';
import { skillOf } from '../../maths/skills.ts';
import { isOnStandard } from '../../maths/standards.ts';
import { takeSkill } from './boss.ts';
import { creatureOf } from './lookup.ts';
import type { Battle, QuestState } from './state.ts';

/** A skill that serves two standards may have nothing on one of them at the child's tier, so the search ends. */
const REDRAWS = 20;

function skillsFor(state: QuestState, battle: Battle): string[] {
  const { skills } = state.level;
  const { favors, insists, boss } = creatureOf(state.content, battle.creature);
  if (boss) return takeSkill(state, battle, boss.phases);
  const favored = favors.filter((skill) => skills.includes(skill));
  if (favored.length > 0) return favored;
  return insists ? favors : skills;
}

function planFor(state: QuestState, battle: Battle): Plan {
  const { practice, today, level } = state;
  if (practice) return { skills: practice.skills, ceilings: {}, review: false, today };
  const skills = skillsFor(state, battle);
  const { boss, insists } = creatureOf(state.content, battle.creature);
  const ceilings = Object.fromEntries([...level.skills, ...skills].map((skill) => [skill, level.tier]));
  return { skills, ceilings, review: !boss && !insists, today };
}

export function nextProblem(state: QuestState, battle: Battle): Problem {
  const standards = state.practice?.standards ?? [];
  const plan = planFor(state, battle);
  const choose = (): Problem => chooseProblem(state.learner, plan, state);
  function isAstray(problem: Problem): boolean {
    const served = standards.filter((standard) => skillOf(problem.skill).standards.includes(standard));
    return served.length > 0 && !served.some((standard) => isOnStandard(problem, standard));
  }
  let problem = choose();
  for (let i = 0; i < REDRAWS && isAstray(problem); i++) problem = choose();
  return problem;
}
