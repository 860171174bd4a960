import * as z from 'zod/mini';
import { setWorkSchema } from '../class/assignment.ts';
import { classLabelSchema, classReportSchema, fullNameSchema, MOST_PUPILS } from '../class/class.ts';
import { picturesSchema } from '../class/pictures.ts';
import { idSchema } from '../player.ts';
import { questionPackSchema } from '../questions.ts';
import { doneSchema, type Endpoint } from './endpoint.ts';

const named = z.object({ name: fullNameSchema });

const cardSchema = z.object({ id: idSchema, name: fullNameSchema, pictures: picturesSchema });
export type Card = z.infer<typeof cardSchema>;

/** What pupils need in order to join. */
const admissionSchema = z.object({
  code: z.string(),
  leaderboards: z.boolean(),
  /** Where other devices reach this server. It is empty if the server listens on loopback only. */
  addresses: z.array(z.string()),
  cards: z.array(cardSchema),
});
export type Admission = z.infer<typeof admissionSchema>;

export const CLASSES = {
  list: {
    method: 'GET',
    path: '/api/classes',
    who: 'adult',
    summary: 'List your classes',
    reply: z.array(classLabelSchema),
  },
  create: {
    method: 'POST',
    path: '/api/classes',
    who: 'adult',
    summary: 'Make a class',
    body: named,
    reply: classLabelSchema,
  },
  report: {
    method: 'GET',
    path: '/api/classes/:class_id',
    who: 'adult',
    summary: 'Get a class with its assignments and a report on each pupil',
    reply: classReportSchema,
  },
  edit: {
    method: 'PUT',
    path: '/api/classes/:class_id',
    who: 'adult',
    summary: 'Rename a class, or turn its leaderboards on or off',
    body: z.object({ name: z.optional(fullNameSchema), leaderboards: z.optional(z.boolean()) }),
    reply: doneSchema,
  },
  remove: {
    method: 'DELETE',
    path: '/api/classes/:class_id',
    who: 'adult',
    summary: 'Delete a class, its pupils and all of their data',
    reply: doneSchema,
  },
  admission: {
    method: 'GET',
    path: '/api/classes/:class_id/admission',
    who: 'adult',
    summary: 'Get the class code and the cards of its pupils',
    reply: admissionSchema,
  },
  replaceCode: {
    method: 'POST',
    path: '/api/classes/:class_id/code',
    who: 'adult',
    summary: 'Replace the class code. Pupils who have joined stay',
    reply: z.object({ code: z.string() }),
  },
  addPupils: {
    method: 'POST',
    path: '/api/classes/:class_id/pupils',
    who: 'adult',
    summary: 'Add pupils by name',
    body: z.object({ pupils: z.array(named).check(z.minLength(1), z.maxLength(MOST_PUPILS)) }),
    reply: z.array(cardSchema),
  },
  renamePupil: {
    method: 'PUT',
    path: '/api/classes/:class_id/pupils/:pupil_id',
    who: 'adult',
    summary: 'Rename a pupil',
    body: named,
    reply: doneSchema,
  },
  removePupil: {
    method: 'DELETE',
    path: '/api/classes/:class_id/pupils/:pupil_id',
    who: 'adult',
    summary: 'Delete a pupil and all of her data',
    reply: doneSchema,
  },
  resetPictures: {
    method: 'POST',
    path: '/api/classes/:class_id/pupils/:pupil_id/pictures',
    who: 'adult',
    summary: 'Give a pupil a new picture password, and end her tokens',
    reply: cardSchema,
  },
  setWork: {
    method: 'POST',
    path: '/api/classes/:class_id/assignments',
    who: 'adult',
    summary: 'Set an assignment',
    body: z.pick(setWorkSchema, { assignment: true, pupils: true }),
    reply: doneSchema,
  },
  closeWork: {
    method: 'PUT',
    path: '/api/classes/:class_id/assignments/:assignment_id',
    who: 'adult',
    summary: 'Close an assignment, or open it again',
    body: z.pick(setWorkSchema, { closed: true }),
    reply: doneSchema,
  },
  putPack: {
    method: 'PUT',
    path: '/api/classes/:class_id/packs/:pack_id',
    who: 'adult',
    summary: 'Store a question pack for the assignments of a class',
    body: questionPackSchema,
    reply: doneSchema,
  },
} as const satisfies Record<string, Endpoint>;
