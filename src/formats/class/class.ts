import * as z from 'zod/mini';
import { idSchema } from '../player.ts';
import { setWorkSchema } from './assignment.ts';
import { reportSchema } from './report.ts';

export const MOST_PUPILS = 200;
export const MAX_FULL_NAME_LENGTH = 80;

/** A pupil's or a class's name, as the teacher gave it. It is never filtered. */
export const fullNameSchema = z.string().check(
  z.trim(),
  z.refine((name) => name !== '' && [...name].length <= MAX_FULL_NAME_LENGTH && !/\p{Cc}/u.test(name), {
    error: `A name has 1 to ${MAX_FULL_NAME_LENGTH} characters, on one line.`,
  }),
);

const pupilSchema = z.object({
  id: idSchema,
  name: fullNameSchema,
  /** When her device was last heard from, by the clock of whoever heard it. Null if it never was. */
  heard: z.nullable(z.int()),
  /** When her latest new answer arrived, by the same clock. */
  answered: z.nullable(z.int()),
  report: reportSchema,
});
export type Pupil = z.infer<typeof pupilSchema>;

export const classLabelSchema = z.object({ id: idSchema, name: fullNameSchema, pupils: z.int() });
export type ClassLabel = z.infer<typeof classLabelSchema>;

/** A class as the teacher's pages show it, from the server, this device or the sample. */
export const classReportSchema = z.object({
  id: idSchema,
  name: fullNameSchema,
  /** The time of the report, by the clock that `heard` and `answered` follow. */
  now: z.int(),
  pupils: z.array(pupilSchema),
  /** The newest first. */
  assignments: z.array(setWorkSchema),
});
export type ClassReport = z.infer<typeof classReportSchema>;
