import type { QuestionPack } from '../src/formats/questions.ts';

export function buildQuestionBank(): QuestionPack {
  return { title: '', questions: [] };
}
