import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CODED_DUNGEONS } from '../../../formats/class/assignment-tables.ts';
import {
  MAX_TITLE_LENGTH,
  MOST_ASSIGNED_PROBLEMS,
  MOST_ASSIGNED_STANDARDS,
  type Work,
} from '../../../formats/class/assignment.ts';
import type { Pupil } from '../../../formats/class/class.ts';
import type { PackLabel } from '../../../storage/question-packs.ts';
import type { Message } from '../../../text/message.ts';
import { ENOUGH_OVERALL } from '../../learning/class/levels.ts';
import { useSay, useServices } from '../../ui/services.ts';
import type { Outcome } from '../source.ts';
import { Button, Card, Check, Field, Form, Notice, TextField, useTask } from '../widgets/index.ts';
import type { Draft, Terms } from './draft.ts';
import { sayWork } from './names.ts';
import { PickPack } from './pick-pack.tsx';
import { PickStandards } from './pick-standards.tsx';
import type { Reading } from './reading.ts';

const KINDS = ['standards', 'dungeon', 'pack'] as const;
/** Enough for a first lesson to give each pupil an overall level. */
const USUAL_LENGTH = ENOUGH_OVERALL;

/** The choice under each kind is remembered while another kind is looked at. */
interface Entries {
  kind: Work['kind'];
  standards: string[];
  dungeon: string;
  pack: string | null;
  reading: Reading | null;
  title: string;
  problems: string;
  timers: boolean;
  hidesGames: boolean;
  pupils: string[] | null;
}

function entriesOf(draft: Draft | null): Entries {
  const work = { kind: 'standards' as const, standards: [], dungeon: 'facts', pack: null, reading: null };
  const terms = { title: '', problems: String(USUAL_LENGTH), timers: false, hidesGames: false };
  return { ...work, ...terms, ...draft?.work, pupils: draft?.pupils ?? null };
}

function workOf({ kind, standards, dungeon, pack }: Entries): Work {
  if (kind === 'standards') return { kind, standards };
  return kind === 'dungeon' ? { kind, dungeon } : { kind, pack };
}

function faultOf({ kind, standards, reading, pupils }: Entries): Message | null {
  if (kind === 'pack' && reading) return { key: 'assign.need-pack' };
  if (kind === 'standards' && (standards.length === 0 || standards.length > MOST_ASSIGNED_STANDARDS))
    return { key: 'assign.need-standards', params: { most: MOST_ASSIGNED_STANDARDS } };
  return pupils?.length === 0 ? { key: 'assign.need-pupils' } : null;
}

function PickPupils(props: {
  all: Pupil[];
  picked: string[] | null;
  onPicked: (ids: string[] | null) => void;
}): JSX.Element {
  const { all, picked, onPicked } = props;
  const say = useSay();
  return (
    <fieldset>
      <legend>{say('assign.who')}</legend>
      <Check group="who" checked={picked === null} onChecked={() => onPicked(null)}>
        {say('assign.whole-class')}
      </Check>
      {all.length > 0 && (
        <Check group="who" checked={picked !== null} onChecked={() => onPicked([])}>
          {say('assign.some')}
        </Check>
      )}
      {picked && (
        <div class="assign-choices assign-pupils">
          {all.map(({ id, name }) => (
            <Check
              key={id}
              checked={picked.includes(id)}
              onChecked={(on) => onPicked(on ? [...picked, id] : picked.filter((other) => other !== id))}
            >
              <bdi>{name}</bdi>
            </Check>
          ))}
        </div>
      )}
    </fieldset>
  );
}

interface Props {
  draft: Draft | null;
  pupils: Pupil[];
  packs: PackLabel[];
  onPackAdded: (label: PackLabel) => void;
  onSet: (terms: Terms, pupils: string[] | null) => Outcome;
  onCancel: (() => void) | null;
}

