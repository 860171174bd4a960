import { hashText } from '../../../engine/core/random.ts';
import type { Level } from '../../../formats/level.ts';
import {
  type Place,
  type Progress,
  QUEST_SAVE_VERSION,
  type QuestSave,
} from '../../../formats/quest-save.ts';
import { SKILLS } from '../../maths/skills.ts';
import { frontierOf, hasWon, piecesOf } from './campaign.ts';
import { expeditionFloor } from './expedition-floor.ts';
import { copyOfHero, heal, newHero } from './hero.ts';
import { dungeonOf, levelOf, placeIn } from './lookup.ts';
import type { QuestContent, Standing } from './state.ts';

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

export function entranceOf(level: Level): Pick<Progress, 'room' | 'facing' | 'cameFrom'> {
  return { room: level.start, facing: level.facing, cameFrom: null };
}

function freshProgress(level: Level): Progress {
  const lists = { keys: [], visited: [level.start], cleared: [], opened: [], unsealed: [] };
  return { ...entranceOf(level), ...lists, rightAnswers: 0, mapped: false, streak: 0, mayLeap: false };
}

function copyOf({ keys, visited, cleared, opened, unsealed, ...rest }: Progress): Progress {
  const lists = {
    visited: [...visited],
    cleared: [...cleared],
    opened: [...opened],
    unsealed: [...unsealed],
  };
  return { ...rest, keys: [...keys], ...lists };
}

export function checkpointOf(standing: Standing): QuestSave {
  const { level, layout, hero, follower, expedition, bestDepth } = standing;
  return {
    version: QUEST_SAVE_VERSION,
    level: level.id,
    layout,
    progress: copyOf(standing.progress),
    finishedLevels: [...standing.finishedLevels],
    // While the last miss is being explained the hero has no health left, and is let off if saved then.
    hero: { ...copyOfHero(hero), health: Math.max(1, hero.health) },
    places: { ...standing.places },
    friends: [...standing.friends],
    follower,
    scenes: [...standing.scenes],
    expedition,
    bestDepth,
  };
}

/** A place in a level, taken up again. If the map has changed, that is its entrance, with the answers kept. */
export function resume(level: Level, place: Place | undefined): Place & { changed: boolean } {
  const layout = layoutOf(level);
  if (!place) return { layout, progress: freshProgress(level), changed: false };
  const { room, visited, cleared, opened, rightAnswers } = place.progress;
  const rooms = new Set(Object.keys(level.rooms));
  const fits =
    place.layout === layout && [room, ...visited, ...cleared, ...opened].every((id) => rooms.has(id));
  const progress = fits ? copyOf(place.progress) : { ...freshProgress(level), rightAnswers };
  return { layout, progress, changed: !fits };
}

/** The level that a checkpoint is in, if the content still has it. */
export function levelIn(content: QuestContent, { level, expedition }: QuestSave): Level | undefined {
  const designed = content.levels.find(({ id }) => id === level);
  const floor = !designed && expedition ? expeditionFloor(content, expedition) : undefined;
  return designed ?? (floor?.id === level ? floor : undefined);
}

/** A save from before there were more dungeons stands beside a piece of the fortune that is already taken. */
function isLeftBehind(content: QuestContent, { level, layout, finishedLevels }: QuestSave): boolean {
  const dungeon = dungeonOf(content, level);
  if (!dungeon || layout === layoutOf(levelOf(content, level)) || hasWon(content, finishedLevels))
    return false;
  return piecesOf(content, finishedLevels).includes(dungeon.id);
}

function newGame(content: QuestContent): Standing {
  const level = levelOf(content, content.tutorial ?? frontierOf(content, []));
  const { layout, progress } = resume(level, undefined);
  const nothingYet = { finishedLevels: [], places: {}, friends: [], follower: null, scenes: [] };
  return { level, layout, progress, hero: newHero(), ...nothingYet, expedition: null, bestDepth: 0 };
}

/** Where a save puts the hero. If its level has changed or gone, that is an entrance, with nothing lost. */
export function restore(content: QuestContent, stored: QuestSave | null): Standing & { changed: boolean } {
  if (!stored) return { ...newGame(content), changed: false };
  const isPlayable = stored.expedition?.skills.length && stored.expedition.skills.every((id) => id in SKILLS);
  const save = { ...stored, expedition: isPlayable ? stored.expedition : null };
  const found = levelIn(content, save);
  const saved = isLeftBehind(content, save) ? undefined : found;
  const level = saved ?? levelOf(content, frontierOf(content, save.finishedLevels));
  const place = resume(level, saved ? save : placeIn(save, level));
  const standing = { ...checkpointOf({ ...save, level }), ...place, level, changed: place.changed || !found };
  heal({ hero: standing.hero, content }, place.changed || !saved ? Infinity : 0);
  Reflect.deleteProperty(standing, 'version');
  return standing;
}
