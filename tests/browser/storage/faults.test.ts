import { expect } from 'chai';
import { openDB } from 'idb';
import { DEFAULT_SETTINGS } from '../../../src/formats/settings.ts';
import {
  cleanUp,
  exported,
  fillDisk,
  importInto,
  inRoom,
  join,
  newDevice,
  playing,
  replace,
  RIGHT,
  roomOf,
  WRONG,
} from './device.ts';

afterEach(cleanUp);

describe('full storage', () => {
  it('lets play go on, leaves the last good save intact, and catches up when there is room', async () => {
    const { device, store, id, saves } = await playing();
    await store.recordAnswer(id, RIGHT);
    await store.summary(id);
    const statuses = [];
    store.onStatus((status) => statuses.push(status));
    const before = await device.dump();

    const makeRoom = fillDisk();
    expect(await saves.save(inRoom('2,1'))).to.equal('unsaved');
    expect(await saves.autosave(inRoom('3,1'))).to.equal('unsaved');
    await store.recordAnswer(id, WRONG);
    await store.recordAnswer(id, RIGHT);
    expect(await roomOf(store, id)).to.equal('3,1');
    expect((await store.summary(id)).totals).to.eql({ answers: 3, right: 2 });
    const backup = await exported(store, id);
    expect(backup.answers).to.have.length(3);
    expect(await device.dump()).to.eql(before);
    expect(statuses).to.eql(['full']);

    makeRoom();
    await store.recordAnswer(id, WRONG);
    expect(statuses).to.eql(['full', 'ok']);
    const next = device.tab();
    expect(await roomOf(next, id)).to.equal('3,1');
    await importInto(next, backup);
    expect((await next.summary(id)).skills.times.recent).to.eql(['right', 'wrong', 'right', 'wrong']);
    expect(await saves.save(inRoom('4,1'))).to.equal('saved');
  });

  it('is noticed when only the commit fails', async () => {
    const { device, store, id, saves } = await playing();
    const { put } = IDBObjectStore.prototype;
    const restore = replace(IDBObjectStore.prototype, 'put', function (...row) {
      const request = put.apply(this, row);
      this.count().onsuccess = () => {
        replace(this.transaction, 'error', new DOMException('No room', 'QuotaExceededError'));
        this.transaction.abort();
      };
      return request;
    });
    expect(await saves.save(inRoom('2,1'))).to.equal('unsaved');
    expect(store.status()).to.equal('full');
    expect(await roomOf(device.tab(), id)).to.equal('1,1');
    restore();
    await store.retry();
    expect(await roomOf(device.tab(), id)).to.equal('2,1');
  });

  it('does not overwrite what another tab saved meanwhile, and loses nothing', async () => {
    const { device, store, id, saves } = await playing();
    const makeRoom = fillDisk();
    await saves.save(inRoom('2,1'));
    await store.recordAnswer(id, RIGHT);
    await store.summary(id);
    makeRoom();

    const other = device.tab();
    const otherSaves = other.saves(id, 'quest');
    await otherSaves.load();
    await otherSaves.save(inRoom('7,7'));
    await other.recordAnswer(id, WRONG);

    expect(await saves.autosave(inRoom('3,1'))).to.equal('conflict');
    expect(await roomOf(other, id)).to.equal('7,7');
    expect((await other.summary(id)).totals).to.eql({ answers: 2, right: 1 });
    expect((await exported(other, id)).setAside).to.eql([{ from: 'quest/save', data: inRoom('2,1') }]);
  });

  it('still lets a player be removed, held rows and all', async () => {
    const { device, store, id } = await playing();
    const makeRoom = fillDisk();
    await store.recordAnswer(id, RIGHT);
    expect((await store.removePlayer(id)).ok).to.equal(true);
    expect(JSON.stringify(await device.dump())).not.to.contain(id);
    makeRoom();
    await store.retry();
    expect(JSON.stringify(await device.dump())).not.to.contain(id);
  });

  it('does not bring back a player whom another tab removed', async () => {
    const { device, store, id, saves } = await playing();
    const makeRoom = fillDisk();
    await Promise.all([
      store.updatePlayer(id, { name: 'Mia' }),
      store.recordAnswer(id, RIGHT),
      saves.save(inRoom('2,1')),
    ]);
    makeRoom();
    await device.tab().removePlayer(id);
    await store.retry();
    expect(JSON.stringify(await device.dump())).not.to.contain(id);
  });
});

const refuse = () => {
  throw new DOMException('Not allowed', 'SecurityError');
};
const neverAnswer = () =>
  Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value: () => undefined } });

describe('play goes on from memory', () => {
  for (const [situation, status, arrange] of [
    ['there is no IndexedDB', 'blocked', () => replace(window, 'indexedDB', undefined)],
    ['opening throws', 'blocked', () => replace(indexedDB, 'open', refuse)],
    ['opening never answers', 'blocked', () => replace(indexedDB, 'open', neverAnswer)],
    ['the database is from a later release', 'newer', async ({ name }) => (await openDB(name, 999)).close()],
  ]) {
    it(`when ${situation}`, async () => {
      const device = newDevice();
      await arrange(device);
      const store = device.tab(situation.includes('never') ? { patienceMs: 0 } : {});
      expect(await store.settings()).to.eql(DEFAULT_SETTINGS);
      expect(store.status()).to.equal(status);

      const { id, saves } = await join(store);
      expect(await saves.save(inRoom('2,1'))).to.equal('unsaved');
      await store.recordAnswer(id, RIGHT);
      expect(await roomOf(store, id)).to.equal('2,1');
      expect((await store.summary(id)).totals.answers).to.equal(1);
      expect((await store.exportPlayer(id)).value.whole).to.equal(true);

      const file = await exported(store, id);
      await store.removePlayer(id);
      expect((await store.players()).players).to.eql([]);
      await importInto(store, file);
      expect(await roomOf(store, id)).to.equal('2,1');
      expect(await store.answers(id)).to.have.length(1);
      expect(store.status()).to.equal(status);
    });
  }
});

describe('storage that comes back', () => {
  it('gets the players made without it, and keeps its own players and settings', async () => {
    const { device, store: earlier } = await playing();
    await earlier.updateSettings({ quality: 'low' });
    const unblock = replace(indexedDB, 'open', refuse);
    const store = device.tab();
    const sam = await join(store, 'Sam');
    await store.updateSettings({ lastPlayer: sam.id });
    await sam.saves.save(inRoom('5,5'));
    unblock();
    await store.retry();
    expect(store.status()).to.equal('ok');
    expect((await earlier.players()).players.map(({ name }) => name)).to.have.members(['Mira', 'Sam']);
    expect(await roomOf(earlier, sam.id)).to.equal('5,5');
    expect((await earlier.settings()).quality).to.equal('low');
  });

  it('is opened again after the browser drops the connection', async () => {
    const { device, store, id, saves } = await playing();
    const { transaction } = IDBDatabase.prototype;
    const restore = replace(IDBDatabase.prototype, 'transaction', function (...details) {
      restore();
      this.close();
      return transaction.apply(this, details);
    });
    expect(await saves.save(inRoom('2,1'))).to.equal('saved');
    expect(await roomOf(device.tab(), id)).to.equal('2,1');
    expect(store.status()).to.equal('ok');
  });
});
