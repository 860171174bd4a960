import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Message } from '../../../text/message.ts';
import { list, symbol } from '../../maths/numerals.ts';
import { skillOf } from '../../maths/skills.ts';
import { STANDARDS } from '../../maths/standards.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { Heads } from '../reports/parts.tsx';
import type { OnAssign } from '../reports/props.ts';
import { Button, Field, Table } from '../widgets/index.ts';
import { MINUTES, STEPS, ticketOf, type Plan } from './plans.ts';
import { Slips, TicketKey } from './ticket.tsx';

function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="lesson-part">
      <h3>{title}</h3>
      <div class="class-stack">{children}</div>
    </section>
  );
}

function standardsOf(skills: string[], massachusetts: boolean): Message {
  const taught = skills.flatMap((skill) => skillOf(skill).standards);
  const ids = STANDARDS.filter(({ framework }) => (framework === 'massachusetts') === massachusetts)
    .map(({ id }) => id)
    .filter((id) => taught.includes(id));
  return list(ids.map(symbol));
}

function Standards({ levels }: Plan): JSX.Element {
  const say = useSay();
  const heads = ['lesson.level', 'lesson.skills', 'framework.common-core', 'framework.massachusetts'];
  return (
    <Table label={say('lesson.standards')} class="report-tight lesson-small">
      <Heads names={heads.map((key) => say(key))} />
      <tbody>
        {levels.map(({ id, skills }) => (
          <tr>
            <th scope="row">{say(`level.${id}`)}</th>
            <td>{say(list(skills.map((skill) => ({ key: `skill.${skill}` }))))}</td>
            <td>{say(standardsOf(skills, false))}</td>
            <td>{say(standardsOf(skills, true))}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Play({ plan, onAssign }: { plan: Plan; onAssign: OnAssign | undefined }): JSX.Element {
  const say = useSay();
  const { dungeon, watch } = plan;
  const named = { dungeon: { key: `dungeon.${dungeon}` } };
  return (
    <Part title={say('lesson.play', { minutes: MINUTES.play })}>
      <p>{say('lesson.play.how', named)}</p>
      {onAssign && (
        <Button kind="main" onPress={() => onAssign({ kind: 'dungeon', dungeon }, null)}>
          {say('lesson.play.assign', named)}
        </Button>
      )}
      <p>{say(`plan.${dungeon}.look`)}</p>
      <Table label={say('lesson.play.watch')} class="report-tight lesson-small">
        <Heads names={[say('lesson.play.watch'), say('report.csv.reteach')]} />
        <tbody>
          {watch.map((mistake) => (
            <tr>
              <th scope="row">{say(`mistake.${mistake}.name`)}</th>
              <td>{say(`reteach.${mistake}`)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p>
        <strong>{say('lesson.support')}</strong> {say(`plan.${dungeon}.support`)}
      </p>
      <p>
        <strong>{say('lesson.stretch')}</strong> {say(`plan.${dungeon}.stretch`)}
      </p>
    </Part>
  );
}

export function LessonPlan({ plan, onAssign }: { plan: Plan; onAssign: OnAssign | undefined }): JSX.Element {
  const say = useSay();
  const { text } = useServices();
  const { dungeon, levels } = plan;
  const [covers, setCovers] = useState('');
  // Each ticket bears its number, so that a key is never held against another ticket's slips.
  const [number, setNumber] = useState(1);
  const problems = useMemo(
    () => ticketOf(levels.find(({ id }) => id === covers)?.skills ?? plan.ticket, number, text),
    [covers, number, text],
  );
  const name = { key: `dungeon.${dungeon}` };
  const minutes = Object.values(MINUTES).reduce((sum, part) => sum + part);
  function cover(level: string): void {
    setCovers(level);
    setNumber(number + 1);
  }
  return (
    <>
      <article class={`class-card lesson lesson-of-${dungeon}`}>
        <div>
          <p class="class-quiet">
            {say('lesson.about', { dungeon: name, topic: { key: `dungeon.${dungeon}.topic` }, minutes })}
          </p>
          <h2 class="report-title">{say(`plan.${dungeon}.title`)}</h2>
        </div>
        <Part title={say('lesson.aim')}>
          <p>{say(`plan.${dungeon}.aim`)}</p>
          <p class="report-reteach">{say('lesson.can', { statement: { key: `plan.${dungeon}.can` } })}</p>
        </Part>
        <Part title={say('lesson.standards')}>
          <Standards {...plan} />
        </Part>
        <Part title={say('lesson.needs')}>
          <p>
            {say(`plan.${dungeon}.needs`)} {say('lesson.needs.devices')}
          </p>
        </Part>
        <Part title={say('lesson.warm-up', { minutes: MINUTES.warmUp })}>
          <ol class="class-list">
            {STEPS.map((step) => (
              <li>{say(`plan.${dungeon}.warm-up.${step}`)}</li>
            ))}
          </ol>
        </Part>
        <Play plan={plan} onAssign={onAssign} />
        <Part title={say('lesson.discussion', { minutes: MINUTES.discussion })}>
          <p>{say('lesson.discussion.how')}</p>
          <ol class="class-list">
            {STEPS.map((step) => (
              <li>
                <p>{say(`plan.${dungeon}.ask.${step}`)}</p>
                <p class="class-quiet">
                  <strong>{say('lesson.listen')}</strong> {say(`plan.${dungeon}.listen.${step}`)}
                </p>
              </li>
            ))}
          </ol>
        </Part>
        <Part title={say('lesson.exit', { minutes: MINUTES.exit })}>
          <p>{say('lesson.exit.how')}</p>
          <div class="class-row no-print lesson-choices">
            <Field label={say('lesson.exit.covers')}>
              <select value={covers} onChange={(event) => cover(event.currentTarget.value)}>
                <option value="">{say('lesson.exit.covers.aim')}</option>
                {levels.map(({ id }) => (
                  <option value={id}>{say(`level.${id}`)}</option>
                ))}
              </select>
            </Field>
            <Button onPress={() => setNumber(number + 1)}>{say('lesson.exit.again')}</Button>
          </div>
          <TicketKey problems={problems} number={number} />
        </Part>
        <p class="class-quiet">{say('lesson.credit')}</p>
      </article>
      <Slips problems={problems} title={say('lesson.slip', { dungeon: name, number })} />
    </>
  );
}
