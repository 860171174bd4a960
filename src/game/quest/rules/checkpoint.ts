import { hashText } from '../../../engine/core/random.ts';
import type { Level } from '../../../formats/level.ts';
import {
  type Belongings,
  type Progress,
  QUEST_SAVE_VERSION,
  type QuestSave,
} from '../../../formats/quest-save.ts';
import { belongingsOf, FULL_HEALTH, restedHero } from './hero.ts';
import { currentLevel } from './lookup.ts';
import type { QuestContent, QuestState } from './state.ts';

/** The part of the state that a checkpoint gives back. */
export type Standing = Pick<QuestState, 'level' | 'finishedLevels' | 'hero' | 'atEntrance' | 'progress'>;

/**
 * A digest of all that decides where a hero can go: rooms, locks, and where keys lie. Other edits, such as
 * a stronger enemy or a new name, leave a save's place in the level good.
 */
export function layoutOf({ rooms, start, exit }: Level): number {
  const plan = Object.entries(rooms).map(([id, { passages, chest }]) => {
    const ways = Object.values(passages).map(({ to, lock }) => `${to}${lock ?? ''}`);
    return `${id}>${ways.sort().join(' ')}>${[...(chest?.keys ?? [])].sort().join(' ')}`;
  });
  return hashText([start, exit.room, ...plan.sort()].join(';'));
}

export function atEntranceOf(level: Level, carried: Belongings, finishedLevels: string[]): Standing {
  const progress: Progress = {
    room: level.start,
    facing: level.facing,
    cameFrom: null,
    rightAnswers: 0,
    keys: [],
    visited: [level.start],
    cleared: [],
    opened: [],
  };
  return {
    level: level.id,
    finishedLevels,
    hero: restedHero(carried),
    atEntrance: belongingsOf(carried),
    progress,
  };
}

function copyOf({ keys, visited, cleared, opened, ...rest }: Progress): Progress {
  return { ...rest, keys: [...keys], visited: [...visited], cleared: [...cleared], opened: [...opened] };
}

export function checkpointOf(state: QuestState): QuestSave {
  const { hero } = state;
  return {
    version: QUEST_SAVE_VERSION,
    dungeon: state.content.dungeon,
    level: state.level,
    layout: layoutOf(currentLevel(state)),
    finishedLevels: [...state.finishedLevels],
    won: state.phase.kind === 'won',
    // While the last miss is being explained the hero has no health left, and is let off if saved then.
    hero: { ...hero, ...belongingsOf(hero), health: Math.max(1, hero.health) },
    atEntrance: belongingsOf(state.atEntrance),
    progress: copyOf(state.progress),
  };
}

function namesOnlyRoomsOf(level: Level, { room, visited, cleared, opened }: Progress): boolean {
  const rooms = new Set(Object.keys(level.rooms));
  return [room, ...visited, ...cleared, ...opened].every((id) => rooms.has(id));
}

/** Where a save puts the hero. If its level has changed or gone, that is an entrance, with nothing lost. */
export function restore({ levels }: QuestContent, save: QuestSave | null): Standing & { changed: boolean } {
  const finishedLevels = [...(save?.finishedLevels ?? [])];
  const level =
    levels.find(({ id }) => id === save?.level) ??
    levels.find(({ id }) => !finishedLevels.includes(id)) ??
    levels[levels.length - 1];
  if (!level) throw new RangeError('A dungeon needs a level.');

  const entrance = atEntranceOf(level, save?.hero ?? { coins: 0, items: {} }, finishedLevels);
  if (!save) return { ...entrance, changed: false };

  const sameLevel = level.id === save.level;
  if (!sameLevel || save.layout !== layoutOf(level) || !namesOnlyRoomsOf(level, save.progress)) {
    if (sameLevel) entrance.progress.rightAnswers = save.progress.rightAnswers;
    return { ...entrance, changed: true };
  }
  return {
    ...entrance,
    hero: { ...save.hero, ...belongingsOf(save.hero), health: Math.min(FULL_HEALTH, save.hero.health) },
    atEntrance: belongingsOf(save.atEntrance),
    progress: copyOf(save.progress),
    changed: false,
  };
}
