import type { Assignment } from '../../formats/class/assignment.ts';
import type { ClassLabel, ClassReport } from '../../formats/class/class.ts';
import type { Result } from '../../formats/versioned.ts';
import type { Message } from '../../text/message.ts';

/** A failure carries what to tell the teacher. */
export type Outcome<Value = null> = Promise<Result<Value, Message>>;

export function refusal(key: string, params?: Message['params']): { ok: false; error: Message } {
  return { ok: false, error: { key, ...(params && { params }) } };
}

/** Where a teacher's classes are kept: on this device, or on the classroom server. */
export interface ClassSource {
  list(): Outcome<ClassLabel[]>;
  create(name: string): Outcome<ClassLabel>;
  report(classId: string): Outcome<ClassReport>;
  rename(classId: string, name: string): Outcome;
  remove(classId: string): Outcome;
  addPupils(classId: string, names: string[]): Outcome;
  renamePupil(classId: string, pupilId: string, name: string): Outcome;
  removePupil(classId: string, pupilId: string): Outcome;
  /** `pupils` is null for the whole class. */
  setWork(classId: string, assignment: Assignment, pupils: string[] | null): Outcome;
  closeWork(classId: string, assignmentId: string, closed: boolean): Outcome;
}
