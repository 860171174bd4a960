import type { JSX } from 'preact';
import { CLASSES } from '../../../formats/api/classes.ts';
import { useSay } from '../../ui/services.ts';
import { Fetching, useFetched } from '../fetched.tsx';
import { Button, Card, Confirm, useTask } from '../widgets/index.ts';
import type { Ask } from './source.ts';

export function ServerSettings({ ask, classId }: { ask: Ask; classId: string }): JSX.Element {
  const say = useSay();
  const params = { class_id: classId };
  const admission = useFetched(() => ask(CLASSES.admission, { params }));
  const boards = useTask();
  const replacing = useTask();
  if (!admission.value) return <Fetching of={admission} />;
  const { code, leaderboards } = admission.value;
  const toggle = (): void =>
    boards.run(() => ask(CLASSES.edit, { params, body: { leaderboards: !leaderboards } }), admission.refresh);
  const replace = (): void =>
    replacing.run(
      () => ask(CLASSES.replaceCode, { params }),
      () => {
        admission.refresh();
        return { key: 'class.settings.code-replaced' };
      },
    );
  return (
    <>
      <Card title={say('class.settings.boards')}>
        <p>{say('class.settings.boards-text')}</p>
        <p role="status">
          {say(leaderboards ? 'class.settings.boards-are-on' : 'class.settings.boards-are-off')}
        </p>
        <Button onPress={toggle}>
          {say(leaderboards ? 'class.settings.boards-off' : 'class.settings.boards-on')}
        </Button>
        {boards.notice}
      </Card>
      <Card title={say('class.settings.code')}>
        <p class="class-code">{code}</p>
        <p>{say('class.settings.code-text')}</p>
        <Confirm
          action={say('class.settings.code-replace')}
          question={say('class.settings.code-question')}
          yes={say('class.settings.code-yes')}
          onConfirm={replace}
        />
        {replacing.notice}
      </Card>
    </>
  );
}
