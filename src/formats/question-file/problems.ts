import type { Message, MessageParams } from '../../text/message.ts';

const MOST_MEGABYTES = 20;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
export const MOST_QUESTIONS = 20_000;

/** Each is a message under `question-check.` that gives the cause and its cure. */
export const CAUSES = [
  ...(['too-big', 'too-many', 'unpacks-too-big', 'empty', 'no-questions', 'unknown-format'] as const),
  ...(['not-text', 'old-workbook', 'bad-workbook', 'bad-xml', 'bad-json', 'newer', 'no-header'] as const),
  ...([
    'two-columns',
    'no-key-column',
    'no-option-columns',
    'open-quote',
    'trivia-error',
    'unreadable-file',
  ] as const),
  ...(['essay', 'matching', 'short-answer', 'gaps', 'other-type', 'several-keys', 'no-key'] as const),
  ...(['no-such-key', 'unclear-key', 'key-from-zero', 'repeated-key', 'no-prompt', 'empty-option'] as const),
  ...(['few-options', 'many-options', 'bad-number', 'unclear-number', 'date', 'cell-error'] as const),
  ...(['extra-cells', 'open-brace', 'no-answer-line', 'repeated-letter', 'bad-field', 'lone-card'] as const),
  ...(['half-card', 'sound', 'missing-picture', 'remote-picture', 'bad-picture', 'option-picture'] as const),
  ...(['stray-text', 'no-braces', 'unknown-difficulty', 'unread-sheet', 'math-ml'] as const),
  ...(['shifted-cells', 'spaced-cell', 'roster', 'equals-sign', 'much-code'] as const),
];
type Cause = (typeof CAUSES)[number];

export interface Place {
  /** A line of text or a row of a spreadsheet, from 1. */
  line: number;
  /** Set in a workbook that has questions on several sheets. */
  sheet?: string;
}

export interface Problem extends Place {
  message: Message;
  /** How the question begins, if it has any words. */
  excerpt: string;
}

export function because(cause: Cause, params?: MessageParams): Message {
  return { key: `question-check.${cause}`, ...(params && { params }) };
}

export const tooBig = (): Message => because('too-big', { most: MOST_MEGABYTES });
export const tooMany = (): Message => because('too-many', { most: MOST_QUESTIONS });

const EXCERPT_LENGTH = 60;

export function excerptOf(text: string): string {
  const letters = [
    ...text
      .slice(0, EXCERPT_LENGTH * 4)
      .replace(/\s+/g, ' ')
      .trim(),
  ];
  return letters.length > EXCERPT_LENGTH ? `${letters.slice(0, EXCERPT_LENGTH).join('')}…` : letters.join('');
}

/** Thrown by a reader that can use none of the file. */
export class Refusal extends Error {
  constructor(
    readonly reason: Message,
    readonly line = 1,
  ) {
    super(reason.key);
  }
}
