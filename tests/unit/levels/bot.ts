import { TICKS_PER_SECOND } from '../../../src/engine/core/rules.ts';
import { EMPTY_SUMMARY } from '../../../src/game/learning/summary.ts';
import { BOTS } from '../../../src/game/quest/bots/bots.ts';
import { playQuest } from '../../../src/game/quest/bots/play.ts';
import { contentOfLevel } from '../../../src/game/quest/rules/content.ts';
import { vocabulary } from './helpers.ts';

const SETUP = { save: null, learner: EMPTY_SUMMARY, locale: 'en', today: 0, bossTimer: 'normal' };

export const minutesOf = ({ ticks }) => ticks / TICKS_PER_SECOND / 60;

/** A game by the perfect bot, with the levels in which a wanderer had to make up the goal. */
export function playPerfectly(content, seed, weapon) {
  const wandered = new Set();
  const watch = ({ hero, level, progress, battle }) => {
    if (weapon) hero.worn.weapon = weapon;
    const isGuarded =
      level.rooms[progress.room].enemies.length > 0 && !progress.cleared.includes(progress.room);
    if (battle && !isGuarded) wandered.add(level.id);
    return false;
  };
  return { ...playQuest(BOTS.perfect, { ...SETUP, content }, seed, watch), wandered };
}

export const playAlone = (level, seed = 1, weapon) =>
  playPerfectly(contentOfLevel(vocabulary, level), seed, weapon);
