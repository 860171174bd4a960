import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readCode } from '../../../formats/class/assignment-code.ts';
import type { SetWork } from '../../../formats/class/assignment.ts';
import type { ClassReport } from '../../../formats/class/class.ts';
import type { PackLabel } from '../../../storage/question-packs.ts';
import { resultsOf } from '../../learning/class/assignments.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { monthAndDay } from '../dates.ts';
import { Heads } from '../reports/parts.tsx';
import type { Outcome } from '../source.ts';
import { Button, Card, Table, useTask } from '../widgets/index.ts';
import { sayAssignment, sayWork } from './names.ts';
import { Share } from './share.tsx';

interface Props {
  report: ClassReport;
  work: SetWork;
  packs: PackLabel[];
  /** It has just been set, so the next thing is to hand it out. */
  fresh: boolean;
  /** Null for a class that cannot be changed. */
  onClose: ((closed: boolean) => Outcome) | null;
}

/** One assignment that has been set: who has finished, how they did, and the ways to hand it out. */
export function SetWorkCard({ report, work, packs, fresh, onClose }: Props): JSX.Element {
  const { text, locale } = useServices();
  const say = useSay();
  const task = useTask();
  const { assignment, closed } = work;
  const { problems } = assignment;
  const travels = !closed && readCode(assignment.id).ok;
  const [sharing, setSharing] = useState(fresh);
  const { rows, done, total } = resultsOf(report, work);
  const name = sayAssignment(assignment, packs, text);
  const facts = [
    ...(assignment.title === '' ? [] : [sayWork(assignment.work, packs, text)]),
    say('assign.problems', { problems }),
    say(work.pupils ? 'assign.for-some' : 'assign.whole-class', { count: rows.length }),
    say(assignment.timers ? 'assign.timers.on' : 'assign.timers.off'),
    ...(assignment.hidesGames ? [say('assign.hides.on')] : []),
    say('assign.set-on', { date: monthAndDay(work.set, locale) }),
  ];
  return (
    <Card title={name} class={`assign-work ${closed ? 'is-closed' : ''}`}>
      <ul class="assign-facts class-quiet">
        {closed && <li class="class-tag">{say('assign.closed')}</li>}
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      <div class="class-row">
        <span class="assign-meter" style={{ '--done': `${(100 * done) / (rows.length || 1)}%` }} />
        <b>{say('assign.finished', { done, all: rows.length })}</b>
        {total.tries > 0 && <span>{say('assign.total', { right: total.right, tries: total.tries })}</span>}
        <div class="class-row class-push">
          {travels && (
            <Button small onPress={() => setSharing(!sharing)}>
              {say(sharing ? 'assign.share.hide' : 'assign.share')}
            </Button>
          )}
          {onClose && (
            <Button
              small
              label={say(closed ? 'assign.reopen.label' : 'assign.close.label', { name })}
              onPress={() => task.run(() => onClose(!closed))}
            >
              {say(closed ? 'assign.reopen' : 'assign.close')}
            </Button>
          )}
        </div>
      </div>
      {task.notice}
      {travels && sharing && <Share assignment={assignment} name={name} />}
      {rows.length > 0 && (
        <details>
          <summary>{say('assign.results')}</summary>
          <Table label={name}>
            <Heads
              names={[say('assign.column.pupil'), say('assign.column.state'), say('assign.column.right')]}
            />
            <tbody>
              {rows.map(({ pupil, tries, right, state }) => (
                <tr key={pupil.id} class={`is-${state}`}>
                  <th scope="row">
                    <bdi>{pupil.name}</bdi>
                  </th>
                  <td>{say(`assign.state.${state}`, { tries, problems })}</td>
                  <td>{tries > 0 && say('assign.right', { right, tries })}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        </details>
      )}
    </Card>
  );
}
