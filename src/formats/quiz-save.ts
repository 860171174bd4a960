import * as z from 'zod/mini';
import { count } from './counts.ts';
import { DIFFICULTIES, questionSchema } from './questions.ts';
import type { SaveFormat } from './versioned.ts';

export const SLOT_COUNT = 3;

/** A question as it was handed out. */
const dealtSchema = z.object({
  id: z.string(),
  /** A computed question is in no pack, so it is kept whole. */
  made: z.nullable(z.object({ template: z.string(), question: questionSchema })),
  /** Seeds the order of its options. */
  shuffle: count,
  /** It has been met before, and came back because nothing new was left. */
  repeat: z.boolean(),
});
export type Dealt = z.infer<typeof dealtSchema>;

const resultSchema = z.object({
  /** `ROOM/CHEST`, counted from 0, or `boss`. */
  spot: z.string(),
  dealt: dealtSchema,
  topic: z.nullable(z.string()),
  difficulty: z.nullable(z.enum(DIFFICULTIES)),
  right: z.boolean(),
});
export type Result = z.infer<typeof resultSchema>;

const stageSchema = z.object({
  room: z.string(),
  chests: z.array(z.nullable(z.enum(DIFFICULTIES))).check(z.minLength(1), z.maxLength(3)),
});
export type Stage = z.infer<typeof stageSchema>;

/** All that has happened in a run. Its slots share it, so loading one of them undoes nothing here. */
const ledgerSchema = z.object({
  id: count,
  /** An imported pack's id, or null for the bank. */
  pack: z.nullable(z.string()),
  /** Null for all of them. */
  topics: z.nullable(z.array(z.string())),
  /** The day whose challenge it is, or null. */
  day: z.nullable(z.int()),
  random: z.object({ bits: count }),
  stages: z.array(stageSchema).check(z.minLength(1)),
  /** By spot: questions that have been shown and not yet answered. */
  waiting: z.record(z.string(), dealtSchema),
  results: z.array(resultSchema),
  misses: count,
  /** Questions that the log has as answered in this run, though this copy of it is too old to. */
  spoiled: z.optional(z.array(z.string())),
  /** The run is lost, and the player has yet to see how it went. */
  resultsDue: z.optional(z.boolean()),
  won: z.boolean(),
  /** How many misses and results there were at the victory, since an early slot can add to both. */
  atWin: z.optional(z.object({ misses: count, results: count })),
  /** The latest fight with the boss, and the ticks `spent` on a timed question that still waits. */
  boss: z.nullable(z.object({ hits: count, misses: count, spent: z.optional(count) })),
});
export type Ledger = z.infer<typeof ledgerSchema>;

const placeSchema = z.object({
  run: count,
  /** Counted from 0. One past the last is the victory. */
  stage: count,
  opened: z.array(count),
  /** In pixels, or null for the room's entrance. */
  position: z.nullable(z.object({ x: z.number(), y: z.number() })),
});
export type Place = z.infer<typeof placeSchema>;

const quizSaveSchema = z.object({
  version: z.literal(1),
  /** Every question that has been shown, answered or not. */
  met: z.array(z.string()),
  runs: z.array(ledgerSchema),
  latest: z.nullable(placeSchema),
  daily: z.nullable(placeSchema),
  slots: z.array(z.nullable(placeSchema)).check(z.length(SLOT_COUNT)),
  roomsCleared: count,
  achievements: z.array(z.string()),
});
export type QuizSave = z.infer<typeof quizSaveSchema>;

export const QUIZ_SAVE: SaveFormat<QuizSave> = {
  version: 1,
  schema: quizSaveSchema,
  progress: ({ met }) => ({ key: 'import.quiz-progress', params: { questions: met.length } }),
};
