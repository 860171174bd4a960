import type { JSX } from 'preact';
import type { Preview } from '../../../formats/question-file/importer.ts';
import type { PackLabel } from '../../../storage/question-packs.ts';
import { ImportLink } from '../../quiz/view/packs/import-link.ts';
import { placeOf } from '../../quiz/view/packs/problems.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import type { Outcome } from '../source.ts';
import { Button, Check, FileButton, useTask } from '../widgets/index.ts';

const SHOWN = 5;

/** A question file that has been read, and not yet stored. */
export interface Reading {
  preview: Preview;
  label: PackLabel;
  json: string;
  prompts: string[];
  problems: string[];
}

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

  async function read(file: File): Outcome<Reading> {
    onReading(null);
    const link = new ImportLink();
    try {
      const preview = await link.ask((importer) => importer.read(file, { name: file.name, pasted: false }));
      const { id, count, format } = preview;
      const problems = (await link.ask((importer) => importer.problems(0, SHOWN))).map((problem) =>
        problem.line > 1 || count > 0
          ? say('packs.refused-at', { place: placeOf(problem, format, say), reason: problem.message })
          : say(problem.message),
      );
      if (count === 0)
        return { ok: false, error: { key: 'assign.import.refused', params: { reason: problems[0] ?? '' } } };
      const label = { id, count, title: preview.title || say('packs.untitled') };
      const questions = await link.ask((importer) =>
        Promise.all(Array.from({ length: SHOWN }, (_, i) => importer.question(i))),
      );
      const prompts = questions.flatMap((question) => question?.prompt ?? []);
      const json = await link.ask((importer) => importer.json(label.title));
      return { ok: true, value: { preview, label, json, prompts, problems } };
    } finally {
      link.close();
    }
  }

  async function add({ label, json }: Reading): Outcome {
    const stored = await questionPacks.put(label, json);
    if (!stored.ok)
      return { ok: false, error: { key: stored.error === 'full' ? 'packs.full' : 'packs.not-stored' } };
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
                  <li key={i}>{problem}</li>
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
