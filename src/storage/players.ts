import * as z from 'zod/mini';
import { playerSchema, type Player } from '../formats/player.ts';
import { readVersioned, type Result, type Unreadable } from '../formats/versioned.ts';
import { randomId } from './ids.ts';
import { readSettings } from './settings.ts';
import { playerKey, type Reader, type Tables } from './tables.ts';

/** `place` keeps the list in the order in which players joined, whatever the clock said. */
const rowSchema = z.object({ place: z.int(), player: playerSchema });
const rowFormat = { version: 1, schema: rowSchema };
type PlayerRow = z.infer<typeof rowSchema>;

export interface PlayerList {
  players: Player[];
  /** Players whose own row cannot be read. All their data stays until they are removed or imported. */
  unreadable: { id: string; problem: Unreadable }[];
}

export type NewPlayer = Pick<Player, 'name' | 'look'>;
export type PlayerChanges = Partial<Omit<Player, 'id'>>;
export type PlayerError = 'removed' | Unreadable;

export async function hasPlayer(tables: Reader, id: string): Promise<boolean> {
  return (await tables.get('players', playerKey(id))) !== undefined;
}

export async function readPlayer(tables: Reader, id: string): Promise<Result<PlayerRow, PlayerError>> {
  const stored = await tables.get('players', playerKey(id));
  return stored === undefined ? { ok: false, error: 'removed' } : readVersioned(rowFormat, stored);
}

async function readRows(tables: Reader): Promise<{ rows: PlayerRow[] } & Pick<PlayerList, 'unreadable'>> {
  const rows: PlayerRow[] = [];
  const unreadable: PlayerList['unreadable'] = [];
  for (const [key, stored] of await tables.list('players', '')) {
    const row = readVersioned(rowFormat, stored);
    if (row.ok) rows.push(row.value);
    else unreadable.push({ id: key.slice(0, -1), problem: row.error });
  }
  return { rows: rows.sort((a, b) => a.place - b.place), unreadable };
}

function putRow(tables: Tables, row: PlayerRow): Promise<void> {
  return tables.put('players', playerKey(row.player.id), { version: rowFormat.version, ...row });
}

export async function listPlayers(tables: Reader): Promise<PlayerList> {
  const { rows, unreadable } = await readRows(tables);
  return { players: rows.map((row) => row.player), unreadable };
}

export async function addPlayer(tables: Tables, player: Player): Promise<void> {
  const { rows } = await readRows(tables);
  await putRow(tables, { place: Math.max(0, ...rows.map((row) => row.place)) + 1, player });
}

export async function createPlayer(tables: Tables, details: NewPlayer): Promise<Result<Player, 'invalid'>> {
  const { preferences } = await readSettings(tables);
  const player = playerSchema.safeParse({ ...details, id: randomId(), preferences });
  if (!player.success) return { ok: false, error: 'invalid' };
  await addPlayer(tables, player.data);
  return { ok: true, value: player.data };
}

export async function updatePlayer(
  tables: Tables,
  id: string,
  changes: PlayerChanges,
): Promise<Result<Player, 'invalid' | PlayerError>> {
  const row = await readPlayer(tables, id);
  if (!row.ok) return row;
  const player = playerSchema.safeParse({ ...row.value.player, ...changes, id });
  if (!player.success) return { ok: false, error: 'invalid' };
  await putRow(tables, { ...row.value, player: player.data });
  return { ok: true, value: player.data };
}
