import { SPECIAL_KINDS, type SpecialKind } from '../../../formats/quest-content.ts';
import type { Hero, Progress, QuestSave } from '../../../formats/quest-save.ts';
import { specialDamage } from './blows.ts';
import { blunted } from './boss.ts';
import { checkpointOf } from './checkpoint.ts';
import { canFlee } from './flee.ts';
import { fullHealthOf } from './hero.ts';
import { creatureOf } from './lookup.ts';
import type { Battle, Challenge, Phase, Practice, QuestState } from './state.ts';

export interface BattleView extends Pick<Battle, 'creature' | 'health' | 'waiting' | 'attack' | 'guard'> {
  fullHealth: number;
  /** The problem of the attack last chosen, if it is still waiting. */
  challenge: Challenge | null;
  /** Whether the basic attack's next problem is a critical hit's bonus. */
  bonus: boolean;
  /** `phase` counts from 0. */
  boss: { phase: number; phases: number } | null;
  canFlee: boolean;
  /** Whether a special attack can be made, what each would do, and which is strong. */
  charged: boolean;
  damages: Record<SpecialKind, number>;
  weakness: SpecialKind | null;
}

export interface QuestView extends Pick<QuestState, 'phaseBegan' | 'phaseEnds'> {
  level: string;
  phase: Phase;
  hero: Hero;
  fullHealth: number;
  progress: Progress;
  mayLeap: boolean;
  battle: BattleView | null;
  puzzle: Challenge | null;
  /** Set in Practice. */
  practice: Omit<Practice, 'starsBefore' | 'standards'> | null;
  /** The save that leads back to this moment. Practice has nothing to save, and its own must not be stored. */
  checkpoint: QuestSave;
}

/** Anyone may skip the tutorial. */
export function mayLeap({ progress, level, content }: QuestState): boolean {
  return progress.mayLeap || level.id === content.tutorial;
}

function viewBattle(state: QuestState, battle: Battle): BattleView {
  const { creature, health, waiting, attack, guard, challenges } = battle;
  const breed = creatureOf(state.content, creature);
  const challenge = challenges[attack];
  const damages = SPECIAL_KINDS.map((special) => [
    special,
    blunted(battle, specialDamage(state, special, breed)),
  ]);
  return {
    creature,
    health,
    waiting,
    attack,
    guard,
    fullHealth: breed.health,
    challenge: challenge ? { ...challenge } : null,
    bonus: challenges.basic?.bonus ?? false,
    boss: breed.boss ? { phase: battle.bossPhase, phases: breed.boss.phases } : null,
    canFlee: canFlee(state, battle),
    charged: state.charged,
    damages: Object.fromEntries(damages) as BattleView['damages'],
    weakness: breed.weakness ?? null,
  };
}

export function viewQuest(state: QuestState): QuestView {
  const { phase, phaseBegan, phaseEnds, battle, puzzle, practice } = state;
  const checkpoint = checkpointOf(state);
  return {
    level: state.level.id,
    phase,
    phaseBegan,
    phaseEnds,
    hero: { ...checkpoint.hero, health: state.hero.health },
    fullHealth: fullHealthOf(state),
    progress: checkpoint.progress,
    mayLeap: mayLeap(state),
    battle: battle && viewBattle(state, battle),
    puzzle: puzzle && { ...puzzle },
    practice: practice && {
      skills: practice.skills,
      round: practice.round,
      asked: practice.asked,
      right: practice.right,
    },
    checkpoint,
  };
}
