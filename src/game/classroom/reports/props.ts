import type { Work } from '../../../formats/class/assignment.ts';
import type { ClassReport } from '../../../formats/class/class.ts';

/** The address of a pupil's own page. */
export type PupilLink = (pupil: string) => string;

/** Opens the form for an assignment, filled in. `pupils` is null for the whole class. */
export type OnAssign = (work: Work, pupils: string[] | null) => void;

export interface ReportProps {
  report: ClassReport;
  pupilLink: PupilLink;
}
