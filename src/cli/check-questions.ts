import messages from '../../content/messages/en/quiz/question-check.json';
import { tooBig } from '../formats/question-file/problems.ts';
import type { Reading } from '../formats/question-file/read.ts';
import type { Question } from '../formats/questions.ts';
import { createFormatter } from '../text/format.ts';
import type { Checked } from './checked.ts';
import { counted } from './words.ts';

const formatter = createFormatter(messages, 'en');

function choicesOf(question: Question): { options: string[]; answers: string[] } {
  if (question.kind === 'number') return { options: [], answers: [String(question.answer)] };
  if (question.kind === 'true-false')
    return { options: ['True', 'False'], answers: [question.answer ? 'True' : 'False'] };
  return { options: question.options, answers: question.options.slice(question.answer, question.answer + 1) };
}

export function refusedQuestions(message = formatter.text(tooBig())): Checked {
  const report = { kind: 'questions' as const, problems: [{ line: 1, message }], questions: [], skipped: 0 };
  return { report, usable: false, summary: 'No question can be played.' };
}

export function checkQuestions({ format, pack, skipped, problems }: Reading): Checked {
  const questions = pack.questions.map((question) => {
    const { prompt, topic, difficulty } = question;
    return { prompt, ...choicesOf(question), topic, difficulty };
  });
  const worded = problems.map(({ line, sheet, message }) => ({
    line,
    message: `${sheet === undefined ? '' : `On the sheet "${sheet}": `}${formatter.text(message)}`,
  }));
  const readAs = format ? `Read as ${formatter.text({ key: `question-format.${format}` })}. ` : '';
  const played = questions.length > 0 ? counted(questions.length, 'question') : 'No question';
  const left =
    skipped > 0 ? `, and ${skipped.toLocaleString('en')} ${skipped === 1 ? 'is' : 'are'} skipped` : '';
  return {
    report: { kind: 'questions', problems: worded, questions, skipped },
    usable: questions.length > 0,
    summary: `${readAs}${played} can be played${left}.`,
  };
}
