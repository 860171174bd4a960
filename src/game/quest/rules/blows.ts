import type { Creature, SpecialKind } from '../../../formats/quest-content.ts';
import { type Equipped, perkOf, powerOf } from './hero.ts';
import type { Battle, Challenge, Hit, Outcome, QuestState } from './state.ts';

/** In multiples of the hero's power. */
const CRITICAL = 2;
const SPECIAL = 1.5;
const STRONG = 2;
/** Added to the hit that follows a miss. It is less than the miss cost, so missing on purpose never pays. */
const COMEBACK = 0.5;

export function specialDamage(equipped: Equipped, special: SpecialKind, creature: Creature): number {
  const multiple = creature.weakness === special ? STRONG : SPECIAL;
  return Math.round(powerOf(equipped) * multiple) + perkOf(equipped, special);
}

/** What a right answer does. A charge of double power is used up by it. */
export function swing(
  state: QuestState,
  { attack, comeback }: Battle,
  creature: Creature,
  { bonus }: Challenge,
): Hit {
  const { charges } = state.hero;
  const hit = { attack, critical: bonus, strong: creature.weakness === attack, comeback };
  if (bonus) return { ...hit, damage: powerOf(state) * CRITICAL };
  const plain = attack === 'basic' ? powerOf(state) : specialDamage(state, attack, creature);
  const damage = plain + (comeback ? Math.round(powerOf(state) * COMEBACK) : 0);
  if (charges.double === 0) return { ...hit, damage };
  charges.double--;
  return { ...hit, damage: damage * 2 };
}

/** What a miss does. Armor blocks before a shield is spent. */
export function hurt({ hero }: QuestState, battle: Battle, damage: number): Outcome {
  if (battle.guard > 0) battle.guard--;
  else if (hero.charges.shield > 0) hero.charges.shield--;
  else {
    hero.health = Math.max(0, hero.health - damage);
    return { damage, blocked: false };
  }
  return { damage: 0, blocked: true };
}
