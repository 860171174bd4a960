import { basename } from 'node:path';
import { because, MOST_BYTES } from '../formats/question-file/problems.ts';
import { readQuestionFile } from '../formats/question-file/read.ts';
import { checkLevel, isLevel, refusedLevel } from './check-level.ts';
import { checkQuestions, refusedQuestions } from './check-questions.ts';
import type { Checked } from './checked.ts';
import { readUserFile, UnreadableFile } from './user-file.ts';

const QUIZ_NAME = /\.(gift|aiken|xml|json|csv|tsv|xlsx?|ods)$/i;
const LEVEL_NAME = /\.fhmap$/i;
/** The refusals that show nothing about what a file was meant to be. */
const SHOW_NOTHING = (['empty', 'not-text'] as const).map((cause) => because(cause).key);

/** The content says what kind of file it is. Its name counts only where the content does not. */
export async function checkFile(path: string): Promise<Checked> {
  let bytes: Uint8Array | null;
  try {
    bytes = readUserFile(path, MOST_BYTES);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return (QUIZ_NAME.test(path) ? refusedQuestions : refusedLevel)(error.message);
  }
  if (LEVEL_NAME.test(path)) return checkLevel(bytes);
  if (!bytes) return refusedQuestions();

  const reading = await readQuestionFile(bytes, { name: basename(path) });
  const { format, pack, problems } = reading;
  // A level's settings and legend would pass for cards.
  if (format !== 'quizlet' && pack.questions.length > 0) return checkQuestions(reading);
  const level = checkLevel(bytes);
  const showsNothing = SHOW_NOTHING.includes(problems[0]?.message.key ?? '') && !QUIZ_NAME.test(path);
  return level.usable || isLevel(bytes) || showsNothing ? level : checkQuestions(reading);
}

export function plainReport(path: string, { report, usable, summary }: Checked): string {
  const lines = report.problems.map(({ line, message }) => `${path}:${line}: ${message}`);
  return [...lines, usable ? `${path}: ${summary}` : summary].join('\n');
}
