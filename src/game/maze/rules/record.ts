import type { Best, MazeRun, MazeSave } from '../../../formats/maze-save.ts';
import { LONGEST_TRAIL } from '../../../formats/maze-save.ts';
import { dailySeed } from './code.ts';
import { NEW_RUN, type MazeEvent, type MazeView } from './state.ts';

export const NO_SAVE: MazeSave = { version: 1, best: null, daily: null, run: null };

/** `day` is set for the daily maze. */
export function withNewRun(save: MazeSave, seed: number, day: number | null): MazeSave {
  return { ...save, run: { ...NEW_RUN, seed, day, angle: null, trail: [], ending: null, isBest: false } };
}

/** A run of chosen mazes. It is the daily maze if they are today's, however the player came by them. */
export function withChosenRun(save: MazeSave, seed: number, today: number): MazeSave {
  return withNewRun(save, seed, seed === dailySeed(today) ? today : null);
}

function beats(result: Best, best: Best | null): boolean {
  return !best || result.level > best.level || (result.level === best.level && result.ticks < best.ticks);
}

/** A run is kept as being in the next level from the moment that it clears one. */
function cleared(save: MazeSave, run: MazeRun, { level, ticks }: MazeView): MazeSave {
  const result = { level: level + 1, ticks };
  const { day } = run;
  const isBest = beats(result, save.best);
  const isDays = day !== null && (day !== save.daily?.day || beats(result, save.daily));
  return {
    ...save,
    best: isBest ? result : save.best,
    daily: isDays ? { ...result, day } : save.daily,
    run: { ...run, ...NEW_RUN, ...result, angle: null, trail: [], isBest: run.isBest || isBest },
  };
}

/** The save after an update from the rules. An ending is in it from the very press, so a reload cannot undo it. */
export function recorded(save: MazeSave, view: MazeView, events: readonly MazeEvent[]): MazeSave {
  const { run } = save;
  if (!run || run.ending || run.level > view.level) return save;
  if (view.phase.kind === 'cleared') return cleared(save, run, view);
  let { trail } = run;
  let ending: MazeRun['ending'] = null;
  for (const event of events) {
    if (event.type !== 'entered' && event.type !== 'opened') continue;
    trail = [...trail.slice(1 - LONGEST_TRAIL), event.type === 'entered' ? event.cell : event.chest];
    if (event.type === 'opened' && event.find === 'again') ending = 'caught';
  }
  return {
    ...save,
    run: { ...run, position: view.position, ticks: view.ticks, opened: view.opened, trail, ending },
  };
}
