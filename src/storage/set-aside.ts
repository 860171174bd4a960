import { SLOTS, type SetAside, type Slots } from '../formats/player-file.ts';
import { randomId } from './ids.ts';
import { isSameData } from './same-data.ts';
import { playerKey, type Tables } from './tables.ts';

/** Keeps data that is about to be replaced, once however often it is offered. */
export async function setAside(tables: Tables, player: string, entry: SetAside): Promise<void> {
  if (entry.data === null || entry.data === undefined) return;
  const kept = await tables.list('setAside', playerKey(player));
  if (kept.some(([, other]) => isSameData(other, entry))) return;
  await tables.put('setAside', playerKey(player, randomId()), entry);
}

export async function setSlotsAside(
  tables: Tables,
  player: string,
  game: string,
  slots: Slots,
): Promise<void> {
  for (const slot of SLOTS) await setAside(tables, player, { from: `${game}/${slot}`, data: slots[slot] });
}
