import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSay, useServices } from '../../ui/services.ts';
import { refusal } from '../source.ts';
import { Button, Card, Field, FileButton, Form, useTask } from '../widgets/index.ts';
import { currentStanding } from '../../../storage/standing.ts';
import { Camera } from './camera.tsx';
import { type Item, itemsInFile, itemsInText } from './items.ts';

interface Props {
  /** Says what the camera last read. */
  scanned: string;
  onItems: (items: Item[], isScanned?: boolean) => void;
}

/** The ways in which work gets here. */
export function Intake({ scanned, onItems }: Props): JSX.Element {
  const say = useSay();
  const { store, sound } = useServices();
  const [isScanning, setScanning] = useState(false);
  const [text, setText] = useState('');
  const task = useTask();

  function readFiles(files: File[]): void {
    task.run(async () => {
      const items: Item[] = [];
      for (const file of files) items.push(...(await itemsInFile(file)));
      return { ok: true, value: items };
    }, onItems);
  }
  function drop(event: DragEvent): void {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0) return;
    event.preventDefault();
    readFiles(files);
  }
  function readPlayers(): void {
    task.run(async () => {
      const items: Item[] = [];
      for (const { id, name } of (await store.players()).players) {
        const standing = await currentStanding(store, id);
        if (standing)
          items.push({ from: { key: 'collect.from.device' }, arrival: { standing, code: null, hint: name } });
      }
      return items.length > 0 ? { ok: true, value: items } : refusal('collect.no-players');
    }, onItems);
  }
  function readText(): void {
    onItems(itemsInText(text, { key: 'collect.from.pasted' }));
    setText('');
  }
  function readScan(code: string): void {
    const items = itemsInText(code, { key: 'collect.from.camera' });
    sound.play(items.some((item) => 'arrival' in item) ? 'select' : 'refuse');
    onItems(items, true);
  }

  return (
    <div class="class-columns no-print" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <Card title={say('collect.scan')}>
        <p>{say('collect.scan-text')}</p>
        <Button onPress={() => setScanning(!isScanning)}>
          {say(isScanning ? 'collect.camera.stop' : 'collect.camera.start')}
        </Button>
        {isScanning && <Camera onCode={readScan} />}
        <p role="status">
          <strong>{isScanning && scanned}</strong>
        </p>
      </Card>
      <Card title={say('collect.paste')}>
        <Form onSubmit={readText}>
          <Field label={say('collect.paste-label')} hint={say('collect.paste-text')}>
            <textarea
              rows={3}
              wrap="off"
              required
              spellcheck={false}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </Field>
          <Button>{say('collect.paste-read')}</Button>
        </Form>
      </Card>
      <Card title={say('collect.files')}>
        <p>{say('collect.files-text')}</p>
        <div class="class-row">
          <FileButton multiple onFiles={readFiles}>
            {say('collect.files-choose')}
          </FileButton>
          <Button onPress={readPlayers}>{say('collect.players')}</Button>
        </div>
        {task.busy && <p role="status">{say('collect.reading')}</p>}
        {task.notice}
      </Card>
    </div>
  );
}
