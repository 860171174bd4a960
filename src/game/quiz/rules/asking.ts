import { createRandom, shuffled } from '../../../engine/core/random.ts';
import type { Attempt } from '../../../formats/answer.ts';
import { DIFFICULTIES, type Question } from '../../../formats/questions.ts';
import type { Dealt } from '../../../formats/quiz-save.ts';

/** A question as the player sees it. */
export interface Asked {
  dealt: Dealt;
  question: Question;
  /** For each place on the screen, the option that stands there. True is 0 and false is 1. */
  order: number[];
}

/** A place on the screen, or a typed number. Null if time ran out. */
export type Reply = number | null;

export interface Verdict {
  reply: Reply;
  right: boolean;
}

/** The share of a number by which binary fractions may put it out, as in 0.1 + 0.2. */
const ROUNDING = 1e-14;

function orderOf(question: Question, shuffle: number): number[] {
  if (question.kind === 'number') return [];
  if (question.kind === 'true-false') return [0, 1];
  const places = question.options.map((_, i) => i);
  return question.ordered ? places : shuffled(createRandom(shuffle), places);
}

/** Gives null for a question that its pack no longer has. */
export function askedOf(questions: readonly Question[], dealt: Dealt): Asked | null {
  const question = dealt.made?.question ?? questions.find(({ id }) => id === dealt.id);
  return question ? { dealt, question, order: orderOf(question, dealt.shuffle) } : null;
}

export function rightReply({ question, order }: Asked): number {
  if (question.kind === 'number') return question.answer;
  return order.indexOf(question.kind === 'choice' ? question.answer : Number(!question.answer));
}

export function judge(asked: Asked, reply: Reply): Verdict {
  const { question } = asked;
  const key = rightReply(asked);
  const slack =
    question.kind === 'number' ? question.tolerance + (Math.abs(key) + question.tolerance) * ROUNDING : 0;
  return { reply, right: reply !== null && Math.abs(reply - key) <= slack };
}

/** Gives null for anything but a whole number or a decimal. */
export function readNumber(typed: string): number | null {
  return /^-?(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : null;
}

function responseOf({ question, order }: Asked, reply: Reply): string {
  if (reply === null) return '';
  if (question.kind === 'choice') return question.options[order[reply] ?? -1] ?? '';
  return String(question.kind === 'number' ? reply : reply === 0);
}

type Occasion = { day: number } & ({ mode: 'study' } | { mode: 'chest' | 'boss'; run: number });

export function attemptOf(asked: Asked, verdict: Verdict, occasion: Occasion, durationMs: number): Attempt {
  const { question, dealt } = asked;
  return {
    game: 'quiz',
    question: question.id,
    tier: question.difficulty ? DIFFICULTIES.indexOf(question.difficulty) + 1 : 0,
    params: {
      ...occasion,
      ...(question.topic !== null && { topic: question.topic }),
      ...(dealt.made && { template: dealt.made.template }),
    },
    response: responseOf(asked, verdict.reply),
    verdict: verdict.right ? 'right' : 'wrong',
    mistake: null,
    hinted: false,
    timedOut: verdict.reply === null,
    durationMs: Math.round(durationMs),
  };
}
