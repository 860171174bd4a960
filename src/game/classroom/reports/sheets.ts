import { own } from '../../../engine/core/own.ts';
import type { ClassReport, Pupil } from '../../../formats/class/class.ts';
import type { GrowingFormatter } from '../../../text/format.ts';
import { resultsOf } from '../../learning/class/assignments.ts';
import { isLikelyDay, DAY_MS } from '../../learning/class/clocks.ts';
import { toCsv, type CsvCell } from '../../learning/class/csv.ts';
import { mistakeGroups } from '../../learning/class/groups.ts';
import { bandOf, evidenceIn, overallOf, type Evidence } from '../../learning/class/levels.ts';
import { strandsOf, type Scheme } from '../../learning/class/strands.ts';
import { sayAssignment } from '../assign/names.ts';
import { REPORTED_SKILLS, skillName } from './skills.ts';
import { strandWords } from './words.ts';

export const SHEETS = ['levels', 'skills', 'mistakes', 'assignments'] as const;
export type Sheet = (typeof SHEETS)[number];

/** Every sheet also has the class, the pupil and where her figures came from. */
interface Rows {
  heads: string[];
  rows: [Pupil, ...CsvCell[]][];
}

interface SheetRequest {
  report: ClassReport;
  scheme: Scheme;
  simulated: boolean;
  text: GrowingFormatter;
}

/** The teacher's own date, as spreadsheets in every country read it. */
function dateOf(time: number | null): CsvCell {
  if (time === null || !isLikelyDay(time / DAY_MS)) return null;
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function rowsOf(sheet: Sheet, { report, scheme, text }: SheetRequest): Rows {
  const { pupils, assignments } = report;
  const say = (key: string): string => text.text({ key });
  const levelCell = ({ level, tries }: Evidence): CsvCell => level ?? (tries > 0 ? say('report.few') : null);
  const strands = strandsOf(scheme);
  switch (sheet) {
    case 'levels':
      return {
        heads: [
          ...['report.heard', 'report.answers', 'report.csv.right', 'report.overall'].map(say),
          ...strands.map((strand) => text.text(strandWords(strand))),
        ],
        rows: pupils.map((pupil) => [
          pupil,
          dateOf(pupil.heard),
          pupil.report.totals.tries,
          pupil.report.totals.right,
          levelCell(overallOf(pupil.report)),
          ...strands.map(({ skills }) => levelCell(evidenceIn(pupil.report, skills))),
        ]),
      };
    case 'skills':
      return {
        heads: [
          ...['report.csv.skill', 'report.csv.standards', 'report.answers', 'report.csv.right'],
          ...['report.level.name', 'report.csv.band', 'report.csv.stars'],
        ].map(say),
        rows: pupils.flatMap((pupil) =>
          Object.values(REPORTED_SKILLS).flatMap(({ id, standards }): Rows['rows'] => {
            const tried = own(pupil.report.skills, id);
            if (!tried) return [];
            const { tries, right, level } = evidenceIn(pupil.report, [id]);
            const band = say(level === null ? 'report.few' : `report.band.${bandOf(level)}`);
            return [
              [pupil, text.text(skillName(id)), standards.join(' '), tries, right, level, band, tried.stars],
            ];
          }),
        ),
      };
    case 'mistakes':
      return {
        heads: ['report.mistake', 'report.csv.shown', 'report.csv.chances', 'report.csv.reteach'].map(say),
        rows: mistakeGroups(pupils, REPORTED_SKILLS).flatMap(({ mistake, members }): Rows['rows'] => {
          const [name, reteach] = [say(`mistake.${mistake}.name`), say(`reteach.${mistake}`)];
          return members.map(({ pupil, shown, chances }) => [pupil, name, shown, chances, reteach]);
        }),
      };
    case 'assignments':
      return {
        heads: [
          ...['report.csv.assignment', 'report.csv.set', 'report.csv.problems'],
          ...['report.answers', 'report.csv.right', 'report.csv.state'],
        ].map(say),
        rows: assignments.flatMap((work): Rows['rows'] => {
          const about = [
            sayAssignment(work.assignment, [], text),
            dateOf(work.set),
            work.assignment.problems,
          ];
          return resultsOf(report, work).rows.map(({ pupil, tries, right, state }) => [
            pupil,
            ...about,
            tries,
            right,
            say(`report.csv.state.${state}`),
          ]);
        }),
      };
  }
}

export function sheetCsv(sheet: Sheet, request: SheetRequest): string {
  const { report, simulated, text } = request;
  const { heads, rows } = rowsOf(sheet, request);
  const sourceOf = (pupil: Pupil): string =>
    text.text({
      key: `report.csv.source.${simulated ? 'simulated' : pupil.report.coarse ? 'coarse' : 'full'}`,
    });
  const first = ['report.csv.class', 'report.student', 'report.csv.source'].map((key) => text.text({ key }));
  return toCsv([
    [...first, ...heads],
    ...rows.map(([pupil, ...cells]) => [report.name, pupil.name, sourceOf(pupil), ...cells]),
  ]);
}
