import type { JSX } from 'preact';
import type { PackLabel } from '../../../storage/question-packs.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { refusal, type Outcome } from '../source.ts';
import { Button, Check, FileButton, useTask } from '../widgets/index.ts';
import { type Reading, readQuestions } from './reading.ts';

interface Props {
  packs: PackLabel[];
  /** Null is the bank that ships. */
  picked: string | null;
  onPicked: (id: string | null) => void;
  onAdded: (label: PackLabel) => void;
  reading: Reading | null;
  onReading: (reading: Reading | null) => void;
}

export function PickPack({ packs, picked, onPicked, onAdded, reading, onReading }: Props): JSX.Element {
  const { questionPacks } = useServices().store;
  const say = useSay();
  const task = useTask();

  function read(file: File): Outcome<Reading> {
    onReading(null);
    return readQuestions(file, say('packs.untitled'));
  }

  async function add({ label, json }: Reading): Outcome {
    const stored = await questionPacks.put(label, json);
    if (!stored.ok) return refusal(stored.error === 'full' ? 'packs.full' : 'packs.not-stored');
    onReading(null);
    onAdded(label);
    return stored;
  }

  return (
    <>
      <fieldset>
        <legend>{say('assign.kind.pack')}</legend>
        <Check group="pack" checked={picked === null} onChecked={() => onPicked(null)}>
          {say('assign.bank')}
        </Check>
        {packs.map(({ id, title, count }) => (
          <Check key={id} group="pack" checked={picked === id} onChecked={() => onPicked(id)}>
            {say('assign.pack', { title, count })}
          </Check>
        ))}
      </fieldset>
      <div class="class-row">
        <FileButton onFiles={([file]) => task.run(() => read(file), onReading)}>
          {say('assign.import')}
        </FileButton>
        <span class="class-quiet" role="status">
          {say(task.busy ? 'packs.reading' : 'assign.import.hint')}
        </span>
      </div>
      {task.notice}
      {reading && (
        <div class="class-notice class-stack">
          <h3>{say('assign.pack', { title: reading.label.title, count: reading.label.count })}</h3>
          <ol class="class-list">
            {reading.prompts.map((prompt, i) => (
              <li key={i}>{prompt}</li>
            ))}
          </ol>
          {reading.problems.length > 0 && (
            <>
              <p>
                {say('assign.import.problems', {
                  skipped: reading.preview.skipped,
                  count: reading.preview.problemCount,
                })}
              </p>
              <ul class="class-list">
                {reading.problems.map((problem, i) => (
                  <li key={i}>{say(problem)}</li>
                ))}
              </ul>
            </>
          )}
          <div class="class-row">
            <Button kind="main" onPress={() => task.run(() => add(reading))}>
              {say('assign.import.add')}
            </Button>
            <Button onPress={() => onReading(null)}>{say('class.cancel')}</Button>
          </div>
        </div>
      )}
    </>
  );
}
