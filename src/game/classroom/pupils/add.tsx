import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ClassReport, MOST_PUPILS } from '../../../formats/class/class.ts';
import type { Listing, Roster } from '../../../formats/roster-file/roster.ts';
import { useSay } from '../../ui/services.ts';
import { alreadyIn } from '../names.ts';
import type { ClassSource } from '../source.ts';
import { Button, Card, Field, FileButton, Form, Notice, useTask } from '../widgets/index.ts';
import { Columns } from './columns.tsx';
import { Preview } from './preview.tsx';
import { rosterIn, typedListing } from './reading.ts';

type Pending = { listing: Listing } | { roster: Roster; list: Blob };

interface Props {
  report: ClassReport;
  source: ClassSource;
  onChanged: () => void;
}

export function AddPupils({ report, source, onChanged }: Props): JSX.Element {
  const say = useSay();
  const [typed, setTyped] = useState('');
  const [pending, setPending] = useState<Pending | null>(null);
  const task = useTask();
  const root = useRef<HTMLDivElement>(null);
  const wasPending = useRef(false);
  const present = report.pupils.map(({ name }) => name);

  // The control that had the focus has gone with the form or the preview.
  useLayoutEffect(() => {
    if (wasPending.current !== (pending !== null)) root.current?.focus();
    wasPending.current = pending !== null;
  }, [pending]);

  const add = (names: string[]): void =>
    task.run(
      () => source.addPupils(report.id, names),
      () => {
        setTyped('');
        setPending(null);
        onChanged();
        return { key: 'class.pupils.added', params: { count: names.length } };
      },
    );
  const read = (list: Blob, sheet?: string): void =>
    task.run(
      () => rosterIn(list, sheet),
      (roster) => setPending({ roster, list }),
    );

  function takeTyped(): void {
    const listing = typedListing(typed);
    if (!listing) return read(new Blob([typed]));
    const names = listing.pupils.map(({ name }) => name);
    const fits = names.length > 0 && present.length + names.length <= MOST_PUPILS;
    if (fits && listing.skipped.length === 0 && !alreadyIn(present, names).includes(true)) add(names);
    else setPending({ listing });
  }

  const adding = { present, onAdd: add, onCancel: () => setPending(null) };
  function imported({ roster, list }: Extract<Pending, { roster: Roster }>): JSX.Element {
    const { refusal, sheet, sheets } = roster;
    return (
      <>
        {sheets.length > 1 && (
          <Field label={say('class.import.sheet')}>
            <select value={sheet ?? ''} onChange={(event) => read(list, event.currentTarget.value)}>
              {sheets.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </Field>
        )}
        {refusal ? (
          <>
            <Notice kind="bad">
              {refusal.line > 1
                ? say('class.import.line', { line: String(refusal.line), message: refusal.message })
                : say(refusal.message)}
            </Notice>
            <Button onPress={adding.onCancel}>{say('class.import.again')}</Button>
          </>
        ) : (
          <Columns key={sheet} roster={roster} {...adding} />
        )}
      </>
    );
  }

  return (
    <div ref={root} tabIndex={-1} class={`no-print ${pending ? 'is-wide' : ''}`}>
      <Card title={say(pending ? 'class.import.title' : 'class.pupils.add')}>
        {pending &&
          ('listing' in pending ? <Preview listing={pending.listing} {...adding} /> : imported(pending))}
        {!pending && (
          <Form onSubmit={takeTyped}>
            <Field label={say('class.pupils.names')} hint={say('class.pupils.names-hint')}>
              <textarea
                rows={6}
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
                required
              />
            </Field>
            <div class="class-row">
              <Button kind="main">{say('class.pupils.add-typed')}</Button>
              <FileButton accept=".csv,.tsv,.txt,.xlsx" onFiles={([file]) => read(file)}>
                {say('class.pupils.import')}
              </FileButton>
            </div>
            <p class="class-quiet">{say('class.pupils.import-hint')}</p>
          </Form>
        )}
        {task.notice}
      </Card>
    </div>
  );
}
