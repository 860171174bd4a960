import * as z from 'zod/mini';
import type { Message } from '../../text/message.ts';
import type { Question, QuestionPack } from '../questions.ts';
import type { Draft, Findings } from './findings.ts';
import { itemLines } from './json.ts';
import { type Picture, pictureOf } from './pictures.ts';
import { because, excerptOf, Refusal } from './problems.ts';
import { refersToOthers } from './references.ts';
import { difficultyOf, numberOf, truthOf } from './values.ts';

const FORMAT = 'fortune-hunter-questions';
const VERSION = 1;

const scalar = z.union([z.string(), z.number(), z.boolean()]);

const fileSchema = z.object({
  format: z.nullish(z.literal(FORMAT)),
  version: z.nullish(z.coerce.number()),
  title: z.nullish(z.string()),
  markup: z.nullish(z.boolean()),
  questions: z.array(z.unknown()),
});

const itemSchema = z.object({
  id: z.nullish(scalar),
  topic: z.nullish(z.string()),
  difficulty: z.nullish(scalar),
  prompt: z.string(),
  pictures: z.nullish(z.array(z.object({ url: z.string(), alt: z.nullish(z.string()) }))),
  options: z.nullish(z.array(scalar)),
  answer: z.nullish(scalar),
  tolerance: z.nullish(z.coerce.number().check(z.minimum(0))),
  feedback: z.nullish(z.array(z.string())),
  explanation: z.nullish(z.string()),
  markup: z.nullish(z.boolean()),
  ordered: z.nullish(z.boolean()),
});
type Item = z.infer<typeof itemSchema>;

function draftOf(item: Item, markup: boolean): Draft | Message {
  const pictures: Picture[] = [];
  for (const { url, alt } of item.pictures ?? []) {
    const picture = url.startsWith('data:') && pictureOf(url, alt ?? '');
    if (!picture) return picture === null ? because('bad-picture') : because('remote-picture');
    pictures.push(picture);
  }
  const common = {
    id: String(item.id ?? ''),
    topic: item.topic?.trim() || null,
    difficulty: difficultyOf(String(item.difficulty ?? '')),
    prompt: item.prompt,
    pictures,
    explanation: item.explanation ?? '',
    markup: item.markup ?? markup,
  };
  const key = String(item.answer ?? '');
  if (key === '') return because('no-key');
  const options = item.options?.map(String) ?? [];
  const feedback = (count: number): string[] =>
    Array.from({ length: count }, (_, i) => item.feedback?.[i] ?? '');
  if (options.length > 0) {
    const answer = options.indexOf(key);
    if (answer < 0) return because('no-such-key', { value: excerptOf(key) });
    const ordered = item.ordered ?? undefined;
    return { ...common, kind: 'choice', options, answer, feedback: feedback(options.length), ordered };
  }
  const truth = truthOf(key);
  if (truth !== null) return { ...common, kind: 'true-false', answer: truth, feedback: feedback(2) };
  const answer = key.includes(',') ? null : numberOf(key);
  if (answer === null) return because('short-answer');
  return { ...common, kind: 'number', answer, tolerance: item.tolerance ?? 0 };
}

/** `data` is `text`, parsed. Questions keep the ids that the file gives them. */
export function readOwnJson(data: unknown, text: string, findings: Findings): void {
  const header = z.object({ format: z.literal(FORMAT), version: z.number() }).safeParse(data);
  if (header.success && header.data.version > VERSION) throw new Refusal(because('newer'));
  const file = fileSchema.safeParse(data);
  if (!file.success) {
    const field = file.error.issues[0]?.path.join('.');
    throw new Refusal(header.success && field ? because('bad-field', { field }) : because('unknown-format'));
  }
  findings.title = file.data.title ?? '';
  const lines = itemLines(text, 'questions');
  file.data.questions.forEach((written, i) => {
    const place = { line: lines[i] ?? 1 };
    const item = itemSchema.safeParse(written);
    if (!item.success) {
      const field = item.error.issues[0]?.path.join('.') || 'prompt';
      return findings.add(place, '', because('bad-field', { field }));
    }
    const { prompt, difficulty } = item.data;
    findings.add(place, prompt, draftOf(item.data, file.data.markup ?? false));
    if (difficulty && !difficultyOf(String(difficulty)))
      findings.remark(place, prompt, because('unknown-difficulty', { value: excerptOf(String(difficulty)) }));
  });
}

function itemOf(question: Question, markup: boolean): Item {
  const { topic, difficulty, prompt, pictures, explanation } = question;
  const choice = question.kind === 'choice' ? question : undefined;
  return {
    topic: topic ?? undefined,
    difficulty: difficulty ?? undefined,
    prompt,
    pictures: pictures.length > 0 ? pictures : undefined,
    options: choice?.options,
    answer: choice ? choice.options[choice.answer] : question.answer,
    tolerance: question.kind === 'number' ? question.tolerance : undefined,
    feedback: question.kind === 'number' ? undefined : question.feedback,
    explanation: explanation || undefined,
    markup: question.markup === markup ? undefined : question.markup,
    ordered: choice && choice.ordered !== choice.options.some(refersToOthers) ? choice.ordered : undefined,
  };
}

export function writeOwnJson({ title, questions }: QuestionPack): string {
  const markup = questions.every((question) => question.markup);
  const items = questions.map((question) => itemOf(question, markup));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, title, markup, questions: items }, null, 2)}\n`;
}
