import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassReport } from '../../../formats/class/class.ts';
import type { QuestionPack } from '../../../formats/questions.ts';
import type { PackLabel } from '../../../storage/question-packs.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { refusal, type ClassSource, type Outcome } from '../source.ts';
import { Button, Notice } from '../widgets/index.ts';
import './assign.css';
import { type Draft, handedAssignment, servedAssignment, type Terms } from './draft.ts';
import { AssignmentForm } from './form.tsx';
import { SetWorkCard } from './set-work.tsx';

interface Props {
  report: ClassReport;
  /** Null for a class that cannot be changed. */
  source: ClassSource | null;
  /** Fills in the form. */
  draft?: Draft | null | undefined;
  /** Given for a class on a server. Any other hands its assignments out as links. */
  putPack?: ((id: string, pack: QuestionPack) => Outcome) | undefined;
  onChanged: () => void;
}

function Page({
  report,
  source,
  draft = null,
  putPack,
  onChanged,
  stored,
}: Props & { stored: PackLabel[] }): JSX.Element {
  const { questionPacks } = useServices().store;
  const say = useSay();
  const [packs, setPacks] = useState(stored);
  const [writing, setWriting] = useState(false);
  const [spent, setSpent] = useState<string | null>(null);
  const [fresh, setFresh] = useState<string | null>(null);
  const suggested = draft && JSON.stringify(draft);
  const isFirst = report.assignments.length === 0 && fresh === null;
  const isFreshOpen = report.assignments.some(({ assignment, closed }) => assignment.id === fresh && !closed);
  function closeForm(): void {
    setWriting(false);
    setSpent(suggested);
  }

  async function sendPack({ work }: Terms): Outcome {
    if (!putPack || work.kind !== 'pack' || work.pack === null) return { ok: true, value: null };
    const found = await questionPacks.get(work.pack);
    return found ? putPack(found.id, found.pack) : refusal('assign.no-pack');
  }
  async function set(to: ClassSource, terms: Terms, pupils: string[] | null): Outcome {
    const assignment = putPack
      ? servedAssignment(terms)
      : handedAssignment(terms, !pupils, report.assignments);
    const sent = await sendPack(terms);
    const outcome = sent.ok ? await to.setWork(report.id, assignment, pupils) : sent;
    if (!outcome.ok) return outcome;
    closeForm();
    setFresh(assignment.id);
    onChanged();
    return outcome;
  }
  async function close(from: ClassSource, id: string, closed: boolean): Outcome {
    const outcome = await from.closeWork(report.id, id, closed);
    if (outcome.ok) onChanged();
    return outcome;
  }

  const unspent = suggested !== spent ? draft : null;
  return (
    <div class="class-stack">
      {source && (writing || unspent || isFirst) ? (
        <AssignmentForm
          key={unspent && suggested}
          draft={unspent}
          pupils={report.pupils}
          packs={packs}
          onPackAdded={(label) => setPacks([...packs.filter(({ id }) => id !== label.id), label])}
          onSet={(terms, pupils) => set(source, terms, pupils)}
          onCancel={isFirst ? null : closeForm}
        />
      ) : (
        <div class="class-row">
          <h2>{say('assign.heading')}</h2>
          {source && (
            <Button kind="main" onPress={() => setWriting(true)}>
              {say('assign.new')}
            </Button>
          )}
        </div>
      )}
      {isFreshOpen && !writing && (
        <Notice kind="good">{say(putPack ? 'assign.set.served' : 'assign.set.handed')}</Notice>
      )}
      {report.assignments.map((work) => (
        <SetWorkCard
          key={work.assignment.id}
          report={report}
          work={work}
          packs={packs}
          fresh={work.assignment.id === fresh}
          onClose={source && ((closed) => close(source, work.assignment.id, closed))}
        />
      ))}
    </div>
  );
}

/** Sets assignments, and shows how each is going. */
export function Assignments(props: Props): JSX.Element {
  const services = useServices();
  const say = useSay();
  const loading = useLoaded(async () => {
    await Promise.all([services.phrasebook.load('quest-text'), services.phrasebook.load('quiz-text')]);
    return services.store.questionPacks.list();
  });
  if (loading.failed) return <Notice kind="bad">{say('loading.why')}</Notice>;
  return loading.value ? <Page {...props} stored={loading.value} /> : <p role="status">{say('loading')}</p>;
}
