import * as z from 'zod/mini';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../formats/settings.ts';
import { readVersioned } from '../formats/versioned.ts';
import { randomId } from './ids.ts';
import type { Reader, Tables } from './tables.ts';

const KEY = 'settings';
const rowFormat = { version: 1, schema: z.object({ settings: settingsSchema }) };

/** Settings that cannot be read must not stop the start, so the defaults stand in for them. */
export async function readSettings(tables: Reader): Promise<Settings> {
  const row = readVersioned(rowFormat, await tables.get('device', KEY));
  return row.ok ? row.value.settings : DEFAULT_SETTINGS;
}

/** Changes only the named settings, so that two tabs do not undo each other's. */
export async function updateSettings(tables: Tables, changes: Partial<Settings>): Promise<Settings> {
  const before = await readSettings(tables);
  const settings = settingsSchema.safeParse({ ...before, ...changes });
  if (!settings.success) return before;

  const stored = await tables.get('device', KEY);
  if (stored !== undefined && !readVersioned(rowFormat, stored).ok) {
    await tables.put('device', `${KEY}/${randomId()}`, stored);
  }
  await tables.put('device', KEY, { version: rowFormat.version, settings: settings.data });
  return settings.data;
}
