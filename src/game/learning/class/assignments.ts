import { own } from '../../../engine/core/own.ts';
import type { SetWork } from '../../../formats/class/assignment.ts';
import type { ClassReport, Pupil } from '../../../formats/class/class.ts';
import type { Tally } from '../../../formats/class/report.ts';
import { NO_TALLY, sumOf } from './tally.ts';

export interface WorkResult extends Tally {
  pupil: Pupil;
  state: 'not-started' | 'started' | 'done';
}

export interface WorkResults {
  /** One for each pupil who was set the work. */
  rows: WorkResult[];
  done: number;
  /** Those who have begun it and not finished. */
  started: number;
  total: Tally;
}

export function resultsOf(report: Pick<ClassReport, 'pupils'>, { assignment, pupils }: SetWork): WorkResults {
  const rows = report.pupils
    .filter(({ id }) => pupils?.includes(id) ?? true)
    .map((pupil): WorkResult => {
      const { tries, right } = own(pupil.report.assignments, assignment.id) ?? NO_TALLY;
      const state = tries >= assignment.problems ? 'done' : tries > 0 ? 'started' : 'not-started';
      return { pupil, tries, right, state };
    });
  const count = (wanted: WorkResult['state']): number => rows.filter(({ state }) => state === wanted).length;
  return { rows, done: count('done'), started: count('started'), total: sumOf(rows) };
}
