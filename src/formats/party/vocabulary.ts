import * as z from 'zod/mini';

const wordSchema = z.object({
  /** The data set's word in lower case, with hyphens for spaces. Players read `party.word.ID`. */
  id: z.string(),
  /** Whether it suits children. No other word is ever asked for or said. */
  fit: z.boolean(),
  /** Words of one group look alike, and count as each other. A word with no double has its own id here. */
  group: z.string(),
  /** Whether players are asked to draw it: it is fit, and the guesser knows it well. */
  asked: z.boolean(),
  /** Whether the artist draws it. */
  drawn: z.boolean(),
});

/** In the order of the guesser's outputs. */
export const vocabularySchema = z.array(wordSchema);

export type Word = z.infer<typeof wordSchema>;
