import * as z from 'zod/mini';
import { idSchema } from '../player.ts';
import { DIFFICULTIES, type Question } from '../questions.ts';
import type { Endpoint } from './endpoint.ts';

export const ROOMS = 10;
export const MOST_QUESTIONS_A_REQUEST = 50;
const MOST_TOTAL = 1000;
const LETTERS = ['A', 'B', 'C', 'D'] as const;

function whole(least: number, most: number): z.ZodMiniInt {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int({ error }).check(z.minimum(least, error), z.maximum(most, error));
}

function typedWhole(least: number, most: number): z.ZodMiniType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce
    .number({ error })
    .check(z.multipleOf(1, error), z.minimum(least, error), z.maximum(most, error));
}

const described = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.describe(description));

const room = whole(1, ROOMS);
const brightness = z.literal([100, 80, 60, 40, 20, 0], { error: 'must be 100, 80, 60, 40, 20 or 0' });

const standingSchema = z.object({
  current_room: room,
  brightness_level: brightness,
  total_correct: whole(0, MOST_TOTAL),
  total_incorrect: whole(0, MOST_TOTAL),
  game_completed: z.boolean({ error: 'must be true or false' }),
});
/** How far the latest run in the dungeon has got. */
export type Standing = z.infer<typeof standingSchema>;

const progressSchema = z.extend(standingSchema, {
  user_id: idSchema,
  total_correct: z.int(),
  total_incorrect: z.int(),
  completed_rooms: z.array(z.int()),
  last_saved: z.nullable(z.string()),
});
export type Progress = z.infer<typeof progressSchema>;

const words = z.string().check(z.maxLength(4000));

const servedSchema = z.object({
  id: z.string(),
  external_id: described('Null for a question of this server’s own bank', z.nullable(words)),
  question_text: words,
  option_a: words,
  option_b: words,
  option_c: z.nullable(words),
  option_d: z.nullable(words),
  correct_answer: z.enum(LETTERS),
  difficulty: z.enum(DIFFICULTIES),
  topic: words,
  explanation: words,
  markup: described('Whether backticks mark code, and dollar signs TeX', z.boolean()),
  ordered: described('Whether the options must stay in this order', z.boolean()),
  credit: described('Whom to credit for a question from outside', z.nullable(words)),
  cached_at: z.nullable(z.string()),
});
/** A question as the API gives it. */
export type Served = z.infer<typeof servedSchema>;

/** Null for a question that four lettered options cannot hold. */
export function servedFrom(question: Question): Served | null {
  if (question.kind === 'number' || question.pictures.length > 0) return null;
  const options = question.kind === 'choice' ? question.options : ['True', 'False'];
  const letter = LETTERS[question.kind === 'choice' ? question.answer : Number(!question.answer)];
  const [option_a = '', option_b = '', option_c = null, option_d = null] = options;
  if (!letter || options.length > LETTERS.length) return null;
  return {
    id: question.id,
    external_id: null,
    question_text: question.prompt,
    ...{ option_a, option_b, option_c, option_d },
    correct_answer: letter,
    difficulty: question.difficulty ?? 'medium',
    topic: question.topic ?? 'general',
    explanation: question.explanation,
    markup: question.markup,
    ordered: question.kind !== 'choice' || question.ordered,
    credit: null,
    cached_at: null,
  };
}

/** The credit follows the explanation, so that it is shown wherever the question is played. */
export function questionFrom(served: Served): Question & { kind: 'choice' } {
  const { id, topic, difficulty, markup, ordered, option_a, option_b, option_c, option_d } = served;
  return {
    ...{ id, topic, difficulty, markup, ordered },
    kind: 'choice',
    prompt: served.question_text,
    pictures: [],
    options: [option_a, option_b, option_c, option_d].flatMap((option) => option ?? []),
    answer: LETTERS.indexOf(served.correct_answer),
    explanation: [served.explanation, served.credit].filter(Boolean).join('\n'),
  };
}

const filterSchema = z.object({
  difficulty: z.optional(described(`One of ${DIFFICULTIES.join(', ')}, in any letter case`, z.string())),
  topic: z.optional(described('A topic that /api/questions/pool lists, or a name such as ML', z.string())),
  exclude_ids: z.optional(
    described('Ids with commas between them. It may be repeated', z.union([z.string(), z.array(z.string())])),
  ),
});
export type FilterQuery = z.infer<typeof filterSchema>;

