import type { Question } from '../../src/formats/questions.ts';

/** Says what is wrong with a question: one sentence for each fault. */
export type Rule = (question: Question) => string[];

/** A rule that compares a choice question's key with its wrong options, and passes other kinds. */
export const aboutOptions =
  (check: (key: string, wrong: string[], prompt: string) => string[]): Rule =>
  (question) => {
    if (question.kind !== 'choice') return [];
    const wrong = question.options.filter((_, place) => place !== question.answer);
    return check(question.options[question.answer] ?? '', wrong, question.prompt);
  };

/** Every text of a question that a player may read. */
export const textsOf = (question: Question): string[] => [
  question.prompt,
  question.explanation,
  ...(question.kind === 'choice' ? [...question.options, ...(question.feedback ?? [])] : []),
];
