import type { JSX } from 'preact';
import { own } from '../../../engine/core/own.ts';
import type { ClassReport, Pupil } from '../../../formats/class/class.ts';
import type { Report, Tally } from '../../../formats/class/report.ts';
import type { Message } from '../../../text/message.ts';
import { resultsOf } from '../../learning/class/assignments.ts';
import { troubleOf } from '../../learning/class/attention.ts';
import { mistakeGroups } from '../../learning/class/groups.ts';
import { bandOf, overallOf, spreadOf, type Evidence } from '../../learning/class/levels.ts';
import { storyGapsOf } from '../../learning/class/stories.ts';
import { MOST_STARS } from '../../learning/mastery.ts';
import { SKILLS } from '../../maths/skills.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { sayAssignment } from '../assign/names.ts';
import { Card, Notice, Table } from '../widgets/index.ts';
import { AgainstClass } from './against-class.tsx';
import { EXAMPLE_HEADS, ExampleCells } from './example.tsx';
import { FactGrid } from './fact-grid.tsx';
import { History } from './history.tsx';
import { Level } from './level.tsx';
import { Heads, PupilName, ReportPage, Tiles } from './parts.tsx';
import type { ReportProps } from './props.ts';
import { MOVES, REPORTED_SKILLS, skillName } from './skills.ts';
import { Reteach } from './teach-next.tsx';
import { agoWords, evidenceWords, levelWords, tallyWords } from './words.ts';

interface Props {
  pupil: Pupil;
  report: ClassReport;
}

function Headlines({ pupil, report }: Props): JSX.Element {
  const say = useSay();
  const { totals, skills } = pupil.report;
  const overall = overallOf(pupil.report);
  const { level } = overall;
  const { middle } = spreadOf(report.pupils.map((other) => overallOf(other.report)));
  const tried = Object.keys(SKILLS).flatMap((skill) => own(skills, skill) ?? []);
  const band = say(level === null ? 'report.few' : `report.band.${bandOf(level)}`);
  const tiles = [
    {
      name: say('report.pupil.level'),
      value: say(evidenceWords(overall)),
      note: middle ? say('report.pupil.band', { band, median: levelWords(middle.median) }) : band,
    },
    {
      name: say('report.answers'),
      value: say('report.count', { count: totals.tries }),
      note: say('report.pupil.right', { count: totals.right }),
    },
    {
      name: say('report.pupil.mastered'),
      value: say('report.count', { count: tried.filter(({ stars }) => stars >= MOST_STARS).length }),
      note: say('report.pupil.tried', { count: tried.length }),
    },
    {
      name: say('report.heard'),
      value: say(agoWords(pupil.heard, report.now)),
      note: say('report.pupil.answered', { ago: agoWords(pupil.answered, report.now) }),
    },
  ];
  return <Tiles tiles={tiles} />;
}

function Mistakes({ pupil }: { pupil: Pupil }): JSX.Element {
  const say = useSay();
  const found = mistakeGroups([pupil], REPORTED_SKILLS).flatMap(({ mistake, members }) =>
    members.map((member) => ({ ...member, mistake, name: say(`mistake.${mistake}.name`) })),
  );
  return (
    <Card title={say('report.mistakes')}>
      {found.length === 0 && <p class="class-quiet">{say('report.mistakes.none')}</p>}
      {found.map(({ mistake, name, shown, chances, examples }) => (
        <div class="report-group-body" key={mistake} data-mistake={mistake}>
          <div class="class-stack">
            <h3>{name}</h3>
            <p class="class-quiet">{say('report.mistakes.often', { shown, chances })}</p>
            <Reteach mistake={mistake} />
          </div>
          <Table label={name} class="report-examples">
            <Heads names={EXAMPLE_HEADS.map((key) => say(key))} />
            <tbody>
              {(examples.length > 0 ? examples.slice(0, 3) : [undefined]).map((example) => (
                <tr>
                  <ExampleCells example={example} />
                </tr>
              ))}
            </tbody>
          </Table>
        </div>
      ))}
    </Card>
  );
}

