import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSay } from '../ui/services.ts';
import { Fetching, useFetched } from './fetched.tsx';
import { withName } from './names.ts';
import { goTo, linkTo, type Shelf } from './places.ts';
import type { ClassSource } from './source.ts';
import { Button, Card, Form, TextField, useTask } from './widgets/index.ts';

interface Props {
  shelf: Shelf;
  source: ClassSource;
}

export function ClassList({ shelf, source }: Props): JSX.Element {
  const say = useSay();
  const classes = useFetched(() => source.list());
  const [name, setName] = useState('');
  const task = useTask();
  const create = (): void =>
    task.run(
      () => withName(name, (good) => source.create(good)),
      ({ id }) => goTo(shelf, id, 'students'),
    );
  return (
    <div class="class-columns">
      <Card title={say('class.list.title')}>
        <Fetching of={classes} />
        {classes.value?.length === 0 && <p>{say('class.list.none')}</p>}
        <ul class="class-shelf">
          {classes.value?.map(({ id, name, pupils }) => (
            <li key={id}>
              <a href={linkTo(shelf, id, pupils === 0 ? 'students' : null)}>{name}</a>
              <span class="class-quiet">{say('class.size', { count: pupils })}</span>
            </li>
          ))}
        </ul>
      </Card>
      <Card title={say('class.list.new')}>
        <Form onSubmit={create}>
          <TextField
            label={say('class.name')}
            hint={say('class.name-hint')}
            value={name}
            onValue={setName}
            required
          />
          <Button kind="main">{say('class.list.create')}</Button>
          {task.notice}
        </Form>
      </Card>
    </div>
  );
}
