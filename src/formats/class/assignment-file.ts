import * as z from 'zod/mini';
import { hashText } from '../../engine/core/random.ts';
import { type QuestionPack, questionPackSchema } from '../questions.ts';
import { readNamedFile, type Result, type Unreadable } from '../versioned.ts';
import { type Handout, readCode } from './assignment-code.ts';
import type { Assignment } from './assignment.ts';

const FORMAT_NAME = 'fortune-hunter-assignment';

export const MAX_ASSIGNMENT_FILE_MEGABYTES = 50;
export const MAX_ASSIGNMENT_FILE_BYTES = MAX_ASSIGNMENT_FILE_MEGABYTES * 1_000_000;

export interface AssignmentFile extends Handout {
  /** The questions, if the work is an imported pack. */
  pack: QuestionPack | null;
}

type AssignmentFileError = 'not-ours' | 'too-big' | Unreadable;

const fileFormat = {
  version: 1,
  schema: z.object({ code: z.string(), title: z.string(), pack: z.unknown(), check: z.int() }),
};

/** A question that was changed by accident would be marked wrongly for a whole class. Parsing puts the keys in order. */
const checkOf = (pack: QuestionPack | null): number =>
  hashText(JSON.stringify(pack && questionPackSchema.parse(pack)));

/** `assignment` is a handout's, so its id is its code. */
export function writeAssignmentFile({ id, title }: Assignment, pack: QuestionPack | null): string {
  const contents = { code: id, title, pack, check: checkOf(pack) };
  return `${JSON.stringify({ format: FORMAT_NAME, version: fileFormat.version, ...contents })}\n`;
}

export function readAssignmentFile(bytes: Uint8Array): Result<AssignmentFile, AssignmentFileError> {
  if (bytes.length > MAX_ASSIGNMENT_FILE_BYTES) return { ok: false, error: 'too-big' };
  const damaged = { ok: false, error: 'damaged' } as const;
  const file = readNamedFile(FORMAT_NAME, fileFormat, bytes);
  if (!file.ok) return file;

  const handout = readCode(file.value.code, file.value.title);
  if (!handout.ok) return handout.error === 'newer' ? { ok: false, error: 'newer' } : damaged;
  const { work } = handout.value.assignment;
  if (work.kind !== 'pack' || work.pack === null)
    return { ok: true, value: { ...handout.value, pack: null } };
  const pack = questionPackSchema.safeParse(file.value.pack).data;
  if (!pack?.questions.length || checkOf(pack) !== file.value.check) return damaged;
  return { ok: true, value: { ...handout.value, pack } };
}
