import { DAY_MS } from '../../../src/game/learning/class/clocks.ts';
import { EMPTY_REPORT, recordOf, reportOf } from '../../../src/game/learning/class/record.ts';
import { lessons, practiceOf } from '../../../src/game/learning/simulated/lessons.ts';

export const TODAY = 20_800;
export const NOW = (TODAY + 0.5) * DAY_MS;

export function answer(sequence, changes = {}) {
  return {
    id: `a${sequence}`,
    player: 'p',
    device: 'd',
    sequence,
    time: TODAY * DAY_MS + sequence,
    game: 'quest',
    skill: 'times-facts',
    tier: 3,
    params: { left: 8, right: 7 },
    posed: { day: TODAY, grade: 4, options: null, fact: true, telling: [] },
    response: '56',
    verdict: 'right',
    mistake: null,
    hinted: false,
    timedOut: false,
    durationMs: 1000,
    ...changes,
  };
}

/** A simulated child's log, from the real chooser. */
export function played(child, skill, seed, problems) {
  return [...lessons(child, practiceOf(skill), seed, problems)].map(({ attempt }, i) =>
    answer(i + 1, attempt),
  );
}

export const reportFrom = (answers) => reportOf(recordOf(answers));

export function pupil(name, report = {}, changes = {}) {
  return { id: name, name, heard: NOW, answered: NOW, report: { ...EMPTY_REPORT, ...report }, ...changes };
}

export const classOf = (pupils, assignments = []) => ({
  id: 'c',
  name: 'Room 1',
  now: NOW,
  pupils,
  assignments,
});

export const skill = (tries, rating) => ({ tries, right: Math.floor(tries * 0.8), rating, stars: 0 });
