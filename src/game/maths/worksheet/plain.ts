import type { Formatter } from '../../../text/format.ts';
import type { Message } from '../../../text/message.ts';
import type { Card, Entry } from '../entry.ts';
import { boardOf } from '../figures/board.ts';
import type { Problem } from '../problem.ts';
import { describeResponse } from '../response.ts';
import { formWanted, paperPrompt } from './wording.ts';

/** What `worksheet --json` prints for each problem. Scripts rely on this shape. */
export interface PlainProblem {
  skill: string;
  /** All that is needed to solve it: the question, what its drawings show, and its cards. */
  prompt: string;
  answer: string;
  steps: string[];
}

const BLANK = '___';

function plainText(message: Message, text: Formatter): string {
  return text
    .parts(message)
    .map((part) => (typeof part === 'string' ? part : BLANK))
    .join('');
}

function questionLines(problem: Problem, text: Formatter): string[] {
  const drawings = [problem.figure, boardOf(problem.entry)].flatMap((figure) =>
    figure ? { key: 'worksheet.plain.figure', params: { figure: figure.description } } : [],
  );
  return [paperPrompt(problem, text), ...drawings].map((message) => plainText(message, text));
}

function cardLine({ label, figure }: Card): Message {
  return figure
    ? { key: 'worksheet.plain.figure-card', params: { label, figure: figure.description } }
    : { key: 'worksheet.plain.card', params: { label } };
}

function entryLines(entry: Entry): Message[] {
  if ('cards' in entry) return [{ key: `worksheet.plain.${entry.kind}` }, ...entry.cards.map(cardLine)];
  const unit = 'unit' in entry && entry.unit && { key: 'worksheet.plain.unit', params: { unit: entry.unit } };
  return [formWanted(entry), unit].flatMap((line) => line || []);
}

export function plainProblem(problem: Problem, text: Formatter): PlainProblem {
  const { skill, entry, answer, steps } = problem;
  const plain = (message: Message): string => plainText(message, text);
  return {
    skill,
    prompt: [...questionLines(problem, text), ...entryLines(entry).map(plain)].join('\n'),
    answer: plain(describeResponse(entry, answer)),
    steps: steps.map(plain),
  };
}

/** Text that two problems share if they read the same, in whatever order their cards were dealt. */
export function sameness(problem: Problem, text: Formatter): string {
  const cards = 'cards' in problem.entry ? problem.entry.cards : [];
  const faces = cards.map(({ label, figure }) => text.text(figure?.description ?? label));
  return [...questionLines(problem, text), ...faces.sort()].join('\n');
}
