import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { weakGroups, type MistakeGroup, type WeakGroup } from '../../learning/class/groups.ts';
import { SKILLS } from '../../maths/skills.ts';
import { STANDARDS } from '../../maths/standards.ts';
import { useSay } from '../../ui/services.ts';
import { Button, Card, Table } from '../widgets/index.ts';
import { EXAMPLE_HEADS, ExampleCells } from './example.tsx';
import { Level } from './level.tsx';
import { Heads, PupilName } from './parts.tsx';
import type { OnAssign, PupilLink, ReportProps } from './props.ts';
import { skillName } from './skills.ts';
import { strandWords } from './words.ts';

/** As many groups as a teacher can take in at once. The rest are named, and open on request. */
const OPEN_GROUPS = 3;
const WEAK_GROUPS = 3;

interface Actions {
  pupilLink: PupilLink;
  onAssign?: OnAssign | undefined;
}

/** A standard of the group's chief skill, Common Core's where there is one. Special attacks have none to assign. */
function standardOf({ skills }: MistakeGroup): string | undefined {
  const taught = skills.flatMap(({ id }) => SKILLS[id] ?? []);
  const standards = STANDARDS.filter(({ id }) => taught[0]?.standards.includes(id));
  return (standards.find(({ framework }) => framework !== 'massachusetts') ?? standards[0])?.id;
}

interface PracticeProps {
  standard: string | null | undefined;
  pupils: string[];
  onAssign: OnAssign | undefined;
}

function AssignPractice({ standard, pupils, onAssign }: PracticeProps): JSX.Element | null {
  const say = useSay();
  if (!onAssign || !standard) return null;
  return (
    <Button small onPress={() => onAssign({ kind: 'standards', standards: [standard] }, pupils)}>
      {say('report.teach.assign', { standard, count: pupils.length })}
    </Button>
  );
}

export function Reteach({ mistake }: { mistake: string }): JSX.Element {
  const say = useSay();
  return (
    <p class="report-reteach">
      <strong>{say('report.teach.try')}</strong> {say(`reteach.${mistake}`)}
    </p>
  );
}

function Group(props: Actions & { group: MistakeGroup; open: boolean }): JSX.Element {
  const { group, open, pupilLink, onAssign } = props;
  const { mistake, skills, members } = group;
  const say = useSay();
  const name = say(`mistake.${mistake}.name`);
  return (
    <details class="report-group" open={open} data-mistake={mistake}>
      <summary>
        <span class="report-count">{say('report.students', { count: members.length })}</span>
        <h3>{name}</h3>
        <span class="report-members">
          {members.map(({ pupil }) => (
            <bdi>{pupil.name}</bdi>
          ))}
        </span>
      </summary>
      <div class="report-group-body">
        <div class="class-stack">
          <Reteach mistake={mistake} />
          <p class="class-quiet report-members">
            {skills.map(({ id }) => (
              <span>{say(skillName(id))}</span>
            ))}
          </p>
          <AssignPractice
            standard={standardOf(group)}
            pupils={members.map(({ pupil }) => pupil.id)}
            onAssign={onAssign}
          />
        </div>
        <Table label={name} class="report-examples">
          <Heads
            names={['report.student', ...EXAMPLE_HEADS, 'report.example.often'].map((key) => say(key))}
          />
          <tbody>
            {members.map(({ pupil, shown, chances, examples }) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <PupilName pupil={pupil} link={pupilLink} />
                </th>
                <ExampleCells example={examples[0]} />
                <td class="report-often">{say('report.example.times', { shown, chances })}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
    </details>
  );
}

function Weak({ group, pupilLink, onAssign }: Actions & { group: WeakGroup }): JSX.Element {
  const say = useSay();
  const { strand, cells } = group;
  return (
    <div class="report-weak class-stack">
      <div>
        <span class="report-count">{say('report.students', { count: cells.length })}</span>
        <h3>{say(strandWords(strand))}</h3>
      </div>
      <ul class="report-people">
        {cells.map((cell) => (
          <li key={cell.pupil.id}>
            <Level {...cell} /> <PupilName pupil={cell.pupil} link={pupilLink} />
          </li>
        ))}
      </ul>
      <AssignPractice
        standard={strand.standard}
        pupils={cells.map(({ pupil }) => pupil.id)}
        onAssign={onAssign}
      />
    </div>
  );
}

export function TeachNext({
  report,
  groups,
  ...actions
}: ReportProps & Actions & { groups: MistakeGroup[] }): JSX.Element {
  const say = useSay();
  const weak = useMemo(() => weakGroups(report.pupils, 'common-core').slice(0, WEAK_GROUPS), [report]);
  return (
    <>
      <Card title={say('report.teach')}>
        <p class="class-quiet">{say(groups.length > 0 ? 'report.teach.how' : 'report.teach.none')}</p>
        {groups.map((group, place) => (
          <Group key={group.mistake} group={group} open={place < OPEN_GROUPS} {...actions} />
        ))}
      </Card>
      {weak.length > 0 && (
        <Card title={say('report.weak')}>
          <p class="class-quiet">{say('report.weak.how')}</p>
          {weak.map((group) => (
            <Weak key={group.strand.standard} group={group} {...actions} />
          ))}
        </Card>
      )}
    </>
  );
}
