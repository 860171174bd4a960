import { slotsSchema } from '../formats/player-file.ts';
import { isSameData } from './same-data.ts';
import { setSlotsAside } from './set-aside.ts';
import {
  PLAYER_TABLES,
  playerKey,
  TABLES,
  type Memory,
  type Reader,
  type Row,
  type Tables,
} from './tables.ts';

/** A row that could not be stored, and what was stored under its key at the time. */
export interface HeldRow {
  value: unknown;
  base: unknown;
}

/** Tables that keep their writes in `held`, and show them in front of what `below` has. */
export function heldTables(held: Memory<HeldRow>, below: Reader): Tables {
  return {
    durable: false,
    async get(table, key) {
      const row = held.table(table).get(key);
      return row ? row.value : below.get(table, key);
    },
    async list(table, prefix) {
      const rows = held.list(table, prefix).map(([key, { value }]): Row => [key, value]);
      return [...new Map([...(await below.list(table, prefix)), ...rows])];
    },
    async keys(table, prefix) {
      return [...new Set([...(await below.keys(table, prefix)), ...held.keys(table, prefix)])];
    },
    async put(table, key, value) {
      const earlier = held.table(table).get(key);
      held.table(table).set(key, { value, base: earlier ? earlier.base : await below.get(table, key) });
    },
  };
}

/** Stores the held rows. Where another tab has written meanwhile, its row stays. */
export async function storeHeld(held: Memory<HeldRow>, tables: Tables): Promise<void> {
  for (const table of TABLES) {
    for (const [key, { value, base }] of held.table(table)) {
      const [player = '', game = ''] = key.split('/');
      // Homework under `*` is for everyone on the device.
      const isOwned = table !== 'players' && player !== '*' && PLAYER_TABLES.some((owned) => owned === table);
      if (isOwned && (await tables.get('players', playerKey(player))) === undefined) continue;

      // The other tab may have added answers too, so the summary is folded again.
      if (table === 'summaries') await tables.put(table, key, null);
      else if (isSameData(await tables.get(table, key), base)) await tables.put(table, key, value);
      else if (table === 'saves') await setSlotsAside(tables, player, game, slotsSchema.parse(value));
    }
  }
}
