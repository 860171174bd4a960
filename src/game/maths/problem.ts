import type { Message } from '../../text/message.ts';
import type { Entry } from './entry.ts';
import type { Figure } from './figures/figure.ts';

/** The numbers from which a problem is built. They go into the record of answers. */
export type ProblemParams = Record<string, number | string>;

/** What a skill writes for one set of parameters. */
export interface Question {
  /** An equation or a question. If it holds `{answer}`, the answer is entered there, and otherwise below it. */
  prompt: Message;
  /** Shown with the prompt. */
  figure?: Figure;
  entry: Entry;
  /** The right response, written as its kind of entry says. */
  answer: string;
  /** Set where the answer takes more than one calculation, so that the child is given room to work. */
  workspace?: true;
  /** A way in that does not give the answer away. */
  hint: Message;
  /** How to get the answer, with this problem's numbers. The last step states it. */
  steps: Message[];
  /** Shown with the steps. */
  picture?: Figure;
}

/** What a child with one named mistake would answer. It is never the right answer. */
export interface Slip {
  mistake: string;
  response: string;
}

export interface Problem extends Question {
  skill: string;
  tier: number;
  /** The school grade at which this tier is usually met: 3.5 is halfway through third grade. */
  grade: number;
  params: ProblemParams;
  slips: Slip[];
}
