import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Pupil } from '../../../formats/class/class.ts';
import { overallOf, spreadOf } from '../../learning/class/levels.ts';
import {
  gridOf,
  isBegun,
  type Cell,
  type Column,
  type Scheme,
  type Strand,
} from '../../learning/class/strands.ts';
import { useSay } from '../../ui/services.ts';
import { Card, Check, Table } from '../widgets/index.ts';
import { Level, LevelKey, LevelMeaning, Median } from './level.tsx';
import { CoarseNote, PupilName, ReportPage, SchemePicker } from './parts.tsx';
import type { ReportProps } from './props.ts';
import { agoWords, strandWords, tallyWords } from './words.ts';

/** With more columns than this, their headings stand on end. */
const MOST_LEVEL_HEADINGS = 7;
/** With more than this, the levels are written smaller. */
const MOST_ROOMY_COLUMNS = 26;

function GridCell({ cell, strand }: { cell: Cell; strand: Strand }): JSX.Element {
  const say = useSay();
  const flagged = cell.pupil.report.mistakes.some(({ skill }) => strand.skills.includes(skill));
  return (
    <td title={say(tallyWords(cell))} class={flagged ? 'is-flagged' : ''}>
      <Level {...cell} />
      {flagged && <span class="for-reader"> {say('report.grid.flag')}</span>}
    </td>
  );
}

function Heading({ strand }: Column): JSX.Element {
  const say = useSay();
  return (
    <th scope="col">
      <div>
        {strand.standard && <b>{strand.standard} </b>}
        <span>{say(strand.title)}</span>
      </div>
    </th>
  );
}

/** Every pupil's level in every standard that the class has begun. */
export function StandardsGrid({ report, pupilLink }: ReportProps): JSX.Element {
  const say = useSay();
  const [scheme, setScheme] = useState<Scheme>('common-core');
  const [neediestFirst, setNeediestFirst] = useState(false);
  const pupils = useMemo(() => {
    const rank = (pupil: Pupil): number => overallOf(pupil.report).level ?? Number.MAX_VALUE;
    return neediestFirst ? [...report.pupils].sort((a, b) => rank(a) - rank(b)) : report.pupils;
  }, [report, neediestFirst]);
  const all = useMemo(() => gridOf(pupils, scheme), [pupils, scheme]);
  const columns = all.filter(isBegun);
  const waiting = all.filter((column) => !isBegun(column));
  const overall = spreadOf(pupils.map((pupil) => overallOf(pupil.report)));
  const title = say(`report.grid.${scheme}`);
  return (
    <ReportPage>
      <Card title={title}>
        <div class="class-row no-print">
          <SchemePicker scheme={scheme} onScheme={setScheme} />
          <div class="class-push">
            <Check checked={neediestFirst} onChecked={setNeediestFirst}>
              {say('report.grid.sort')}
            </Check>
          </div>
        </div>
        <LevelKey />
        <Table
          label={title}
          class={`report-grid ${columns.length > MOST_LEVEL_HEADINGS ? 'is-wide' : ''} ${columns.length > MOST_ROOMY_COLUMNS ? 'is-crowded' : ''}`}
        >
          <thead>
            <tr>
              <th scope="col">{say('report.student')}</th>
              <th scope="col">
                <div>
                  <b>{say('report.overall')}</b>
                </div>
              </th>
              {columns.map((column) => (
                <Heading {...column} />
              ))}
              <th scope="col" class="no-print">
                {say('report.heard')}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr class="report-summary">
              <th scope="row">{say('report.median')}</th>
              {[overall, ...columns.map(({ spread }) => spread)].map((spread) => (
                <td>
                  <Median spread={spread} />
                </td>
              ))}
              <td class="no-print" />
            </tr>
            {pupils.map((pupil, row) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <PupilName pupil={pupil} link={pupilLink} />
                </th>
                <td>
                  <Level {...overallOf(pupil.report)} />
                </td>
                {columns.map(
                  ({ cells, strand }) => cells[row] && <GridCell cell={cells[row]} strand={strand} />,
                )}
                <td class="no-print report-heard">{say(agoWords(pupil.heard, report.now))}</td>
              </tr>
            ))}
          </tbody>
        </Table>
        <LevelMeaning />
        <p class="class-quiet">{say('report.grid.flag.key')}</p>
        {waiting.length > 0 && (
          <p class="class-quiet">
            <strong>{say('report.grid.waiting')} </strong>
            <span class="report-members">
              {waiting.map(({ strand }) => (
                <span title={say(strandWords(strand))}>{strand.standard ?? say(strand.title)}</span>
              ))}
            </span>
          </p>
        )}
        <CoarseNote pupils={pupils} />
      </Card>
    </ReportPage>
  );
}
