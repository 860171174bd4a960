import { shuffled } from '../../../engine/core/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import type { BossTimer } from '../../../formats/player.ts';
import { BASE_POWER, type Creature } from '../../../formats/quest-content.ts';
import { shortOfSteady } from '../../learning/form.ts';
import { skillSummary } from '../../learning/summary.ts';
import { perkOf } from './hero.ts';
import { dungeonOf, levelOf } from './lookup.ts';
import type { Battle, Challenge, QuestState } from './state.ts';

const LEAST_SECONDS = 30;
/** A child gets this many times as long as her right answers in the skill have taken. */
const PACE_ALLOWED = 3;
/** For a skill in which she has no pace yet. */
const UNTRIED_SECONDS = 120;
/** The share of a fight's answers that must be right, beyond those that blind picks would get. */
const LEAST_SHARE = 0.25;
/** A fight begins this many right answers behind, so that a lucky start is not enough. */
export const OPENING_LEAD = -3;
const STRETCH: Record<BossTimer, number | null> = { normal: 1, long: 2, off: null };

/** Every skill of the level's dungeon, in the order in which its levels teach them. */
export function skillsToReview({ content, level }: Pick<QuestState, 'content' | 'level'>): string[] {
  const levels = dungeonOf(content, level.id)?.levels.map((id) => levelOf(content, id)) ?? [level];
  return [...new Set(levels.flatMap(({ skills }) => skills))];
}

/** The phase that a boss with this much health is in. */
export function bossPhaseAt({ health: full, boss }: Creature, health: number): number {
  const phases = boss?.phases ?? 1;
  return Math.min(phases - 1, Math.floor(((full - health) * phases) / full));
}

/** The skills that a phase begins with. Those left unasked by the phases before come first. */
export function dealPhase(state: QuestState, battle: Battle, phases: number): void {
  const skills = skillsToReview(state);
  const edge = (phase: number): number => (phase * skills.length) / phases;
  const share = skills.slice(Math.floor(edge(battle.bossPhase)), Math.ceil(edge(battle.bossPhase + 1)));
  const left = battle.unasked.filter((skill) => skills.indexOf(skill) < Math.floor(edge(battle.bossPhase)));
  battle.toAsk = [...new Set([...left, ...shuffled(state.random, share)])];
}

/** Takes the next skill that a boss asks, as a problem's topic. */
export function takeSkill(state: QuestState, battle: Battle, phases: number): string[] {
  if (battle.toAsk.length === 0) dealPhase(state, battle, phases);
  const topic = battle.toAsk.splice(0, 1);
  battle.unasked = battle.unasked.filter((skill) => !topic.includes(skill));
  return topic;
}

/**
 * What a blow takes off. A boss keeps a bare-handed hit's worth of health for each skill that it has not asked, so
 * that a strong hero sees it weaken to the end of the review.
 */
export function blunted({ health, unasked }: Battle, damage: number): number {
  if (unasked.length === 0) return damage;
  return Math.min(damage, Math.max(BASE_POWER, health - BASE_POWER * unasked.length));
}

/** Counts the answer last recorded. Its mark allows for luck, so a guesser falls ever further behind. */
export function addToLead({ learner }: QuestState, battle: Battle): void {
  const [mark = 0] = learner.form.marks.slice(-1);
  battle.lead += mark - LEAST_SHARE;
}

/**
 * Whether a boss hangs on to its last point of health. Steady answers alone would not do: with enough potions, a
 * guesser lasts until luck brings her some.
 */
export function holdsOn({ learner }: QuestState, { unasked, lead }: Battle): boolean {
  return unasked.length > 0 || lead < 0 || shortOfSteady(learner.form) > 0;
}

/** The ticks that a boss allows for a problem. A charge of frozen time is spent here, and gives null. */
export function limitFor(state: QuestState, { problem }: Challenge): number | null {
  const { charges } = state.hero;
  if (charges.freeze > 0 && state.bossTimer !== 'off') {
    charges.freeze--;
    return null;
  }
  const { pace } = skillSummary(state.learner, problem.skill);
  const seconds = pace === null ? UNTRIED_SECONDS : Math.max(LEAST_SECONDS, (pace * PACE_ALLOWED) / 1000);
  return Math.ceil(seconds * (1 + perkOf(state, 'time') / 100)) * TICKS_PER_SECOND;
}

/** How long a problem may yet be on screen under the player's choice of timer. */
export function ticksLeft({ bossTimer }: QuestState, { limit, spent }: Challenge): number | null {
  const stretch = STRETCH[bossTimer];
  return limit === null || stretch === null ? null : Math.max(TICKS_PER_SECOND, limit * stretch - spent);
}
