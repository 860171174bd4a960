import { DEEP_LEARNING } from './deep-learning.ts';
import { GENERATIVE_AI } from './generative-ai.ts';
import { LLMS } from './llms.ts';
import { MACHINE_LEARNING } from './machine-learning.ts';
import { NLP } from './nlp.ts';
import { REINFORCEMENT_LEARNING } from './reinforcement-learning.ts';
import { STATISTICS } from './statistics.ts';
import type { Template } from './template.ts';

/** Questions that are computed from fresh numbers each time. */
export const TEMPLATES: Template[] = [
  ...STATISTICS,
  ...MACHINE_LEARNING,
  ...DEEP_LEARNING,
  ...REINFORCEMENT_LEARNING,
  ...NLP,
  ...LLMS,
  ...GENERATIVE_AI,
];
