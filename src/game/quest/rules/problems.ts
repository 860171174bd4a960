import { between, chance, pick } from '../../../engine/core/random.ts';
import type { Creature } from '../../../formats/quest-content.ts';
import type { Problem } from '../../maths/problem.ts';
import { makeProblem, SKILLS } from '../../maths/skills.ts';
import { currentLevel } from './lookup.ts';
import type { QuestState } from './state.ts';

/** The share of problems that ask again something once missed, and the share that review an easier tier. */
const SECOND_TRIES = 0.3;
const REVIEWS = 0.3;
const BOSS_REVIEWS = 0.7;
/** No problem comes again within this many. */
const GAP = 3;
const REDRAWS = 12;

function identity({ skill, params }: Pick<Problem, 'skill' | 'params'>): string {
  return JSON.stringify([skill, params]);
}

function secondTry(state: QuestState): Problem | null {
  const level = currentLevel(state);
  const due = state.learner.shaky.filter(
    (missed) =>
      level.skills.includes(missed.skill) &&
      missed.tier >= 1 &&
      missed.tier <= level.tier &&
      SKILLS[missed.skill]?.accepts(missed.params) &&
      !state.recent.includes(identity(missed)),
  );
  if (due.length === 0 || !chance(state.random, SECOND_TRIES)) return null;
  const { skill, params, tier } = pick(state.random, due);
  return SKILLS[skill]?.build(params, tier) ?? null;
}

function fresh(state: QuestState, creature: Creature): Problem {
  const { random } = state;
  const level = currentLevel(state);
  const favored = creature.favors.filter((skill) => level.skills.includes(skill));
  const skill = pick(random, favored.length > 0 ? favored : level.skills);
  const review = level.tier > 1 && chance(random, creature.boss ? BOSS_REVIEWS : REVIEWS);
  const tier = review ? between(random, 1, level.tier - 1) : level.tier;
  let problem = makeProblem(skill, tier, random);
  for (let i = 0; i < REDRAWS && state.recent.includes(identity(problem)); i++) {
    problem = makeProblem(skill, tier, random);
  }
  return problem;
}

export function nextProblem(state: QuestState, creature: Creature): Problem {
  const problem = secondTry(state) ?? fresh(state, creature);
  state.recent = [...state.recent.slice(1 - GAP), identity(problem)];
  return problem;
}
