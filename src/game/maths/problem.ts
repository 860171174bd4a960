import type { Message } from '../../text/message.ts';

/** The way in which a problem asks for its answer to be written. */
export type Form = 'whole' | 'decimal' | 'fraction' | 'simplest' | 'mixed' | 'money' | 'remainder' | 'any';

export interface Expected {
  /** Exact: a whole number, `n/d`, or `QrR` for a division with a remainder. */
  value: string;
  form: Form;
}

/** Rows of dots. `bands` cuts the rows, from the top, into the parts that the worked steps use. */
export interface ArrayFigure {
  kind: 'array';
  columns: number;
  bands: number[];
  description: Message;
}

export type Figure = ArrayFigure;

/** The numbers from which a problem is built. They go into the record of answers. */
export type ProblemParams = Record<string, number | string>;

export interface Problem {
  skill: string;
  tier: number;
  params: ProblemParams;
  /** Its text holds `{answer}` where the answer goes. */
  prompt: Message;
  answer: Expected;
  /** A way in that does not give the answer away. */
  hint: Message;
  /** How to get the answer, with this problem's numbers. The last step states it. */
  steps: Message[];
  figure: Figure | null;
}
