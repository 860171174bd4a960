import type { Question } from '../problem.ts';

/** One way to reach a fact. Its three parts are chosen together so that they tell the same story. */
export type Working = Required<Pick<Question, 'hint' | 'steps' | 'picture'>>;
