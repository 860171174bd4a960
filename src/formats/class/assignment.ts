import * as z from 'zod/mini';
import { idSchema } from '../player.ts';

export const MOST_ASSIGNED_PROBLEMS = 100;
export const MOST_ASSIGNED_STANDARDS = 12;
export const MAX_TITLE_LENGTH = 60;

const name = z.string().check(z.minLength(1), z.maxLength(120));

const workSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('standards'),
    standards: z.array(name).check(z.minLength(1), z.maxLength(MOST_ASSIGNED_STANDARDS)),
  }),
  z.object({ kind: z.literal('dungeon'), dungeon: name }),
  /** `pack` is an imported quiz's id, or null for the bank that ships. */
  z.object({ kind: z.literal('pack'), pack: z.nullable(name) }),
]);
export type Work = z.infer<typeof workSchema>;

/** What a pupil is asked to do. It never changes once it is set. */
export const assignmentSchema = z.object({
  id: idSchema,
  /** Empty if the work names it well enough. */
  title: z.string().check(z.maxLength(MAX_TITLE_LENGTH)),
  work: workSchema,
  /** It is done after this many answers. */
  problems: z.int().check(z.minimum(1), z.maximum(MOST_ASSIGNED_PROBLEMS)),
  timers: z.boolean(),
  /** Whether the other games are hidden until it is done. */
  hidesGames: z.boolean(),
});
export type Assignment = z.infer<typeof assignmentSchema>;

/** An assignment as the teacher keeps it. */
export const setWorkSchema = z.object({
  assignment: assignmentSchema,
  /** The pupils' ids, or null for the whole class. */
  pupils: z.nullable(z.array(idSchema).check(z.minLength(1))),
  /** Milliseconds since 1970. */
  set: z.int(),
  /** A closed assignment is no longer offered, and keeps its results. */
  closed: z.boolean(),
});
export type SetWork = z.infer<typeof setWorkSchema>;
