import { deleteDB, openDB } from 'idb';
import { randomId } from '../../../src/storage/ids.ts';
import { openStore } from '../../../src/storage/store.ts';

export const fixture = async (path) => (await fetch(`/tests/fixtures/${path}`)).json();

const SAVE = await fixture('saves/quest-v2.json');
export const inRoom = (room) => ({ ...SAVE, progress: { ...SAVE.progress, room } });

export const LOOK = { skin: 'tan', hair: 'curls', hairColor: 'black', outfit: 'red' };
export { RIGHT, WRONG } from '../../unit/learning/attempts.ts';

const cleanUps = [];

export async function cleanUp() {
  while (cleanUps.length > 0) await cleanUps.pop()();
}

/** A device has a database and a clock of its own. Each of its tabs is a store with its own connection. */
export function newDevice(time = Date.UTC(2026)) {
  const name = `test-${randomId()}`;
  cleanUps.push(() => deleteDB(name));

  async function withDatabase(work) {
    const database = await openDB(name);
    try {
      return await work(database);
    } finally {
      database.close();
    }
  }

  const device = {
    name,
    time,
    tab(options = {}) {
      const store = openStore({ name, now: () => device.time, ...options });
      cleanUps.push(store.close);
      return store;
    },
    put: (table, key, value) => withDatabase((database) => database.put(table, value, key)),
    /** Everything that is really stored, in the shape of the database fixtures. */
    dump: () =>
      withDatabase(async (database) => {
        const tables = {};
        for (const table of database.objectStoreNames) {
          const values = await database.getAll(table);
          tables[table] = Object.fromEntries(
            (await database.getAllKeys(table)).map((key, at) => [key, values[at]]),
          );
        }
        return { version: database.version, tables };
      }),
  };
  return device;
}

export async function join(store, name = 'Mira') {
  const { id } = (await store.createPlayer({ name, look: LOOK })).value;
  return { id, saves: store.saves(id, 'quest') };
}

/** A device with one tab, whose player has saved in room 1,1. */
export async function playing(time = undefined) {
  const device = newDevice(time);
  const store = device.tab();
  const { id, saves } = await join(store);
  await saves.save(inRoom('1,1'));
  return { device, store, id, saves };
}

/** The room to which Continue leads, or why there is none. */
export async function roomOf(store, id) {
  const loaded = await store.saves(id, 'quest').load();
  return loaded.checkpoint?.progress.room ?? loaded.kind;
}

export const exported = async (store, id) => JSON.parse((await store.exportPlayer(id)).value.text);
export const asFile = (data) => new Blob([JSON.stringify(data)]);

export async function importInto(store, data, keep = undefined) {
  return store.commitImport((await store.previewImport(asFile(data))).value, { quest: keep });
}

/** Replaces a property until the returned function is called, or the test ends. */
export function replace(owner, property, value) {
  const original = Object.getOwnPropertyDescriptor(owner, property);
  Object.defineProperty(owner, property, { value, configurable: true, writable: true });
  const restore = () =>
    original ? Object.defineProperty(owner, property, original) : Reflect.deleteProperty(owner, property);
  cleanUps.push(restore);
  return restore;
}

/** Makes writes fail as they do on a full disk: all of them, or those to one table. */
export function fillDisk(table = undefined) {
  const { put } = IDBObjectStore.prototype;
  return replace(IDBObjectStore.prototype, 'put', function (...row) {
    if (table && this.name !== table) return put.apply(this, row);
    throw new DOMException('No room', 'QuotaExceededError');
  });
}
