import type { Message } from '../../text/message.ts';
import { LEAST_OPTIONS, MOST_OPTIONS, type Question } from '../questions.ts';
import {
  because,
  excerptOf,
  MOST_QUESTIONS,
  type Place,
  type Problem,
  Refusal,
  tooMany,
} from './problems.ts';
import { refersToOthers } from './references.ts';

type Answer =
  | { kind: 'choice'; options: string[]; answer: number; feedback?: string[]; ordered?: boolean }
  | { kind: 'true-false'; answer: boolean; feedback?: string[] }
  | { kind: 'number'; answer: number; tolerance: number };

/** A question as a reader found it, before the checks that all formats share. */
export type Draft = Answer &
  Pick<Question, 'prompt'> &
  Partial<Pick<Question, 'id' | 'topic' | 'difficulty' | 'pictures' | 'explanation' | 'markup'>>;

const isBlank = (text: string): boolean => text.trim() === '';

function faultOf(draft: Draft): Message | null {
  if (isBlank(draft.prompt) && !draft.pictures?.length) return because('no-prompt');
  if (draft.kind !== 'choice') return null;
  const { options, answer } = draft;
  if (options.length < LEAST_OPTIONS) return because('few-options');
  if (options.length > MOST_OPTIONS)
    return because('many-options', { count: options.length, most: MOST_OPTIONS });
  if (options.some(isBlank)) return because('empty-option');
  const twin = options.find((option, place) => place !== answer && option === options[answer]);
  return twin === undefined ? null : because('repeated-key', { value: excerptOf(twin) });
}

function questionOf(draft: Draft): Question {
  const { id = '', topic = null, difficulty = null, pictures = [], explanation = '', markup = false } = draft;
  const common = { id, topic, difficulty, prompt: draft.prompt, pictures, explanation, markup };
  if (draft.kind === 'number')
    return { ...common, kind: 'number', answer: draft.answer, tolerance: draft.tolerance };
  const feedback = draft.feedback?.some(Boolean) ? { feedback: draft.feedback } : {};
  if (draft.kind === 'true-false')
    return { ...common, kind: 'true-false', answer: draft.answer, ...feedback };
  const { options, answer, ordered = options.some(refersToOthers) } = draft;
  return { ...common, kind: 'choice', options, answer, ...feedback, ordered };
}

/** What a reader has found so far. */
export class Findings {
  /** The file's own title, if it has one. */
  title = '';
  readonly questions: Question[] = [];
  /** The skipped questions, and remarks on anything else that was left out. */
  readonly problems: Problem[] = [];
  skipped = 0;

  /** Takes a question, or the reason why the one that begins with `words` cannot be played. */
  add(place: Place, words: string, found: Draft | Message): void {
    if (this.questions.length + this.skipped >= MOST_QUESTIONS) throw new Refusal(tooMany());
    const fault = 'key' in found ? found : faultOf(found);
    if (fault) {
      this.skipped++;
      this.remark(place, words, fault);
    } else if ('kind' in found) this.questions.push(questionOf(found));
  }

  remark(place: Place, words: string, message: Message): void {
    if (this.problems.length >= 2 * MOST_QUESTIONS) throw new Refusal(tooMany());
    this.problems.push({ ...place, message, excerpt: excerptOf(words) });
  }
}
