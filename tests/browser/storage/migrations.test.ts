import { expect } from 'chai';
import { openDB } from 'idb';
import { MIGRATIONS } from '../../../src/storage/migrations.ts';
import { cleanUp, exported, fixture, inRoom, newDevice, playing, RIGHT, roomOf } from './device.ts';

afterEach(cleanUp);

async function shoutNames(database, transaction) {
  database.createObjectStore('trophies');
  for await (const cursor of transaction.objectStore('players')) {
    const { player } = cursor.value;
    await cursor.update({ ...cursor.value, player: { ...player, name: player.name.toUpperCase() } });
  }
}

describe('a stored database', () => {
  for (let version = 1; version <= MIGRATIONS.length; version++) {
    it(`of version ${version} opens with everything in it`, async () => {
      const { tables } = await fixture(`databases/v${version}.json`);
      const device = newDevice();
      const upgrade = (database) => {
        for (const [table, rows] of Object.entries(tables)) {
          const store = database.createObjectStore(table);
          for (const [key, value] of Object.entries(rows)) store.put(value, key);
        }
      };
      (await openDB(device.name, version, { upgrade })).close();

      const store = device.tab();
      const { lastPlayer: id, quality, controls } = await store.settings();
      expect([quality, controls.deadZone]).to.eql(['low', 0.4]);
      expect((await store.players()).players.map(({ name }) => name)).to.eql(['Zoë 李明']);
      expect(await roomOf(store, id)).to.equal('3,1');
      expect((await exported(store, id)).setAside).to.have.length(1);
      expect((await store.recordAnswer(id, RIGHT)).sequence).to.equal(5);
      expect(await store.answers(id)).to.have.length(5);
      expect((await store.summary(id)).totals).to.eql({ answers: 4, right: 3 });
    });
  }
});

describe('a migration', () => {
  it("runs once, keeps the saves, and closes an older tab's connection", async () => {
    const { device, store: old, id, saves } = await playing();
    const migrations = [...MIGRATIONS, shoutNames];
    const store = device.tab({ migrations });
    expect((await store.players()).players[0].name).to.equal('MIRA');
    expect(await roomOf(store, id)).to.equal('1,1');
    expect([old.status(), store.status()]).to.eql(['outdated', 'ok']);

    const before = await device.dump();
    expect(await saves.autosave(inRoom('2,1'))).to.equal('unsaved');
    expect(await roomOf(old, id)).to.equal('2,1');
    expect((await old.exportPlayer(id)).value.whole).to.equal(false);
    expect(await old.removePlayer(id)).to.eql({ ok: false, error: 'outdated' });
    expect(await roomOf(device.tab({ migrations }), id)).to.equal('1,1');
    expect(await device.dump()).to.eql(before);
  });

  for (const [how, fail] of [
    ['throws', () => JSON.parse('{')],
    ['has a request refused', (_database, transaction) => transaction.objectStore('device').add({}, 'clock')],
  ]) {
    it(`that ${how} undoes the steps before it too, and is not tried again in that visit`, async () => {
      const { device, store: old, id } = await playing();
      await old.recordAnswer(id, RIGHT);
      const before = await device.dump();
      let tries = 0;
      const store = device.tab({ migrations: [...MIGRATIONS, shoutNames, () => void tries++, fail] });
      expect((await store.players()).players).to.eql([]);
      await store.retry();
      expect([store.status(), tries]).to.eql(['blocked', 1]);
      expect(await device.dump()).to.eql(before);
      expect(await roomOf(device.tab(), id)).to.equal('1,1');
    });
  }

  it('waits for a tab that will not close, playing from memory until it does', async () => {
    const { device, store: old, id } = await playing();
    await old.close();
    const stubborn = await openDB(device.name);
    const store = device.tab({ migrations: [...MIGRATIONS, shoutNames], patienceMs: 0 });
    expect((await store.players()).players).to.eql([]);
    expect(store.status()).to.equal('blocked');

    stubborn.close();
    await device.dump();
    await store.retry();
    expect(store.status()).to.equal('ok');
    expect(await roomOf(store, id)).to.equal('1,1');
  });
});
