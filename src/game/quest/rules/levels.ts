import type { Level } from '../../../formats/level.ts';
import { hasWon, isReached, levelAfter, piecesOf } from './campaign.ts';
import { entranceOf, resume } from './checkpoint.ts';
import { expeditionFloor } from './expedition-floor.ts';
import { planFloor } from './expedition.ts';
import { heal } from './hero.ts';
import { dungeonOf, levelOf, placeIn, roomOf } from './lookup.ts';
import { secretsOf } from './passages.ts';
import type { Destination, Phase, QuestState, Tally, Turn } from './state.ts';

export function isOnExpedition({ content, level }: Pick<QuestState, 'content' | 'level'>): boolean {
  return !content.levels.some(({ id }) => id === level.id);
}

/** Goes to where the hero last left a level, or else to its entrance, rested. Says whether its map has changed. */
function moveTo(state: QuestState, level: Level): boolean {
  const left = placeIn(state, level);
  const { changed, ...place } = resume(level, left);
  Reflect.deleteProperty(state.places, level.id);
  Object.assign(state, place, { level, heldBack: 0, queued: null, puzzle: null, charged: true });
  if (!left) heal(state, Infinity);
  return changed;
}

/** The tutorial begins afresh each time. Only a chest with a key fills again, or it would be money for nothing. */
function leaveTutorial({ level, progress, places }: QuestState): void {
  const entrance = resume(level, undefined);
  const opened = progress.opened.filter((room) => roomOf(level, room).chest?.keys.length === 0);
  places[level.id] = { layout: entrance.layout, progress: { ...entrance.progress, opened } };
}

function nextFloor(state: QuestState, seed: number, depth: number): Level {
  state.expedition = planFloor(state, seed, depth);
  return expeditionFloor(state.content, state.expedition);
}

function levelAt(state: QuestState, destination: Destination): Level | null {
  const { content, expedition } = state;
  if ('level' in destination) {
    const { level } = destination;
    return isReached(content, state.finishedLevels, level) ? levelOf(content, level) : null;
  }
  if (destination.expedition !== null) return nextFloor(state, destination.expedition, 1);
  return expedition && expeditionFloor(content, expedition);
}

/** Leaves the present level for another, and keeps the place in it. Says whether the other's map has changed. */
export function travel(state: QuestState, destination: Destination): boolean {
  const { content, level: from, layout, progress } = state;
  const level = levelAt(state, destination);
  if (!level) return false;
  if (from.id === content.tutorial) leaveTutorial(state);
  else if (progress.visited.length > 1) state.places[from.id] = { layout, progress };
  if ('expedition' in destination && destination.expedition !== null) {
    const isDesigned = ([id]: [string, unknown]): boolean => content.levels.some((other) => other.id === id);
    state.places = Object.fromEntries(Object.entries(state.places).filter(isDesigned));
  }
  return moveTo(state, level);
}

function unseen({ content, scenes }: QuestState, due: string[]): Phase[] {
  return content.story
    ? due.flatMap((scene) => (scenes.includes(scene) ? [] : { kind: 'story', scene }))
    : [];
}

/** The scenes that have been earned and not yet seen out, such as an ending that a reload cut short. */
export function scenesOwed(state: QuestState): Phase[] {
  const { content, finishedLevels } = state;
  const pieces = piecesOf(content, finishedLevels).map((dungeon) => `${dungeon}-piece`);
  return unseen(state, ['opening', ...pieces, ...(hasWon(content, finishedLevels) ? ['ending'] : [])]);
}

/** The scene of the present level's dungeon, if it has not been seen, and then the level's beginning. */
export function overture(state: QuestState, changed: boolean): Phase[] {
  const dungeon = dungeonOf(state.content, state.level.id);
  return [...unseen(state, dungeon ? [dungeon.id] : []), { kind: 'opening', changed }];
}

function tallyOf(state: QuestState): Tally {
  const { level, progress } = state;
  const secrets = secretsOf(level);
  return {
    level: level.id,
    depth: isOnExpedition(state) ? (state.expedition?.depth ?? null) : null,
    rightAnswers: progress.rightAnswers + state.heldBack,
    chests: [progress.opened.length, Object.values(level.rooms).filter(({ chest }) => chest).length],
    secrets: [secrets.filter((id) => progress.unsealed.includes(id)).length, secrets.length],
  };
}

/** Leaves a level for the next, and puts what is to be shown between them on the agenda. */
export function finishLevel({ state }: Turn): void {
  const { content, level, expedition } = state;
  const done: Phase = { kind: 'level-done', ...tallyOf(state) };
  if (expedition && isOnExpedition(state)) {
    state.bestDepth = Math.max(state.bestDepth, expedition.depth);
    moveTo(state, nextFloor(state, expedition.seed, expedition.depth + 1));
    state.agenda = [done, ...overture(state, false)];
    return;
  }

  const dungeon = dungeonOf(content, level.id);
  const beaten = dungeon?.levels[dungeon.levels.length - 1] === level.id ? dungeon : undefined;
  if (dungeon) state.finishedLevels = [...new Set([...state.finishedLevels, level.id])];
  if (level.id === content.tutorial) leaveTutorial(state);
  const changed = moveTo(state, levelOf(content, levelAfter(content, state.finishedLevels, level.id)));
  const scene = (name: string): Phase[] => (content.story ? [{ kind: 'story', scene: name }] : []);
  const piece = beaten ? scene(`${beaten.id}-piece`) : [];
  state.agenda =
    beaten && hasWon(content, state.finishedLevels)
      ? [...piece, ...scene('ending'), { kind: 'won' }]
      : [...piece, done, ...overture(state, changed)];
}

/** A child who has just lost needs more room for misses than she had, or she would only lose again. */
const SHIELDS_AFTER_A_FALL = 4;

/** The hero wakes at the entrance with everything found, and cleared rooms stay cleared. */
export function fall({ state, events }: Turn): void {
  Object.assign(state.progress, entranceOf(state.level));
  heal(state, Infinity);
  state.hero.charges.shield = Math.max(state.hero.charges.shield, SHIELDS_AFTER_A_FALL);
  state.battle = null;
  state.charged = true;
  state.agenda = [{ kind: 'defeated' }, { kind: 'opening', changed: false }];
  events.push({ type: 'defeated' });
}
