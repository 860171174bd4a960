import type { Progress, QuestSave } from '../../../formats/quest-save.ts';
import { canFlee } from './battle.ts';
import { checkpointOf } from './checkpoint.ts';
import { creatureOf } from './lookup.ts';
import type { Battle, Hero, Phase, QuestState } from './state.ts';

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
  /** The save that leads back to this moment. */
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
  const { level, phase, phaseBegan, phaseEnds, battle } = state;
  const checkpoint = checkpointOf(state);
  return {
    level,
    phase,
    phaseBegan,
    phaseEnds,
    hero: { ...checkpoint.hero, health: state.hero.health },
    progress: checkpoint.progress,
    battle: battle && viewBattle(state, battle),
    checkpoint,
  };
}
