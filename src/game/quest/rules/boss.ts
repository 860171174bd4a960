import { shuffled } from '../../../engine/core/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import type { BossTimer } from '../../../formats/player.ts';
import type { Creature } from '../../../formats/quest-content.ts';
import { skillSummary } from '../../learning/summary.ts';
import { perkOf } from './hero.ts';
import { dungeonOf, levelOf } from './lookup.ts';
import type { Battle, Challenge, QuestState } from './state.ts';

const LEAST_SECONDS = 30;
/** A child gets this many times as long as her right answers in the skill have taken. */
const PACE_ALLOWED = 3;
/** For a skill in which she has no pace yet. */
const UNTRIED_SECONDS = 120;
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

/** The skills that a phase begins with. Those left unasked by the phase before come first. */
export function dealPhase(state: QuestState, battle: Battle, phases: number): void {
  const skills = skillsToReview(state);
  const edge = (phase: number): number => (phase * skills.length) / phases;
  const share = skills.slice(Math.floor(edge(battle.bossPhase)), Math.ceil(edge(battle.bossPhase + 1)));
  battle.toAsk = [...new Set([...battle.toAsk, ...shuffled(state.random, share)])];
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
