import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassReport } from '../../../formats/class/class.ts';
import { mistakeGroups } from '../../learning/class/groups.ts';
import { ENOUGH_PUPILS, overallOf, spreadOf, type Spread } from '../../learning/class/levels.ts';
import { columnOf, isBegun, strandsOf, type Scheme } from '../../learning/class/strands.ts';
import { sumOf } from '../../learning/class/tally.ts';
import { useSay } from '../../ui/services.ts';
import { Card, Notice, Table } from '../widgets/index.ts';
import { BandBar, LevelKey, LevelMeaning, Median } from './level.tsx';
import { CoarseNote, Heads, ReportPage, SchemePicker } from './parts.tsx';
import { REPORTED_SKILLS } from './skills.ts';
import { strandWords } from './words.ts';

const MOST_MISTAKES = 8;

function Standing({ spread }: { spread: Spread }): JSX.Element {
  const say = useSay();
  const { middle, atGrade, placed } = spread;
  if (!middle) return <td class="class-quiet">{say('report.compare.few')}</td>;
  return (
    <td>
      <div class="report-standing">
        <Median spread={spread} />
        <BandBar spread={spread} />
        <span class="report-often">{say('report.compare.at-grade', { atGrade, placed })}</span>
      </div>
    </td>
  );
}

function Mistakes({ reports }: { reports: readonly ClassReport[] }): JSX.Element | null {
  const say = useSay();
  const everyone = reports.flatMap(({ pupils }) => pupils);
  const groups = mistakeGroups(everyone, REPORTED_SKILLS).slice(0, MOST_MISTAKES);
  if (groups.length === 0) return null;
  return (
    <Card title={say('report.compare.mistakes')}>
      <Table label={say('report.compare.mistakes')} class="report-tight report-classes">
        <Heads names={[say('report.mistake'), ...reports.map(({ name }) => name)]} />
        <tbody>
          {groups.map(({ mistake, members }) => (
            <tr key={mistake}>
              <th scope="row">{say(`mistake.${mistake}.name`)}</th>
              {reports.map(({ pupils }) => {
                const count = members.filter(({ pupil }) => pupils.includes(pupil)).length;
                return <td class={count > 0 ? '' : 'class-quiet'}>{say('report.students', { count })}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

/** Classes side by side. It names no pupil. */
export function Comparison({ reports }: { reports: readonly ClassReport[] }): JSX.Element {
  const say = useSay();
  const [scheme, setScheme] = useState<Scheme>('topics');
  const rows = strandsOf(scheme)
    .map((strand) => ({ strand, columns: reports.map(({ pupils }) => columnOf(pupils, strand)) }))
    .filter(({ columns }) => columns.some(isBegun));
  return (
    <ReportPage>
      {reports.length < 2 && <Notice>{say('report.compare.one')}</Notice>}
      <Card title={say('report.compare')}>
        <SchemePicker scheme={scheme} onScheme={setScheme} />
        <Table label={say('report.compare')} class="report-classes">
          <Heads names={[say('report.strand'), ...reports.map(({ name }) => name)]} />
          <tbody>
            <tr>
              <th scope="row">{say('report.compare.work')}</th>
              {reports.map(({ pupils }) => (
                <td>
                  {say('report.compare.size', {
                    count: pupils.length,
                    tries: sumOf(pupils.map(({ report }) => report.totals)).tries,
                  })}
                </td>
              ))}
            </tr>
            <tr class="report-summary">
              <th scope="row">{say('report.overall')}</th>
              {reports.map(({ pupils }) => (
                <Standing spread={spreadOf(pupils.map(({ report }) => overallOf(report)))} />
              ))}
            </tr>
            {rows.map(({ strand, columns }) => (
              <tr>
                <th scope="row">{say(strandWords(strand))}</th>
                {columns.map(({ spread }) => (
                  <Standing spread={spread} />
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
        <p class="class-quiet">{say('report.compare.how', { count: ENOUGH_PUPILS })}</p>
        <LevelKey />
        <LevelMeaning />
        <CoarseNote pupils={reports.flatMap(({ pupils }) => pupils)} />
      </Card>
      <Mistakes reports={reports} />
    </ReportPage>
  );
}