function Stories({ report }: { report: Report }): JSX.Element {
  const say = useSay();
  const gaps = storyGapsOf(report);
  const cell = (evidence: Evidence): JSX.Element => (
    <td>
      <Level {...evidence} /> <span class="report-often">{say(tallyWords(evidence))}</span>
    </td>
  );
  return (
    <Card title={say('report.stories')}>
      <Table label={say('report.stories')}>
        <Heads
          names={[say('report.stories.kind'), say('report.stories.stories'), say('report.stories.sums')]}
        />
        <tbody>
          {gaps.map(({ kind, stories, sums }) => (
            <tr>
              <th scope="row">{say(`report.stories.kind.${kind}`)}</th>
              {cell(stories)}
              {cell(sums)}
            </tr>
          ))}
        </tbody>
      </Table>
      {gaps.map(({ kind, harder }) => (
        <p class={harder === 'stories' || harder === 'sums' ? '' : 'class-quiet'}>
          {say(`report.stories.harder.${harder}`, { kind: { key: `report.stories.kind.${kind}` } })}
        </p>
      ))}
    </Card>
  );
}

function OtherWork({ pupil, report }: Props): JSX.Element {
  const say = useSay();
  const { text } = useServices();
  const row = (name: Message, tally: Tally | undefined): [string, Message][] =>
    tally && tally.tries > 0 ? [[say(name), tallyWords(tally)]] : [];
  const rows = [
    ...report.assignments.flatMap((set) =>
      resultsOf({ pupils: [pupil] }, set).rows.map(({ state, tries, right }): [string, Message] => [
        sayAssignment(set.assignment, [], text),
        { key: `report.work.${state}`, params: { tries, right, problems: set.assignment.problems } },
      ]),
    ),
    ...MOVES.flatMap(({ id }) => row(skillName(id), own(pupil.report.skills, id))),
    ...row({ key: 'report.work.quiz' }, pupil.report.quiz),
  ];
  return (
    <Card title={say('report.work')}>
      {rows.length === 0 ? (
        <p class="class-quiet">{say('report.work.none')}</p>
      ) : (
        <Table label={say('report.work')}>
          <Heads names={[say('report.work.what'), say('report.work.result')]} />
          <tbody>
            {rows.map(([name, result]) => (
              <tr>
                <th scope="row">{name}</th>
                <td>{say(result)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}

/** All that is known of one pupil. On paper it names nobody else. */
export function PupilPage({ report, pupil: id, pupilLink }: ReportProps & { pupil: string }): JSX.Element {
  const say = useSay();
  const place = report.pupils.findIndex((other) => other.id === id);
  const [before, pupil, after] = [-1, 0, 1].map((step) => report.pupils[place + step]);
  if (!pupil) return <Notice kind="bad">{say('report.pupil.gone')}</Notice>;
  const trouble = troubleOf(pupil.report);
  const neighbor = (other: Pupil | undefined, key: string): JSX.Element | undefined =>
    other && (
      <a class="class-button is-small" href={pupilLink(other.id)}>
        {say(key, { name: other.name })}
      </a>
    );
  return (
    <ReportPage>
      <div class="class-row">
        <h2 class="report-title" dir="auto">
          {pupil.name}
        </h2>
        <div class="class-push no-print">
          {neighbor(before, 'report.pupil.previous')} {neighbor(after, 'report.pupil.next')}
        </div>
      </div>
      <details class="no-print" key={pupil.id}>
        <summary>{say('report.pupil.choose')}</summary>
        <ul class="report-people">
          {report.pupils.map((other) => (
            <li key={other.id}>
              <PupilName pupil={other} link={pupilLink} />
            </li>
          ))}
        </ul>
      </details>
      <Headlines pupil={pupil} report={report} />
      {pupil.report.coarse && <Notice>{say('report.pupil.coarse')}</Notice>}
      {trouble && (
        <Notice>
          {say('report.pupil.stuck', {
            misses: trouble.misses,
            count: trouble.latest.length,
            skill: skillName(trouble.skill),
          })}
        </Notice>
      )}
      {pupil.report.totals.tries === 0 ? (
        <Notice>{say('report.pupil.nothing')}</Notice>
      ) : (
        <>
          <Mistakes pupil={pupil} />
          <div class="report-pair">
            <History report={pupil.report} now={report.now} />
            <FactGrid report={pupil.report} />
          </div>
          <div class="report-pair">
            <Stories report={pupil.report} />
            <OtherWork pupil={pupil} report={report} />
          </div>
          <AgainstClass pupil={pupil} pupils={report.pupils} />
        </>
      )}
    </ReportPage>
  );
}
