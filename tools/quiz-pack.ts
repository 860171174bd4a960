import { readdirSync, readFileSync } from 'node:fs';
import { Findings } from '../src/formats/question-file/findings.ts';
import { readOwnJson } from '../src/formats/question-file/own-json.ts';
import type { Question, QuestionPack } from '../src/formats/questions.ts';
import { createFormatter } from '../src/text/format.ts';
import { readMessages } from './messages.ts';

const FOLDER = new URL('../content/questions/', import.meta.url);

function questionsIn(folder: URL, file: string): Question[] {
  const text = readFileSync(new URL(file, folder), 'utf8');
  const findings = new Findings();
  try {
    readOwnJson(JSON.parse(text), text, findings);
  } catch (cause) {
    throw new Error(`${file} is not a question file. "fortune-hunter check" says why.`, { cause });
  }
  if (findings.problems.length === 0) return findings.questions;
  const formatter = createFormatter(readMessages('en', 'quiz/'), 'en');
  const lines = findings.problems.map(({ line, message }) => `${file}:${line}: ${formatter.text(message)}`);
  throw new Error(lines.join('\n'));
}

/** The shipped questions, with the ids that their files give them. Any problem fails the build. */
export function buildQuestionBank(folder = FOLDER): QuestionPack {
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  const questions = files.sort().flatMap((file) => questionsIn(folder, file));
  const ids = new Set(['']);
  for (const { id, prompt } of questions) {
    if (ids.has(id)) throw new Error(`The question "${prompt}" needs an id of its own, and has "${id}".`);
    ids.add(id);
  }
  return { title: 'Data Science', questions };
}