export function AssignmentForm({ draft, pupils, packs, onPackAdded, onSet, onCancel }: Props): JSX.Element {
  const { text } = useServices();
  const say = useSay();
  const task = useTask();
  const [entries, setEntries] = useState(() => entriesOf(draft));
  const change = (changes: Partial<Entries>): void => setEntries((before) => ({ ...before, ...changes }));
  const { kind, title, problems, timers, hidesGames } = entries;

  const [tried, setTried] = useState(false);
  const fault = faultOf(entries);

  function submit(): void {
    setTried(fault !== null);
    if (!fault) task.run(set);
  }
  function set(): Outcome {
    return onSet(
      { title: title.trim(), work: workOf(entries), problems: Number(problems), timers, hidesGames },
      entries.pupils,
    );
  }

  return (
    <Card title={say('assign.new')} class="no-print">
      <Form onSubmit={submit}>
        {draft && !fault && (
          <Notice>
            {say('assign.suggested', {
              work: sayWork(workOf(entries), packs, text),
              count: entries.pupils?.length ?? 0,
            })}
          </Notice>
        )}
        <fieldset>
          <legend>{say('assign.what')}</legend>
          <div class="class-row">
            {KINDS.map((one) => (
              <Check key={one} group="kind" checked={kind === one} onChecked={() => change({ kind: one })}>
                {say(`assign.kind.${one}`)}
              </Check>
            ))}
          </div>
          <p class="class-quiet">{say(`assign.kind.${kind}.hint`)}</p>
        </fieldset>
        {kind === 'standards' && (
          <PickStandards picked={entries.standards} onPicked={(standards) => change({ standards })} />
        )}
        {kind === 'dungeon' && (
          <fieldset>
            <legend>{say('assign.which-dungeon')}</legend>
            <div class="assign-choices">
              {CODED_DUNGEONS.map((dungeon) => (
                <Check
                  key={dungeon}
                  group="dungeon"
                  checked={entries.dungeon === dungeon}
                  onChecked={() => change({ dungeon })}
                >
                  {sayWork({ kind, dungeon }, packs, text)}
                </Check>
              ))}
            </div>
          </fieldset>
        )}
        {kind === 'pack' && (
          <PickPack
            packs={packs}
            picked={entries.pack}
            reading={entries.reading}
            onReading={(reading) => change({ reading })}
            onPicked={(pack) => change({ pack })}
            onAdded={(label) => (onPackAdded(label), change({ pack: label.id }))}
          />
        )}
        <div class="class-columns assign-terms">
          <div class="class-stack">
            <Field
              label={say('assign.length')}
              hint={say('assign.length.hint', { most: MOST_ASSIGNED_PROBLEMS })}
            >
              <input
                type="number"
                required
                min={1}
                max={MOST_ASSIGNED_PROBLEMS}
                value={problems}
                onInput={(event) => change({ problems: event.currentTarget.value })}
              />
            </Field>
            <TextField
              label={say('assign.title')}
              hint={say('assign.title.hint')}
              maxLength={MAX_TITLE_LENGTH}
              value={title}
              onValue={(value) => change({ title: value })}
            />
          </div>
          <fieldset>
            <legend>{say('assign.how')}</legend>
            <Check checked={timers} onChecked={(on) => change({ timers: on })}>
              {say('assign.timers')}
            </Check>
            <Check checked={hidesGames} onChecked={(on) => change({ hidesGames: on })}>
              {say('assign.hides')}
            </Check>
          </fieldset>
        </div>
        <PickPupils all={pupils} picked={entries.pupils} onPicked={(picked) => change({ pupils: picked })} />
        <div class="class-row class-footer">
          <Button kind="main" disabled={task.busy}>
            {say('assign.set')}
          </Button>
          {onCancel && <Button onPress={onCancel}>{say('class.cancel')}</Button>}
          {tried && fault ? <Notice kind="bad">{say(fault)}</Notice> : task.notice}
        </div>
      </Form>
    </Card>
  );
}
