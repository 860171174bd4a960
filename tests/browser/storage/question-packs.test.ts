import { expect } from 'chai';
import { openDB } from 'idb';
import { cleanUp, fillDisk, fixture, inRoom, newDevice, playing, replace } from './device.ts';

afterEach(cleanUp);

const { tables } = await fixture('databases/v2.json');
const [{ label }, { json }] = Object.values(tables.questionPacks);

describe('an imported quiz', () => {
  it('opens as version 2 of the database stored it', async () => {
    const device = newDevice();
    const upgrade = (database) => Object.keys(tables).forEach((table) => database.createObjectStore(table));
    (await openDB(device.name, 2, { upgrade })).close();
    for (const [key, row] of Object.entries(tables.questionPacks))
      await device.put('questionPacks', key, row);
    const { questionPacks } = device.tab();
    expect(await questionPacks.list()).to.eql([{ id: label.id, title: 'Pond life', count: 1 }]);
    expect((await questionPacks.get(label.id)).pack.questions[0].prompt).to.equal('Ice floats.');
  });

  it('outlasts the player who added it, and leaves nothing when it is removed', async () => {
    const { device, store, id } = await playing();
    await store.questionPacks.put(label, json);
    await store.questionPacks.put({ ...label, id: `${label.id}0` }, '{');
    await store.removePlayer(id);
    expect(await store.questionPacks.get(`${label.id}0`)).to.equal(null);
    await store.questionPacks.remove(`${label.id}0`);
    expect((await device.dump()).tables.questionPacks).to.eql(tables.questionPacks);
  });

  it('changes nothing when it does not fit, and does not keep saves from fitting', async () => {
    const { device, store, saves } = await playing();
    const before = await device.dump();
    fillDisk('questionPacks');
    expect(await store.questionPacks.put(label, json)).to.eql({ ok: false, error: 'full' });
    expect(await store.questionPacks.list()).to.eql([]);
    expect(await device.dump()).to.eql(before);
    await saves.save(inRoom('2,1'));
    expect(store.status()).to.equal('ok');
  });

  it('is held for the visit on a device with no storage', async () => {
    const device = newDevice();
    replace(window, 'indexedDB', undefined);
    const { questionPacks } = device.tab();
    await questionPacks.put(label, json);
    expect((await questionPacks.get(label.id)).pack.title).to.equal('Pond life');
    await questionPacks.remove(label.id);
    expect(await questionPacks.list()).to.eql([]);
  });
});
