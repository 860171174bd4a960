import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Report } from '../../../formats/class/report.ts';
import {
  attentionOf,
  PLAYING_MINUTES,
  QUIET_DAYS,
  STUCK_MISSES,
  STUCK_WINDOW,
  type Stuck,
} from '../../learning/class/attention.ts';
import { mistakeGroups } from '../../learning/class/groups.ts';
import { overallOf, spreadOf } from '../../learning/class/levels.ts';
import { sumOf } from '../../learning/class/tally.ts';
import { useSay } from '../../ui/services.ts';
import { Card, Table } from '../widgets/index.ts';
import { BandBar } from './level.tsx';
import { CoarseNote, Heads, PupilName, ReportPage } from './parts.tsx';
import type { OnAssign, ReportProps } from './props.ts';
import { REPORTED_SKILLS, skillName } from './skills.ts';
import { TeachNext } from './teach-next.tsx';
import { agoWords } from './words.ts';

/** More names than this, as after a holiday, would push what to teach off the screen. */
const MOST_QUIET_SHOWN = 8;

const TICK = 'M2 6.5l3 3 5-7';
const CROSS = 'M2.5 2.5l7 7m0-7l-7 7';

function Marks({ latest }: Pick<Report, 'latest'>): JSX.Element {
  const misses = latest.filter(({ right }) => !right).length;
  const label = useSay()('report.stuck.missed', { misses, count: latest.length });
  return (
    <span class="report-marks" role="img" aria-label={label}>
      {latest.map(({ right }) => (
        <svg viewBox="0 0 12 12" class={right ? 'report-right' : 'report-wrong'}>
          <path d={right ? TICK : CROSS} />
        </svg>
      ))}
    </span>
  );
}

function StuckTable({ stuck, report, pupilLink }: ReportProps & { stuck: Stuck[] }): JSX.Element {
  const say = useSay();
  const heads = ['report.student', 'report.stuck.on', 'report.stuck.latest', 'report.stuck.when'];
  return (
    <Table label={say('report.stuck')}>
      <Heads names={heads.map((key) => say(key))} />
      <tbody>
        {stuck.map(({ pupil, skill, latest, live }) => {
          const state = live ? 'live' : pupil.report.coarse ? 'handed' : 'stopped';
          return (
            <tr key={pupil.id}>
              <th scope="row">
                <PupilName pupil={pupil} link={pupilLink} />
              </th>
              <td>{say(skillName(skill))}</td>
              <td>
                <Marks latest={latest} />
              </td>
              <td class={live ? '' : 'class-quiet'}>
                {say(`report.stuck.${state}`, { ago: agoWords(pupil.answered, report.now) })}
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

/** Who needs help now, and what to teach next. */
export function Overview(props: ReportProps & { onAssign?: OnAssign | undefined }): JSX.Element {
  const { report, pupilLink } = props;
  const { pupils, now } = report;
  const say = useSay();
  const { stuck, playing, quiet } = attentionOf(report);
  const groups = useMemo(() => mistakeGroups(pupils, REPORTED_SKILLS), [report]);
  const spread = spreadOf(pupils.map((pupil) => overallOf(pupil.report)));
  const { tries } = sumOf(pupils.map((pupil) => pupil.report.totals));
  const rule = { misses: STUCK_MISSES, count: STUCK_WINDOW };
  return (
    <ReportPage>
      <div class="report-top">
        <Card title={say('report.stuck')} class={stuck.some(({ live }) => live) ? 'report-urgent' : ''}>
          {stuck.length > 0 && <StuckTable stuck={stuck} report={report} pupilLink={pupilLink} />}
          <p class="class-quiet">{say(stuck.length > 0 ? 'report.stuck.how' : 'report.stuck.none', rule)}</p>
        </Card>
        <Card title={say('report.glance')}>
          <p>{say('report.glance.work', { tries, count: playing.length, minutes: PLAYING_MINUTES })}</p>
          {spread.placed > 0 && (
            <div>
              <BandBar spread={spread} />
              <p class="class-quiet">{say('report.bands', spread.bands)}</p>
            </div>
          )}
          {quiet.length > 0 && (
            <details open={quiet.length <= MOST_QUIET_SHOWN}>
              <summary>{say('report.quiet', { days: QUIET_DAYS, count: quiet.length })}</summary>
              <ul class="report-people">
                {quiet.map((pupil) => (
                  <li key={pupil.id}>
                    <PupilName pupil={pupil} link={pupilLink} />{' '}
                    <span class="class-quiet">{say(agoWords(pupil.heard, now))}</span>
                  </li>
                ))}
              </ul>
            </details>
          )}
        </Card>
      </div>
      <TeachNext {...props} groups={groups} />
      <CoarseNote pupils={pupils} />
    </ReportPage>
  );
}
