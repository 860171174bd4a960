import type * as z from 'zod/mini';
import { CLASSES } from '../../../formats/api/classes.ts';
import type { Endpoint } from '../../../formats/api/endpoint.ts';
import { MOST_PUPILS } from '../../../formats/class/class.ts';
import type { CallError, Request } from '../../../storage/sync/client.ts';
import type { Message } from '../../../text/message.ts';
import type { ClassSource, Outcome } from '../source.ts';

/** Calls the server as the teacher. */
export type Ask = <Of extends Endpoint>(endpoint: Of, request: Request<Of>) => Outcome<z.output<Of['reply']>>;

export function refusalOf(error: CallError): Message {
  return { key: `class.refusal.${error}`, params: { most: MOST_PUPILS } };
}

export async function withoutReply(asked: Outcome<unknown>): Outcome {
  const outcome = await asked;
  return outcome.ok ? { ok: true, value: null } : outcome;
}

export function serverSource(ask: Ask): ClassSource {
  const tell = <Of extends Endpoint>(endpoint: Of, request: Request<Of>): Outcome =>
    withoutReply(ask(endpoint, request));
  return {
    list: () => ask(CLASSES.list, {}),
    create: (name) => ask(CLASSES.create, { body: { name } }),
    report: (class_id) => ask(CLASSES.report, { params: { class_id } }),
    rename: (class_id, name) => tell(CLASSES.edit, { params: { class_id }, body: { name } }),
    remove: (class_id) => tell(CLASSES.remove, { params: { class_id } }),
    addPupils: (class_id, names) =>
      tell(CLASSES.addPupils, { params: { class_id }, body: { pupils: names.map((name) => ({ name })) } }),
    renamePupil: (class_id, pupil_id, name) =>
      tell(CLASSES.renamePupil, { params: { class_id, pupil_id }, body: { name } }),
    removePupil: (class_id, pupil_id) => tell(CLASSES.removePupil, { params: { class_id, pupil_id } }),
    setWork: (class_id, assignment, pupils) =>
      tell(CLASSES.setWork, { params: { class_id }, body: { assignment, pupils } }),
    closeWork: (class_id, assignment_id, closed) =>
      tell(CLASSES.closeWork, { params: { class_id, assignment_id }, body: { closed } }),
  };
}
