import { basename } from 'node:path';
import { because, MOST_BYTES } from '../formats/question-file/problems.ts';
import { readQuestionFile, type Reading } from '../formats/question-file/read.ts';
import { givenNamesIn } from '../formats/roster-file/given-names.ts';
import { readRoster } from '../formats/roster-file/read.ts';
import type { Roster } from '../formats/roster-file/roster.ts';
import { checkLevel, isLevel, refusedLevel } from './check-level.ts';
import { checkQuestions, refusedQuestions } from './check-questions.ts';
import { checkRoster } from './check-roster.ts';
import type { Checked } from './checked.ts';
import { readUserFile, UnreadableFile } from './user-file.ts';

const QUIZ_NAME = /\.(gift|aiken|xml|json|csv|tsv|xlsx?|ods)$/i;
const LEVEL_NAME = /\.fhmap$/i;
const ROSTER_NAME = /roster|students|pupils|class[ _-]?list|^(class|names|users)\b/i;
/** The refusals that show nothing about what a file was meant to be. */
const SHOW_NOTHING = (['empty', 'not-text'] as const).map((cause) => because(cause).key);

/** Two columns of capitalized words may as well be cards, such as countries and their capitals. */
function isRoster(
  { evidence, columns, mapping, pupils }: Roster,
  { format, pack, problems }: Reading,
  name: string,
): boolean {
  if (format !== null && format !== 'quizlet' && format !== 'sheet') return false;
  if (problems[0]?.message.key === because('roster').key) return true;
  if (pack.questions.length === 0) return evidence !== null || ROSTER_NAME.test(name);
  if (evidence === null || columns.length > 2) return false;
  const isNumbered = pack.questions.every(
    ({ prompt }, i) => prompt === String(i + 1) || /^(0\d+|\d{5,})$/.test(prompt),
  );
  if (isNumbered && evidence === 'given-names') return true;
  const isCalled = givenNamesIn(pupils.map((pupil) => pupil.name)) * 4 >= pupils.length;
  if (evidence === 'headings' && columns.length === 1 && isCalled) return true;
  // Cards may ask about people too, but then one side is not part of a name.
  const isHalved = mapping.roles.includes('last') || columns.some(({ samples }) => samples[0]?.includes(','));
  const isOneWord = columns.every(({ samples }) => samples.some((cell) => /^[^\s,]+(, \S+)?$/.test(cell)));
  return (
    ROSTER_NAME.test(name) ||
    (isHalved && (evidence === 'headings' || (evidence === 'given-names' && isOneWord)))
  );
}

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
  // A level's settings and legend would pass for cards, and so would a class list.
  const mayBeCards = format === 'quizlet' || format === 'sheet';
  if (!mayBeCards && pack.questions.length > 0) return checkQuestions(reading);
  const isQuiz = format === 'sheet' && pack.questions.length > 0;
  const level = checkLevel(bytes);
  if (!isQuiz && (level.usable || isLevel(bytes))) return level;
  const roster = await readRoster(bytes);
  if (isRoster(roster, reading, basename(path))) return checkRoster(roster);
  const showsNothing = SHOW_NOTHING.includes(problems[0]?.message.key ?? '') && !QUIZ_NAME.test(path);
  return showsNothing ? level : checkQuestions(reading);
}

export function plainReport(path: string, { report, usable, summary }: Checked): string {
  const lines = report.problems.map(({ line, message }) => `${path}:${line}: ${message}`);
  return [...lines, usable ? `${path}: ${summary}` : summary].join('\n');
}
