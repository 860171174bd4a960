import type { Random } from '../../../engine/core/random.ts';
import type { Child } from '../../learning/simulated/children.ts';
import { fullHealthOf } from '../rules/hero.ts';
import { creatureOf, itemOf } from '../rules/lookup.ts';
import type { Battle, QuestCommand, QuestState } from '../rules/state.ts';
import { type Bot, replyOf } from './bots.ts';
import { nextMove } from './navigate.ts';

/** In half hearts. */
const LOW_HEALTH = 4;

export interface Hand {
  bot: Bot;
  mind: Child;
  random: Random;
}

/** Healing when it is needed, the smallest first, and against a boss whatever else helps. */
function usefulItem(state: QuestState, isBoss: boolean): string | undefined {
  const { hero, content } = state;
  const carried = Object.keys(hero.items).flatMap((id) => {
    const item = itemOf(content, id);
    return item?.kind === 'use' && hero.items[id] ? { id, ...item } : [];
  });
  const isHurt = hero.health <= LOW_HEALTH && hero.health < fullHealthOf(state);
  return carried
    .sort((a, b) => a.amount - b.amount)
    .find(({ effect }) => {
      if (effect === 'heal') return isHurt;
      if (effect === 'shield') return (isHurt || isBoss) && hero.charges.shield === 0;
      return effect === 'double' && isBoss && hero.charges.double === 0;
    })?.id;
}

function battleChoice(state: QuestState, battle: Battle): QuestCommand {
  const { boss, weakness } = creatureOf(state.content, battle.creature);
  const item = usefulItem(state, boss !== undefined);
  if (item !== undefined) return { type: 'item', item };
  const isSpecial = weakness && state.charged && !state.practice && !battle.challenges.basic?.bonus;
  return isSpecial ? { type: 'attack', special: weakness } : { type: 'attack' };
}

/** What a bot does now, or null while an animation plays. */
export function decide({ bot, mind, random }: Hand, state: QuestState): QuestCommand | null {
  const { battle, phase } = state;
  switch (phase.kind) {
    case 'explore':
      return nextMove(state.level, state.progress);
    case 'choose':
      return battle && battleChoice(state, battle);
    case 'problem':
    case 'puzzle': {
      const challenge = battle ? battle.challenges[battle.attack] : state.puzzle;
      const count = state.learner.totals.answers;
      return challenge ? { type: 'answer', typed: replyOf(mind, challenge, count, random) } : null;
    }
    case 'shop':
      return { type: 'shop-leave' };
    case 'leap':
      return { type: bot.leaps ? 'leap' : 'continue' };
    default:
      return state.phaseEnds === null ? { type: 'continue' } : null;
  }
}
