import * as z from 'zod/mini';
import { heroSchema, type Membership, SYNC } from '../../formats/api/sync.ts';
import type { Player } from '../../formats/player.ts';
import { readPlayer } from '../players.ts';
import type { QuestionPacks } from '../question-packs.ts';
import { isSameData } from '../same-data.ts';
import { playerKey, type Tables } from '../tables.ts';
import type { Link } from './link.ts';

/** `player` is her id on the device that sent her. */
export type Hero = Omit<Player, 'id'> & { player?: string | undefined };

/** The hero as this device last sent or fetched her. Parsing adds newer preferences, which are no change of hers. */
const markSchema = z.object({ version: z.literal(1), hero: heroSchema });
const MARK = 'hero';

export function markHero(tables: Tables, { id, ...hero }: Player): Promise<void> {
  return tables.put('enrollments', playerKey(id, MARK), { version: 1, hero });
}

/** Sends her name, look and preferences if they have changed here, or if the server has lost them. */
export async function sendHero(link: Link, isLost: boolean): Promise<void> {
  const [row, stored] = await link.database.read(
    async (tables) =>
      [
        await readPlayer(tables, link.player),
        await tables.get('enrollments', playerKey(link.player, MARK)),
      ] as const,
  );
  if (!row.ok) return;
  const { name, look, preferences } = row.value.player;
  const hero: Hero = { name, look, preferences };
  if (!isLost && isSameData(markSchema.safeParse(stored).data?.hero, hero)) return;
  const body: Hero = { ...hero, player: link.player };
  if (await link.offer(SYNC.sendHero, { body }))
    await link.write((tables) => markHero(tables, row.value.player));
}

export async function fetchPacks(
  link: Link,
  shelf: QuestionPacks,
  { assignments }: Membership,
): Promise<void> {
  const wanted = new Set(assignments.flatMap(({ work }) => (work.kind === 'pack' && work.pack) || []));
  for (const { id } of await shelf.list()) wanted.delete(id);
  for (const id of wanted) {
    const pack = await link.offer(SYNC.pack, { params: { pack_id: id } });
    if (pack) await shelf.put({ id, title: pack.title, count: pack.questions.length }, JSON.stringify(pack));
  }
}
