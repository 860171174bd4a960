import type { Progress, QuestSave } from '../../../formats/quest-save.ts';
import { canFlee } from './battle.ts';
import { checkpointOf } from './checkpoint.ts';
import { creatureOf } from './lookup.ts';
import type { Battle, Hero, Phase, Practice, QuestState } from './state.ts';

export interface BattleView extends Pick<Battle, 'creature' | 'health' | 'waiting' | 'challenge'> {
  fullHealth: number;
  boss: boolean;
  canFlee: boolean;
}

export interface QuestView extends Pick<QuestState, 'level' | 'phaseBegan' | 'phaseEnds'> {
  phase: Phase;
  hero: Hero;
  progress: Progress;
  battle: BattleView | null;
  /** Set in Practice. */
  practice: Omit<Practice, 'starsBefore' | 'standard'> | null;
  /** The save that leads back to this moment. Practice has nothing to save, and its own must not be stored. */
  checkpoint: QuestSave;
}

function viewBattle(state: QuestState, battle: Battle): BattleView {
  const { creature, health, waiting, challenge } = battle;
  const breed = creatureOf(state.content, creature);
  return {
    creature,
    health,
    waiting,
    fullHealth: breed.health,
    boss: breed.boss !== undefined,
    canFlee: canFlee(state, battle),
    challenge: challenge && { ...challenge },
  };
}

export function viewQuest(state: QuestState): QuestView {
  const { level, phase, phaseBegan, phaseEnds, battle, practice } = state;
  const checkpoint = checkpointOf(state);
  return {
    level,
    phase,
    phaseBegan,
    phaseEnds,
    hero: { ...checkpoint.hero, health: state.hero.health },
    progress: checkpoint.progress,
    battle: battle && viewBattle(state, battle),
    practice: practice && {
      skills: practice.skills,
      round: practice.round,
      asked: practice.asked,
      right: practice.right,
    },
    checkpoint,
  };
}
