import type * as z from 'zod/mini';
import { ACCOUNTS } from '../../src/formats/api/accounts.ts';
import { type Card, CLASSES } from '../../src/formats/api/classes.ts';
import type { Endpoint } from '../../src/formats/api/endpoint.ts';
import { call, type Connection, type Request } from '../../src/storage/sync/client.ts';

export const TEACHER = { username: 'rivera', email: 'rivera@school.example', password: 'chalk and thunder' };

/** Calls the server as the app does, and throws if it refuses. */
export async function ask<Of extends Endpoint>(
  connection: Connection,
  endpoint: Of,
  request: Request<Of>,
): Promise<z.output<Of['reply']>> {
  const result = await call(connection, endpoint, request);
  if (!result.ok) throw new Error(`${endpoint.method} ${endpoint.path}: ${result.error}`);
  return result.value;
}

/** Registers an adult, with `TEACHER`'s password. */
export async function seedTeacher(server: string, username = TEACHER.username): Promise<Connection> {
  const body = { ...TEACHER, username, email: `${username}@school.example` };
  return { server, token: (await ask({ server }, ACCOUNTS.register, { body })).token };
}

export interface SeededClass {
  id: string;
  code: string;
  /** In the order of the names. */
  cards: Card[];
  teacher: Connection;
}

export async function seedClass(teacher: Connection, names: string[], name = 'Room 4'): Promise<SeededClass> {
  const { id } = await ask(teacher, CLASSES.create, { body: { name } });
  const params = { class_id: id };
  const body = { pupils: names.map((pupil) => ({ name: pupil })) };
  const cards = names.length > 0 ? await ask(teacher, CLASSES.addPupils, { params, body }) : [];
  const { code } = await ask(teacher, CLASSES.admission, { params });
  return { id, code, cards, teacher };
}

export async function signInPupil({ code, teacher }: SeededClass, card: Card): Promise<Connection> {
  const { server } = teacher;
  const body = { code, name: card.name, pictures: card.pictures };
  return { server, token: (await ask({ server }, ACCOUNTS.join, { body })).token };
}