const count = z.optional(typedWhole(1, MOST_QUESTIONS_A_REQUEST));
const remaining = described('How many more there are that match and that you have not met', z.int());
export const severalSchema = z.object({ questions: z.array(servedSchema), remaining });

const answeredSchema = z.object({
  user_id: idSchema,
  question_id: z.string(),
  answered_correctly: z.boolean(),
  room_number: z.nullable(z.int()),
  answered_at: z.string(),
});
export type Answered = z.infer<typeof answeredSchema>;

const FALLBACKS = ['not-configured', 'unavailable', 'busy', 'too-few'] as const;
/** Why the outside source gave fewer questions than were asked for. */
export type Fallback = (typeof FALLBACKS)[number];

const PROGRESS = { path: '/api/progress/:user_id', who: 'member', reply: progressSchema } as const;

export const QUIZ = {
  progress: {
    ...PROGRESS,
    method: 'GET',
    summary: 'Get how far your latest quiz run has got. `user_id` is the `id` of your profile',
  },
  saveProgress: {
    ...PROGRESS,
    method: 'POST',
    summary:
      'Save your progress, which the game then continues from. Fields that are left out stay as they were',
    body: z.partial(standingSchema),
  },
  setRoom: {
    ...PROGRESS,
    method: 'PUT',
    path: '/api/progress/:user_id/room',
    summary: 'Move to the entrance of a room',
    body: z.pick(standingSchema, { current_room: true }),
  },
  setBrightness: {
    ...PROGRESS,
    method: 'PUT',
    path: '/api/progress/:user_id/brightness',
    summary: 'Set the brightness. At 0 the run is lost',
    body: z.pick(standingSchema, { brightness_level: true }),
  },
  random: {
    method: 'GET',
    path: '/api/questions/random',
    who: 'member',
    summary:
      'Get a question that you have neither met nor excluded, or 404 once there is none. With `count`, get a list, which may be short or empty',
    query: z.extend(filterSchema, { count }),
    reply: z.union([z.extend(servedSchema, { remaining }), severalSchema]),
  },
  question: {
    method: 'GET',
    path: '/api/questions/:question_id',
    who: 'member',
    summary: 'Get one question',
    reply: servedSchema,
  },
  answer: {
    method: 'POST',
    path: '/api/questions/answered',
    who: 'member',
    summary: 'Record an answer. Only the first to a question counts, and that is the one given back',
    body: z.object({
      question_id: z.union([z.string().check(z.maxLength(200)), z.int()], {
        error: 'must be a question’s id',
      }),
      answered_correctly: z.boolean({ error: 'must be true or false' }),
      room_number: z.nullish(room),
      user_id: z.optional(described('Your own, if it is given', z.union([z.string(), z.int()]))),
    }),
    reply: z.extend(answeredSchema, {
      counted: described('False if you had answered it before', z.boolean()),
    }),
  },
  answered: {
    method: 'GET',
    path: '/api/questions/answered',
    who: 'member',
    summary: 'List your first answer to each question, here or in the game',
    reply: z.array(answeredSchema),
  },
  pool: {
    method: 'GET',
    path: '/api/questions/pool',
    who: 'member',
    summary: 'Count the questions that match, and those of them that you have neither met nor excluded',
    query: filterSchema,
    reply: z.object({
      available: z.int(),
      total: z.int(),
      by_difficulty: z.record(z.string(), z.int()),
      by_topic: z.record(z.string(), z.int()),
    }),
  },
  outside: {
    method: 'GET',
    path: '/api/external/questions',
    who: 'member',
    summary:
      'Get questions that you have not met from the outside source. The local bank makes up any that it lacks',
    query: z.extend(filterSchema, {
      count: z.optional(described('10 unless it is given', typedWhole(1, MOST_QUESTIONS_A_REQUEST))),
      amount: z.optional(described('Another name for `count`', typedWhole(1, MOST_QUESTIONS_A_REQUEST))),
      category: z.optional(described('One of Open Trivia DB’s', typedWhole(9, 32))),
    }),
    reply: z.object({
      questions: z.array(servedSchema),
      source: described('`local` if none is from outside', z.enum(['external', 'cache', 'local'])),
      fallback: described('Why the local bank was drawn on', z.nullable(z.enum(FALLBACKS))),
    }),
  },
} as const satisfies Record<string, Endpoint>;
