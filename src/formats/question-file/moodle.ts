import type { Message } from '../../text/message.ts';
import type { Draft } from './findings.ts';
import { readHtml } from './html.ts';
import { addPicture } from './media.ts';
import { because } from './problems.ts';
import { cutAt, type Files, needsMarkup, type Rich, textOf, typed, withTex } from './rich.ts';
import { difficultyOf } from './values.ts';

/** What GIFT and Moodle XML have in common: Moodle's text formats, and its model of a question. */

export type TextFormat = 'html' | 'moodle' | 'markdown' | 'plain';

const MARKDOWN_CODE = /```(?:[\w+-]*\n)?([^]*?)\n?```|`([^`]+)`/g;
const MARKDOWN_PICTURE = /!\[([^[\]]*)\]\(([^()\s]+)(?: "[^"]*")?\)/g;

/** Far more than any question has. Cutting a text at millions would take many seconds. */
const MOST_BACKTICKS = 2000;

function readMarkdown(text: string, files: Files): Rich {
  if (text.split('`', MOST_BACKTICKS + 2).length > MOST_BACKTICKS + 1)
    return { ...typed(text), lack: because('much-code') };
  const rich = typed('');
  rich.pieces = cutAt(
    text,
    MARKDOWN_CODE,
    ([, block, code = '']) =>
      block === undefined ? { kind: 'code', text: code } : { kind: 'block', text: block },
    (words) => {
      for (const [, alt = '', source = ''] of words.matchAll(MARKDOWN_PICTURE))
        addPicture(rich, source, alt, files);
      return withTex(words.replace(MARKDOWN_PICTURE, ''));
    },
  );
  return rich;
}

export function readText(text: string, format: TextFormat, files: Files = new Map()): Rich {
  if (format === 'plain' || text === '') return typed(text);
  return format === 'markdown' ? readMarkdown(text, files) : readHtml(text, files, format === 'moodle');
}

interface Weighted<Value> {
  value: Value;
  /** In percent of full credit. */
  weight: number;
  feedback: Rich;
}

type Span = { answer: number; tolerance: number };

export type MoodleAnswers =
  | { kind: 'choice'; answers: Weighted<Rich>[] }
  | { kind: 'true-false'; answers: Weighted<boolean>[] }
  | { kind: 'number'; answers: Weighted<Span>[] };

interface MoodleQuestion {
  topic: string | null;
  /** One of them may name a difficulty. A number is more likely a chapter. */
  tags: string[];
  prompt: Rich;
  explanation: Rich;
}

const FULL_CREDIT = 99.9;

/** Feedback that has lost a picture is still worth reading, so only the question and its options can lack one. */
export function draftOf(question: MoodleQuestion, given: MoodleAnswers): Draft | Message {
  const answers: Weighted<unknown>[] = given.answers;
  const options = given.kind === 'choice' ? given.answers.map(({ value }) => value) : [];
  const keys = answers.filter(({ weight }) => weight >= FULL_CREDIT).length;
  const credited = answers.filter(({ weight }) => weight > 0).length;
  if (keys !== 1) return because(credited > 1 ? 'several-keys' : 'no-key');
  const key = answers.findIndex(({ weight }) => weight >= FULL_CREDIT);

  const { prompt, explanation, topic, tags } = question;
  const lack = [prompt, ...options].find((rich) => rich.lack)?.lack;
  if (lack) return lack;
  if (options.some(({ pictures }) => pictures.length > 0)) return because('option-picture');

  const markup = needsMarkup([prompt, explanation, ...options, ...answers.map(({ feedback }) => feedback)]);
  const text = (rich: Rich | undefined): string => (rich ? textOf(rich, markup) : '');
  const { pictures } = prompt;
  const [difficulty = null] = tags.flatMap((tag) => (/\D/.test(tag) && difficultyOf(tag)) || []);
  const common = {
    topic,
    difficulty,
    prompt: text(prompt),
    pictures,
    explanation: text(explanation),
    markup,
  };
  if (given.kind === 'choice') {
    const feedback = answers.map((answer) => text(answer.feedback));
    return { ...common, kind: 'choice', options: options.map(text), answer: key, feedback };
  }
  if (given.kind === 'true-false') {
    const feedback = [true, false].map((truth) =>
      text(answers.find(({ value }) => value === truth)?.feedback),
    );
    return { ...common, kind: 'true-false', answer: answers[key]?.value === true, feedback };
  }
  const right = given.answers[key];
  if (!right) return because('no-key');
  return {
    ...common,
    kind: 'number',
    ...right.value,
    explanation: common.explanation || text(right.feedback),
  };
}
