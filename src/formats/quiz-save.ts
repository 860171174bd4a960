import * as z from 'zod/mini';
import type { SaveFormat } from './versioned.ts';

const quizSaveSchema = z.object({ version: z.literal(1) });
export type QuizSave = z.infer<typeof quizSaveSchema>;

export const QUIZ_SAVE: SaveFormat<QuizSave> = {
  version: 1,
  schema: quizSaveSchema,
  progress: () => ({ key: 'import.quiz-progress' }),
};
