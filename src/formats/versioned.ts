import * as z from 'zod/mini';
import type { Message } from '../text/message.ts';

/** Why stored data cannot be used. Either way it is kept: a later release may be able to read it. */
export type Unreadable = 'damaged' | 'newer';

export type Result<Value, Code> = { ok: true; value: Value } | { ok: false; error: Code };

/** A stored format: the version that this release writes, and a schema that opens that and every earlier one. */
export interface Format<Value> {
  version: number;
  schema: z.ZodMiniType<Value>;
}

export interface SaveFormat<Checkpoint> extends Format<Checkpoint> {
  /** How far a checkpoint has come, for a player who must choose between two. */
  progress(checkpoint: Checkpoint): Message;
  /** Where there is one, it settles two different checkpoints and nobody is asked. Their order does not matter. */
  merge?(a: Checkpoint, b: Checkpoint): Checkpoint;
}

const versionedSchema = z.object({ version: z.int().check(z.minimum(1)) });

export function readVersioned<Value>(format: Format<Value>, data: unknown): Result<Value, Unreadable> {
  const header = versionedSchema.safeParse(data);
  if (!header.success) return { ok: false, error: 'damaged' };
  if (header.data.version > format.version) return { ok: false, error: 'newer' };
  const parsed = format.schema.safeParse(data);
  return parsed.success ? { ok: true, value: parsed.data } : { ok: false, error: 'damaged' };
}

/** Reads a JSON file whose `format` is `name`. */
export function readNamedFile<Value>(
  name: string,
  format: Format<Value>,
  bytes: Uint8Array,
): Result<Value, 'not-ours' | Unreadable> {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    // A download that was cut short still begins with our name.
    const start = new TextDecoder().decode(bytes.subarray(0, 200));
    return { ok: false, error: start.includes(name) ? 'damaged' : 'not-ours' };
  }
  const isOurs = z.object({ format: z.literal(name) }).safeParse(data).success;
  return isOurs ? readVersioned(format, data) : { ok: false, error: 'not-ours' };
}
