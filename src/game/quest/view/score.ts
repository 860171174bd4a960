import { TICK_MS } from '../../../engine/core/rules.ts';
import type { Sound } from '../../ui/services.ts';
import type { QuestEvent } from '../rules/state.ts';
import type { QuestView } from '../rules/view.ts';
import { BLOW_TICKS } from './scene/effects.ts';

/** An effect, and how many ticks after its event it sounds. */
type Cue = [effect: string, delay?: number];

const FOOTSTEPS: Cue[] = [
  ['step', 4],
  ['step', 18],
  ['step', 32],
];

const PLAIN_CUES: Partial<Record<QuestEvent['type'], Cue[]>> = {
  turned: [['turn']],
  bumped: [['bump', 5]],
  locked: [['locked', 5]],
  unlocked: [['unlock']],
  encounter: [['encounter']],
  'bonus-offered': [['critical-chance']],
  retype: [['refuse']],
  cornered: [['bump']],
  fled: [['flee']],
  'enemy-down': [['enemy-down']],
  'item-used': [['heal']],
  'item-wasted': [['refuse']],
  teleported: [['teleport']],
  'fortune-opened': [['piece']],
  defeated: [['defeat']],
  'boss-asleep': [['locked']],
  'steps-shown': [['select']],
  'round-done': [['fanfare']],
  'secret-found': [['secret']],
  unsealed: [['seal']],
  leapt: [['leap']],
  returned: [['teleport']],
  uncharged: [['refuse']],
  rallied: [['rally']],
  befriended: [['friend']],
  equipped: [['equip']],
  unequipped: [['back']],
};

function cuesOf(event: QuestEvent, { battle }: QuestView): Cue[] {
  switch (event.type) {
    case 'walked':
      return event.door ? [['door'], ...FOOTSTEPS] : FOOTSTEPS;
    case 'looted':
      return [
        ['chest'],
        [event.loot.keys.length > 0 ? 'key' : event.loot.items.length > 0 ? 'item' : 'coin', 20],
      ];
    case 'cast':
      return [[battle?.attack === 'division' ? 'split' : 'spell']];
    case 'hit':
      return [[event.critical ? 'critical' : event.strong ? 'strong-hit' : 'hit']];
    case 'missed':
      if (event.blocked) return [['miss'], ['block', BLOW_TICKS]];
      return event.damage > 0 ? [['miss'], ['hurt', BLOW_TICKS]] : [['miss']];
    case 'battle-won':
      return [[event.exitWoke ? 'teleporter-appears' : 'battle-won']];
    default:
      return PLAIN_CUES[event.type] ?? [];
  }
}

export function playCues(sound: Sound, event: QuestEvent, view: QuestView): void {
  for (const [effect, delay] of cuesOf(event, view)) {
    if (delay) setTimeout(() => sound.play(effect), delay * TICK_MS);
    else sound.play(effect);
  }
}

export function tuneOf({ phase, battle }: QuestView, levelTune: string): string | null {
  if (battle) return battle.boss ? 'boss' : 'battle';
  if (phase.kind === 'story') return phase.scene === 'ending' ? 'ending' : 'story';
  if (phase.kind === 'shop') return 'shop';
  if (phase.kind === 'puzzle' || phase.kind === 'example' || phase.kind === 'lesson') return 'puzzle';
  if (phase.kind === 'defeated' || phase.kind === 'fortune') return null;
  return phase.kind === 'won' || phase.kind === 'round-done' ? 'victory' : levelTune;
}
