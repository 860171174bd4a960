import { atEntranceOf } from './checkpoint.ts';
import { currentLevel } from './lookup.ts';
import { enter, type Turn } from './state.ts';

/** Leaves a level by its exit, for the next level or for the end of the dungeon. */
export function finishLevel({ state, events }: Turn): void {
  const { levels } = state.content;
  const level = currentLevel(state);
  const next = level.exit.kind === 'teleporter' ? levels[levels.indexOf(level) + 1] : undefined;
  const { opened } = state.progress;
  const rightAnswers = state.progress.rightAnswers + state.heldBack;
  state.heldBack = 0;
  state.queued = null;
  state.finishedLevels = [...new Set([...state.finishedLevels, level.id])];
  if (next) {
    Object.assign(state, atEntranceOf(next, state.hero, state.finishedLevels));
    enter(state, { kind: 'level-done', level: level.id, rightAnswers, chests: opened.length });
  } else {
    enter(state, { kind: 'won' });
    events.push({ type: 'won' });
  }
}

/** The level is reset at once, so that quitting from the defeat screen also comes back to its entrance. */
export function fall({ state, events }: Turn): void {
  Object.assign(state, atEntranceOf(currentLevel(state), state.atEntrance, state.finishedLevels));
  state.heldBack = 0;
  state.battle = null;
  enter(state, { kind: 'defeated' });
  events.push({ type: 'defeated' });
}
