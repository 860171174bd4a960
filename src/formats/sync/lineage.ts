import * as z from 'zod/mini';
import { idSchema } from '../player.ts';

/** A save's history: how many changes each device has sent. It says which of two saves grew from the other. */
export const lineageSchema = z.record(idSchema, z.int().check(z.minimum(1)));
export type Lineage = z.infer<typeof lineageSchema>;

/** Whether `later` holds every change of `earlier`. If neither holds the other's, the two saves conflict. */
export function descendsFrom(later: Lineage, earlier: Lineage): boolean {
  const changes = new Map(Object.entries(later));
  return Object.entries(earlier).every(([device, count]) => (changes.get(device) ?? 0) >= count);
}

/** The lineage of a save that `device` makes in place of all of `parents`. */
export function childOf(parents: readonly Lineage[], device: string): Lineage {
  const changes = new Map<string, number>();
  for (const [other, count] of parents.flatMap((parent) => Object.entries(parent)))
    changes.set(other, Math.max(count, changes.get(other) ?? 0));
  return Object.fromEntries(changes.set(device, (changes.get(device) ?? 0) + 1));
}
