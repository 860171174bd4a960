import type { Remote } from 'comlink';
import type { Importer, Preview } from '../../../formats/question-file/importer.ts';
import type { PackLabel } from '../../../storage/question-packs.ts';
import type { Message } from '../../../text/message.ts';
import { refusal, type Outcome } from '../source.ts';
import { withWorker } from '../worker.ts';

/** How many questions, and how many problems, a preview shows. */
const SHOWN = 5;

/** A question file that has been read, and not yet stored. */
export interface Reading {
  preview: Preview;
  label: PackLabel;
  json: string;
  prompts: string[];
  problems: Message[];
}

async function readWith(importer: Remote<Importer>, file: File, untitled: string): Outcome<Reading> {
  const preview = await importer.read(file, { name: file.name, pasted: false });
  const { id, count, title } = preview;
  const problems = (await importer.problems(0, SHOWN)).map(({ line, message }): Message =>
    line > 1 || count > 0
      ? { key: 'assign.import.at', params: { line: String(line), reason: message } }
      : message,
  );
  if (count === 0) return refusal('assign.import.refused', { reason: problems[0] ?? '' });
  const label = { id, count, title: title || untitled };
  const questions = await Promise.all(Array.from({ length: SHOWN }, (_, i) => importer.question(i)));
  const prompts = questions.flatMap((question) => question?.prompt ?? []);
  return { ok: true, value: { preview, label, prompts, problems, json: await importer.json(label.title) } };
}

export function readQuestions(file: File, untitled: string): Outcome<Reading> {
  const worker = new Worker(new URL('../../../workers/import.ts', import.meta.url));
  return withWorker(worker, (importer: Remote<Importer>) => readWith(importer, file, untitled));
}
