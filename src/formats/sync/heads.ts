import * as z from 'zod/mini';
import type { Answer } from '../answer.ts';
import { count } from '../counts.ts';
import { idSchema } from '../player.ts';

/**
 * What one side holds of a player's log: by device, the highest sequence number and the number of answers.
 * A device numbers all of its players' answers in one series, so only the count can show a gap.
 */
export const headsSchema = z.record(idSchema, z.object({ highest: count, count }));
export type Heads = z.infer<typeof headsSchema>;

type Numbered = Pick<Answer, 'device' | 'sequence'>;

export function headsOf(log: readonly Numbered[]): Heads {
  const heads = new Map<string, Heads[string]>();
  for (const { device, sequence } of log) {
    const { highest, count } = heads.get(device) ?? { highest: 0, count: 0 };
    heads.set(device, { highest: Math.max(highest, sequence), count: count + 1 });
  }
  return Object.fromEntries(heads);
}

/** The answers that the other side may lack, in rising order. Where it has a gap, that is all of the device's. */
export function lackedBy<Entry extends Numbered>(theirs: Heads, log: readonly Entry[]): Entry[] {
  const known = new Map(Object.entries(theirs));
  const isBeyond = ({ device, sequence }: Numbered): boolean => sequence > (known.get(device)?.highest ?? -1);
  const shared = new Map(Object.entries(headsOf(log.filter((entry) => !isBeyond(entry)))));
  const hasGap = ({ device }: Numbered): boolean =>
    (shared.get(device)?.count ?? 0) > (known.get(device)?.count ?? 0);
  return log.filter((entry) => isBeyond(entry) || hasGap(entry)).sort((a, b) => a.sequence - b.sequence);
}
