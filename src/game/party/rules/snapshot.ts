import * as z from 'zod/mini';
import { copyOf } from '../../../engine/core/run.ts';
import { roomSchema, type State, timeOf } from './state.ts';
import type { Term } from './types.ts';

const VERSION = 1;

const snapshotSchema = z.object({
  version: z.literal(VERSION),
  time: z.int().check(z.gte(0)),
  room: roomSchema,
});

type Snapshot = z.infer<typeof snapshotSchema>;

/** A copy, which later steps leave alone. */
export function snapshotOf(state: State): Snapshot {
  return { version: VERSION, time: timeOf(state), room: copyOf(state.room) };
}

/** Null for one that is damaged, or that comes from a release with another format or other words. */
export function readSnapshot(snapshot: unknown, terms: readonly Term[]): Snapshot | null {
  const { data } = snapshotSchema.safeParse(snapshot);
  if (!data) return null;
  const { phase, since, word, history } = data.room;
  if (since > data.time || (word === null) !== (phase === 'lobby' || phase === 'final')) return null;
  const ids = [...(word ? [word.id, ...(word.choices ?? [])] : []), ...history.map((record) => record.word)];
  return ids.every((id) => terms.some((term) => term.id === id)) ? data : null;
}

/** Whether `Setup.resume` would go on from this. If not, the rules would begin a new party. */
export function canResume(snapshot: unknown, terms: readonly Term[]): boolean {
  return readSnapshot(snapshot, terms) !== null;
}
