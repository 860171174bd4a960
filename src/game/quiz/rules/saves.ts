import {
  type Dealt,
  type Ledger,
  type Place,
  type QuizSave,
  SLOT_COUNT,
} from '../../../formats/quiz-save.ts';
import type { History } from './history.ts';
import { isDark, isLost } from './plan.ts';

/** A run, and where to take it up. */
export interface Bookmark {
  run: Ledger;
  place: Place;
}

export const NEW_SAVE: QuizSave = {
  version: 1,
  met: [],
  runs: [],
  latest: null,
  daily: null,
  slots: Array.from({ length: SLOT_COUNT }, () => null),
  roomsCleared: 0,
  achievements: [],
};

export function atEntrance(run: Ledger): Bookmark {
  return { run, place: { run: run.id, stage: 0, opened: [], position: null } };
}

/**
 * The log has the last word, so an older save from a backup or another window undoes no miss, and keeps no
 * question waiting whose answer has since been shown.
 */
function withLog({ run, place }: Bookmark, history: History): Bookmark {
  const logged = history.answered.get(run.id) ?? [];
  const stillWaits = ([, { id }]: [string, Dealt]): boolean =>
    logged.filter((other) => other === id).length <=
    run.results.filter(({ dealt }) => dealt.id === id).length;
  const waiting = Object.fromEntries(Object.entries(run.waiting).filter(stillWaits));
  const spoiled = logged.filter((id) => !run.results.some(({ dealt }) => dealt.id === id));
  const misses = Math.max(run.misses, history.misses.get(run.id) ?? 0);
  return { place, run: { ...run, waiting, spoiled, misses } };
}

/** With no light left to play its rooms by, every place in a run that was won leads to the victory. */
function playable({ run, place }: Bookmark): Bookmark {
  const victory = { run: run.id, stage: run.stages.length, opened: [], position: null };
  return { run, place: run.won && isDark(run) ? victory : place };
}

export function bookmarkAt({ runs }: QuizSave, history: History, place: Place | null): Bookmark | null {
  const run = runs.find(({ id }) => id === place?.run);
  return place && run ? playable(withLog({ run, place }, history)) : null;
}

/** The day's challenge where it was left, or at its entrance. */
export function dailyOn(save: QuizSave, history: History, challenge: Ledger): Bookmark {
  const begun = bookmarkAt(save, history, save.daily);
  return begun?.run.day === challenge.day ? begun : withLog(atEntrance(challenge), history);
}

/** A lost run can be continued as far as its results. */
export function canContinue({ run }: Bookmark): boolean {
  return !isLost(run) || run.resultsDue === true;
}

/** Whether playing another run would end the one under way, because no slot leads to it. */
export function hasUnsavedRun(save: QuizSave, history: History): boolean {
  const run = bookmarkAt(save, history, save.latest)?.run;
  return run !== undefined && !run.won && !isLost(run) && !save.slots.some((slot) => slot?.run === run.id);
}

/** Drops the runs to which nothing leads any more. */
function pruned(save: QuizSave): QuizSave {
  const places = [save.latest, save.daily, ...save.slots];
  return { ...save, runs: save.runs.filter(({ id }) => places.some((place) => place?.run === id)) };
}

/** The daily challenge has a place of its own, so playing it leaves Continue as it was. */
export function withProgress(save: QuizSave, { run, place }: Bookmark): QuizSave {
  const runs = [...save.runs.filter(({ id }) => id !== run.id), run];
  return pruned({ ...save, runs, ...(run.day === null ? { latest: place } : { daily: place }) });
}

export function withSlot(save: QuizSave, slot: number, place: Place): QuizSave {
  return pruned({ ...save, slots: save.slots.map((old, i) => (i === slot ? place : old)) });
}

export function withMet(save: QuizSave, id: string): QuizSave {
  return save.met.includes(id) ? save : { ...save, met: [...save.met, id] };
}
