import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassReport } from '../../formats/class/class.ts';
import { useSay } from '../ui/services.ts';
import { withName } from './names.ts';
import type { ClassSource } from './source.ts';
import { Button, Card, Confirm, Form, TextField, useTask } from './widgets/index.ts';

interface Props {
  report: ClassReport;
  source: ClassSource;
  onChanged: () => void;
  onRemoved: () => void;
  /** The settings that depend on where the class is kept. */
  children: ComponentChildren;
}

export function Settings({ report, source, onChanged, onRemoved, children }: Props): JSX.Element {
  const say = useSay();
  const [name, setName] = useState(report.name);
  const renaming = useTask();
  const removing = useTask();
  const rename = (): void =>
    renaming.run(
      () => withName(name, (good) => source.rename(report.id, good)),
      () => {
        onChanged();
        return { key: 'class.settings.renamed' };
      },
    );
  return (
    <div class="class-columns is-paired">
      <Card title={say('class.settings.rename')}>
        <Form onSubmit={rename}>
          <TextField label={say('class.name')} value={name} onValue={setName} required />
          <Button>{say('class.save')}</Button>
          {renaming.notice}
        </Form>
      </Card>
      {children}
      <Card title={say('class.settings.delete')}>
        <p>{say('class.settings.delete-text')}</p>
        <Confirm
          action={say('class.settings.delete')}
          question={say('class.settings.delete-question', { name: report.name, count: report.pupils.length })}
          yes={say('class.delete-yes')}
          onConfirm={() => removing.run(() => source.remove(report.id), onRemoved)}
        />
        {removing.notice}
      </Card>
    </div>
  );
}
