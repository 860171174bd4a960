import type { Question } from '../../src/formats/questions.ts';
import { spansOf } from '../../src/game/quiz/rules/markup.ts';
import { contentWords } from './words.ts';

/** Of the terms in either of two questions, the share in both at which they count as one question. */
const SAME_PROMPT = 0.7;
const SAME_PROMPT_AND_KEY = 0.55;

/** Numbers are left out, since changing them does not make a new question. Formulas count whole. */
function termsOf(text: string): Set<string> {
  const formulas = spansOf(text).filter((span) => span.kind === 'tex');
  return new Set([...contentWords(text).keys(), ...formulas.map(({ text }) => text.replace(/[\d.\s]/g, ''))]);
}

function overlap(first: Set<string>, second: Set<string>): number {
  let shared = 0;
  for (const term of first) if (second.has(term)) shared++;
  return shared / (first.size + second.size - shared);
}

/** Each question that repeats an earlier one, of any topic, with the id of that one. */
export function nearDuplicates(questions: Question[]): { id: string; earlier: string }[] {
  const entries = questions.map((question) => {
    const key = question.kind === 'choice' ? question.options[question.answer] : '';
    return { id: question.id, prompt: termsOf(question.prompt), whole: termsOf(`${question.prompt} ${key}`) };
  });
  return entries.flatMap(({ id, prompt, whole }, place) =>
    entries
      .slice(0, place)
      .filter(
        (other) =>
          overlap(prompt, other.prompt) >= SAME_PROMPT || overlap(whole, other.whole) >= SAME_PROMPT_AND_KEY,
      )
      .map((other) => ({ id, earlier: other.id })),
  );
}
