import * as z from 'zod/mini';
import { answerSchema } from '../answer.ts';
import { assignmentSchema } from '../class/assignment.ts';
import { slotsSchema } from '../player-file.ts';
import { idSchema, playerSchema } from '../player.ts';
import { questionPackSchema } from '../questions.ts';
import { headsSchema } from '../sync/heads.ts';
import { lineageSchema } from '../sync/lineage.ts';
import { doneSchema, type Endpoint } from './endpoint.ts';

export const ANSWERS_A_REQUEST = 500;

/** The token says whose it is, since each device has an id of its own for the player. */
export const sentAnswerSchema = z.omit(answerSchema, { player: true });
export type SentAnswer = z.infer<typeof sentAnswerSchema>;

const sentSaveSchema = z.object({ lineage: lineageSchema, slots: slotsSchema });
export type SentSave = z.infer<typeof sentSaveSchema>;

/** `player` is her id on the device that sent her, which her next device gives her too. */
export const heroSchema = z.extend(z.omit(playerSchema, { id: true }), { player: z.optional(idSchema) });

/** What a pupil may know of her class. */
export const membershipSchema = z.object({
  id: idSchema,
  name: z.string(),
  code: z.string(),
  /** Those that are open to her, the newest first. */
  assignments: z.array(assignmentSchema),
  /** The right answers of the whole class. */
  total: z.int(),
  leaderboards: z.boolean(),
  /** Whether she has chosen to appear on them. */
  listed: z.boolean(),
});
export type Membership = z.infer<typeof membershipSchema>;

const rankedSchema = z.object({ name: z.string(), mine: z.boolean() });
const boardsSchema = z.object({
  maze: z.array(z.extend(rankedSchema, { level: z.int(), ticks: z.int() })),
  quiz: z.array(z.extend(rankedSchema, { rooms: z.int() })),
});
export type Boards = z.infer<typeof boardsSchema>;

export const SYNC = {
  state: {
    method: 'GET',
    path: '/api/sync',
    who: 'member',
    summary: 'Learn what the server holds of your work, and of your class',
    reply: z.object({
      heads: headsSchema,
      /** By game. More than one is a conflict, which the player has yet to settle. */
      saves: z.record(z.string(), z.array(lineageSchema)),
      hero: z.nullable(heroSchema),
      /** Null for an adult. */
      membership: z.nullable(membershipSchema),
    }),
  },
  sendAnswers: {
    method: 'POST',
    path: '/api/sync/answers',
    who: 'member',
    summary: 'Store answers. One that is already held is passed over',
    body: z.object({ answers: z.array(sentAnswerSchema).check(z.maxLength(ANSWERS_A_REQUEST)) }),
    reply: z.object({ added: z.int() }),
  },
  fetchAnswers: {
    method: 'GET',
    path: '/api/sync/answers/:device_id',
    who: 'member',
    summary: `Get the next ${ANSWERS_A_REQUEST} of your answers from one device, after a sequence number`,
    query: z.object({ after: z.coerce.number().check(z.minimum(-1)) }),
    reply: z.object({ answers: z.array(sentAnswerSchema), more: z.boolean() }),
  },
  sendSave: {
    method: 'PUT',
    path: '/api/sync/saves/:game',
    who: 'member',
    summary: 'Store a save in place of those that it descends from. Any others stay beside it',
    body: sentSaveSchema,
    reply: z.object({ held: z.array(lineageSchema) }),
  },
  fetchSaves: {
    method: 'GET',
    path: '/api/sync/saves/:game',
    who: 'member',
    summary: 'Get your saves of a game',
    reply: z.array(sentSaveSchema),
  },
  sendHero: {
    method: 'PUT',
    path: '/api/sync/hero',
    who: 'member',
    summary: 'Store your name in the game, look and preferences',
    body: heroSchema,
    reply: doneSchema,
  },
  pack: {
    method: 'GET',
    path: '/api/sync/packs/:pack_id',
    who: 'pupil',
    summary: 'Get a question pack that has been assigned to you',
    reply: questionPackSchema,
  },
  boards: {
    method: 'GET',
    path: '/api/leaderboards',
    who: 'pupil',
    summary: 'Get the leaderboards of your class, for the daily maze of one day and for the quiz',
    query: z.object({ day: z.coerce.number() }),
    reply: boardsSchema,
  },
  list: {
    method: 'PUT',
    path: '/api/leaderboards',
    who: 'pupil',
    summary: 'Choose whether to appear on the leaderboards',
    body: z.object({ listed: z.boolean() }),
    reply: doneSchema,
  },
} as const satisfies Record<string, Endpoint>;
