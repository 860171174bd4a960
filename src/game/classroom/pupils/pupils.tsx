import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ClassReport, Pupil } from '../../../formats/class/class.ts';
import { useSay } from '../../ui/services.ts';
import { withName } from '../names.ts';
import type { ClassSource } from '../source.ts';
import { Button, Card, Confirm, Form, TextField, useTask } from '../widgets/index.ts';
import { AddPupils } from './add.tsx';

interface Props {
  report: ClassReport;
  source: ClassSource;
  linkToPupil: (id: string) => string;
  onChanged: () => void;
}

function PupilRow({
  pupil: { id, name },
  report,
  source,
  linkToPupil,
  onChanged,
}: Props & { pupil: Pupil }): JSX.Element {
  const say = useSay();
  const row = useRef<HTMLLIElement>(null);
  const [renaming, setRenaming] = useState<boolean | null>(null);
  const [typed, setTyped] = useState(name);
  const task = useTask();
  useLayoutEffect(() => {
    if (renaming !== null) row.current?.querySelector<HTMLElement>('input, button')?.focus();
  }, [renaming]);

  function begin(): void {
    setTyped(name);
    setRenaming(true);
  }
  function removed(): void {
    // The focus would go with the row.
    row.current?.parentElement?.focus({ preventScroll: true });
    onChanged();
  }
  const rename = (): void =>
    task.run(
      () => withName(typed, (good) => source.renamePupil(report.id, id, good)),
      () => {
        setRenaming(false);
        onChanged();
      },
    );

  return (
    <li ref={row}>
      {renaming ? (
        <Form onSubmit={rename}>
          <TextField
            label={say('class.pupils.new-name', { name })}
            value={typed}
            onValue={setTyped}
            required
          />
          <div class="class-row">
            <Button kind="main">{say('class.save')}</Button>
            <Button onPress={() => setRenaming(false)}>{say('class.cancel')}</Button>
          </div>
        </Form>
      ) : (
        <>
          <a href={linkToPupil(id)}>{name}</a>
          <Button small label={say('class.pupils.rename-for', { name })} onPress={begin}>
            {say('class.pupils.rename')}
          </Button>
          <Confirm
            small
            action={say('class.pupils.delete')}
            label={say('class.pupils.delete-for', { name })}
            question={say('class.pupils.delete-question', { name })}
            yes={say('class.delete-yes')}
            onConfirm={() => task.run(() => source.removePupil(report.id, id), removed)}
          />
        </>
      )}
      {task.notice}
    </li>
  );
}

/** `children` say what to do once the class has pupils. */
export function Pupils({ children, ...props }: Props & { children: ComponentChildren }): JSX.Element {
  const say = useSay();
  const { pupils } = props.report;
  return (
    <>
      {pupils.length > 0 && children}
      <div class="class-columns is-paired">
        <AddPupils report={props.report} source={props.source} onChanged={props.onChanged} />
        <Card title={say('class.size', { count: pupils.length })}>
          {pupils.length === 0 && <p>{say('class.pupils.none')}</p>}
          <ul class="class-shelf is-pupils" tabIndex={-1}>
            {pupils.map((pupil) => (
              <PupilRow key={pupil.id} pupil={pupil} {...props} />
            ))}
          </ul>
        </Card>
      </div>
    </>
  );
}
