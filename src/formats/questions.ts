import * as z from 'zod/mini';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'very-hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const LEAST_OPTIONS = 2;
export const MOST_OPTIONS = 6;

/** A picture travels inside its question, so that showing it fetches nothing. */
const pictureSchema = z.object({
  url: z.string().check(z.regex(/^data:image\/(png|jpeg);base64,[\w+/]+=*$/)),
  alt: z.string(),
});

const common = {
  /** Records of answers hold it. No two packs share one, and importing a file again gives the same ids. */
  id: z.string(),
  topic: z.nullable(z.string()),
  difficulty: z.nullable(z.enum(DIFFICULTIES)),
  prompt: z.string(),
  pictures: z.array(pictureSchema),
  /** Empty if there is none. */
  explanation: z.string(),
  /** Whether its texts mark code with backticks and TeX with dollar signs. Otherwise they are shown as typed. */
  markup: z.boolean(),
};

export const questionSchema = z.discriminatedUnion('kind', [
  z.object({
    ...common,
    kind: z.literal('choice'),
    options: z.array(z.string()).check(z.minLength(LEAST_OPTIONS), z.maxLength(MOST_OPTIONS)),
    /** The right option's place. */
    answer: z.int(),
    /** What each option's chooser is told, if the file says. */
    feedback: z.optional(z.array(z.string())),
    /** Some option refers to the others, so they are not shuffled. */
    ordered: z.boolean(),
  }),
  z.object({
    ...common,
    kind: z.literal('true-false'),
    answer: z.boolean(),
    /** What those who choose true, and then false, are told, if the file says. */
    feedback: z.optional(z.array(z.string())),
  }),
  z.object({ ...common, kind: z.literal('number'), answer: z.number(), tolerance: z.number() }),
]);
export type Question = z.infer<typeof questionSchema>;

export const questionPackSchema = z.object({ title: z.string(), questions: z.array(questionSchema) });
export type QuestionPack = z.infer<typeof questionPackSchema>;
