import * as z from 'zod/mini';
import { idSchema } from '../player.ts';
import { readNamedFile, type Format, type Result, type Unreadable } from '../versioned.ts';
import { setWorkSchema } from './assignment.ts';
import { fullNameSchema, MOST_PUPILS } from './class.ts';
import { reportSchema } from './report.ts';

const FORMAT_NAME = 'fortune-hunter-class';

export const MAX_CLASS_FILE_MEGABYTES = 20;
export const MAX_CLASS_FILE_BYTES = MAX_CLASS_FILE_MEGABYTES * 1_000_000;

/** The furthest that a teacher has heard from one player. */
const filedSchema = z.object({
  player: idSchema,
  /** Null until the teacher says who it is. A pupil who started afresh has several players. */
  pupil: z.nullable(idSchema),
  /** How many answers it holds. */
  counter: z.int(),
  /** Her link, which can restore her. */
  code: z.string().check(z.regex(/^[\w-]+$/)),
  /** A name that came beside the link, or with her file. */
  hint: z.string(),
  /** When it was filed, by the teacher's clock. */
  heard: z.int(),
  report: reportSchema,
});
export type Filed = z.infer<typeof filedSchema>;

const isUnique = (ids: string[]): boolean => new Set(ids).size === ids.length;

const keptClassSchema = z
  .object({
    id: idSchema,
    name: fullNameSchema,
    pupils: z.array(z.object({ id: idSchema, name: fullNameSchema })).check(z.maxLength(MOST_PUPILS)),
    /** The newest first. */
    assignments: z.array(setWorkSchema),
    filed: z.array(filedSchema),
  })
  .check(
    z.refine(
      ({ pupils, filed }) =>
        isUnique(pupils.map(({ id }) => id)) &&
        isUnique(filed.map(({ player }) => player)) &&
        filed.every(({ pupil }) => pupil === null || pupils.some(({ id }) => id === pupil)),
    ),
  );
/** A class that is kept on a teacher's device, or in her file. */
export type KeptClass = z.infer<typeof keptClassSchema>;

export const CLASS_FORMAT: Format<KeptClass> = { version: 1, schema: keptClassSchema };

/** The name of the pupil with whom a player's work has been matched. */
export function pupilOf({ filed, pupils }: KeptClass, player: string): string | undefined {
  const entry = filed.find((other) => other.player === player);
  return pupils.find(({ id }) => id === entry?.pupil)?.name;
}

type ClassFileError = 'not-ours' | 'too-big' | Unreadable;

export function writeClassFile(kept: KeptClass): string {
  return `${JSON.stringify({ format: FORMAT_NAME, version: CLASS_FORMAT.version, ...kept })}\n`;
}

export function readClassFile(bytes: Uint8Array): Result<KeptClass, ClassFileError> {
  if (bytes.length > MAX_CLASS_FILE_BYTES) return { ok: false, error: 'too-big' };
  return readNamedFile(FORMAT_NAME, CLASS_FORMAT, bytes);
}
