import { pick } from '../../../engine/core/random.ts';
import { starsOf } from '../../learning/progress.ts';
import { skillOf } from '../../maths/skills.ts';
import { beginBattle } from './battle.ts';
import { enter, type Practice, type QuestState, type Turn } from './state.ts';

/** A round ends when a creature falls after this many problems. */
const SHORTEST_ROUND = 9;
/** It ends here even with the creature standing, so that a hard round is not also a long one. */
const LONGEST_ROUND = 12;

export function newPractice(skills: readonly string[], standards: string[]): Practice {
  if (skills.length === 0) throw new RangeError('Practice needs a skill.');
  const ids = [...new Set(skills)].map((skill) => skillOf(skill).id);
  return { skills: ids, standards, round: 0, asked: 0, right: 0, starsBefore: {} };
}

function nextCreature(turn: Turn): void {
  const { state } = turn;
  const { wanderers } = state.level;
  const others = wanderers.filter((creature) => creature !== state.battle?.creature);
  beginBattle(turn, [pick(state.random, others.length > 0 ? others : wanderers)], true);
}

export function beginRound(turn: Turn, practice: Practice): void {
  const { learner } = turn.state;
  const starsBefore = Object.fromEntries(practice.skills.map((skill) => [skill, starsOf(learner, skill)]));
  Object.assign(practice, { round: practice.round + 1, asked: 0, right: 0, starsBefore });
  nextCreature(turn);
}

function endRound({ state, events }: Turn, { asked, right, starsBefore }: Practice): void {
  const stars = Object.entries(starsBefore).map(([skill, before]) => ({
    skill,
    before,
    after: starsOf(state.learner, skill),
  }));
  state.battle = null;
  enter(state, { kind: 'round-done', asked, right, stars });
  events.push({ type: 'round-done' });
}

export function afterPracticeWin(turn: Turn, practice: Practice): void {
  if (practice.asked >= SHORTEST_ROUND) endRound(turn, practice);
  else nextCreature(turn);
}

function isOverlong({ phase }: QuestState, { asked }: Practice): boolean {
  return phase.kind === 'choose' && asked >= LONGEST_ROUND;
}

/** Ends a round that has run its length, as soon as its last problem is done with. */
export function callTime(turn: Turn): void {
  const { practice } = turn.state;
  if (practice && isOverlong(turn.state, practice)) endRound(turn, practice);
}
