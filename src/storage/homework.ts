import * as z from 'zod/mini';
import { type Assignment, assignmentSchema } from '../formats/class/assignment.ts';
import { readVersioned } from '../formats/versioned.ts';
import type { Database } from './database.ts';
import { playerKey, type Reader } from './tables.ts';

/** No teacher can close an assignment that came with no server, so it leaves the title by itself. */
export const LAPSES_AFTER_DAYS = 14;
const LAPSE_MS = LAPSES_AFTER_DAYS * 86_400_000;

/** Stands for a player in the keys of what was sent to the whole class. No player's id can be this. */
const EVERYONE = '*';

const homeworkSchema = z.object({
  assignment: assignmentSchema,
  /** Milliseconds since 1970. */
  received: z.number(),
  putAway: z.boolean(),
});
const rowFormat = { version: 1, schema: homeworkSchema };

/** An assignment that reached this device as a link, a code or a file. */
export type Homework = z.infer<typeof homeworkSchema>;

async function rowsOf(tables: Reader, owner: string): Promise<Homework[]> {
  return (await tables.list('homework', playerKey(owner))).flatMap(([, stored]) => {
    const row = readVersioned(rowFormat, stored);
    return row.ok ? [row.value] : [];
  });
}

/** A player's own row comes before the one for everyone, unless that has been received again since. */
async function current(tables: Reader, player: string | null, now: number): Promise<Homework[]> {
  const rows = [
    ...(player === null ? [] : await rowsOf(tables, player)),
    ...(await rowsOf(tables, EVERYONE)),
  ];
  const newestFirst = rows.sort((a, b) => b.received - a.received);
  return (
    newestFirst
      .filter((row) => row === newestFirst.find(({ assignment }) => assignment.id === row.assignment.id))
      // A clock that has been set far back must not keep it for ever.
      .filter(({ received, putAway }) => !putAway && Math.abs(now - received) < LAPSE_MS)
  );
}

/** What a player has been set, the newest first. Null is whoever is made next on this device. */
export function listHomework(database: Database, player: string | null, now: number): Promise<Homework[]> {
  return database.read((tables) => current(tables, player, now));
}

/**
 * Gives an assignment to a player, or with null to every player, present or to come. One that is still there
 * stays as it is. `opener` is whoever is at the device, who gets it back if she had put it away.
 */
export function receiveHomework(
  database: Database,
  assignment: Assignment,
  { player, opener, now }: { player: string | null; opener: string | null; now: number },
): Promise<void> {
  return database.write(async (tables) => {
    for (const owner of [player, player ?? opener]) {
      if ((await current(tables, owner, now)).some((row) => row.assignment.id === assignment.id)) continue;
      const row = { version: rowFormat.version, assignment, received: now, putAway: false };
      await tables.put('homework', playerKey(owner ?? EVERYONE, assignment.id), row);
    }
  });
}

/** Takes it off one player's title. Her answers stay. */
export function putAwayHomework(database: Database, player: string, homework: Homework): Promise<void> {
  const row = { version: rowFormat.version, ...homework, putAway: true };
  return database.write((tables) => tables.put('homework', playerKey(player, homework.assignment.id), row));
}
