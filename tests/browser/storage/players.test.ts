import { expect } from 'chai';
import { DEFAULT_PREFERENCES } from '../../../src/formats/player.ts';
import { DEFAULT_SETTINGS } from '../../../src/formats/settings.ts';
import { askToPersist } from '../../../src/storage/persist.ts';
import { cleanUp, inRoom, join, LOOK, newDevice, playing, replace, RIGHT, roomOf, WRONG } from './device.ts';

afterEach(cleanUp);

const names = async (store) => (await store.players()).players.map((player) => player.name);

describe('players', () => {
  it('are listed in the order of joining, and keep their changes', async () => {
    const device = newDevice();
    const store = device.tab();
    const { id } = await join(store, ' Zoë ');
    for (const name of ['李明', '<b>Al</b>', 'Zoë', '=1+1']) await join(store, name);
    await store.updatePlayer(id, { name: 'Zoe' });
    expect(await names(device.tab())).to.eql(['Zoe', '李明', '<b>Al</b>', 'Zoë', '=1+1']);
  });

  it('cannot be given a name that would not load again', async () => {
    const { store, id } = await playing();
    expect(await store.createPlayer({ name: ' ', look: LOOK })).to.eql({ ok: false, error: 'invalid' });
    expect(await store.updatePlayer(id, { name: 'a'.repeat(17) })).to.eql({ ok: false, error: 'invalid' });
    expect(await names(store)).to.eql(['Mira']);
  });

  it("start with the device's preferences", async () => {
    const store = newDevice().tab();
    const preferences = { ...DEFAULT_PREFERENCES, textSize: 200 };
    await store.updateSettings({ preferences });
    expect((await store.createPlayer({ name: 'Mira', look: LOOK })).value.preferences).to.eql(preferences);
  });

  it('who share a device each have only their own progress', async () => {
    const { store, id } = await playing();
    const sam = await join(store, 'Sam');
    expect(await roomOf(store, sam.id)).to.equal('empty');
    await sam.saves.autosave(inRoom('5,5'));
    await store.recordAnswer(id, RIGHT);
    await store.recordAnswer(sam.id, WRONG);
    expect([await roomOf(store, id), await roomOf(store, sam.id)]).to.eql(['1,1', '5,5']);
    expect((await store.summary(id)).totals).to.eql({ answers: 1, right: 1 });
    expect((await store.summary(sam.id)).totals).to.eql({ answers: 1, right: 0 });
  });

  it('leave no trace when removed, even with a second tab still playing', async () => {
    const { device, store, id, saves } = await playing();
    const sam = await join(store, 'Sam');
    await sam.saves.save(inRoom('5,5'));
    await store.updateSettings({ lastPlayer: id });
    await store.recordAnswer(id, RIGHT);
    await device.put('setAside', `${id}/old`, { from: 'quest/save', data: 1 });

    expect((await device.tab().removePlayer(id)).ok).to.equal(true);
    expect(await saves.autosave(inRoom('2,2'))).to.equal('removed');
    expect(await store.recordAnswer(id, RIGHT)).to.equal(null);
    expect((await store.summary(id)).totals.answers).to.equal(0);
    expect(await store.updatePlayer(id, { name: 'Back' })).to.eql({ ok: false, error: 'removed' });
    expect(JSON.stringify(await device.dump())).not.to.contain(id);
    expect(await roomOf(store, sam.id)).to.equal('5,5');
  });

  it('are not hidden by rows that cannot be read', async () => {
    const { device, store } = await playing();
    await device.put('players', 'broken/', 'noise');
    await device.put('players', 'later/', { version: 999 });
    expect(await names(store)).to.eql(['Mira']);
    expect((await store.players()).unreadable).to.eql([
      { id: 'broken', problem: 'damaged' },
      { id: 'later', problem: 'newer' },
    ]);
    expect(await store.updatePlayer('later', { name: 'Al' })).to.eql({ ok: false, error: 'newer' });
    await store.removePlayer('broken');
    expect((await store.players()).unreadable).to.have.length(1);
  });
});

describe('settings', () => {
  it('keep the changes of two tabs, and refuse a bad one', async () => {
    const device = newDevice();
    await Promise.all([
      device.tab().updateSettings({ quality: 'low' }),
      device.tab().updateSettings({ lastPlayer: 'a' }),
    ]);
    await device.tab().updateSettings({ quality: 'ultra' });
    expect(await device.tab().settings()).to.eql({ ...DEFAULT_SETTINGS, quality: 'low', lastPlayer: 'a' });
  });

  it('that cannot be read give way to the defaults, and are kept', async () => {
    const { device, store } = await playing();
    const damaged = { version: 1, settings: { quality: 3 } };
    await device.put('device', 'settings', damaged);
    expect(await store.settings()).to.eql(DEFAULT_SETTINGS);
    await store.updateSettings({ quality: 'low' });
    expect((await store.settings()).quality).to.equal('low');
    expect(Object.values((await device.dump()).tables.device)).to.deep.include(damaged);
  });
});

describe('asking to persist', () => {
  it("gives the browser's answer, or no where it cannot be asked", async () => {
    replace(navigator, 'storage', { persist: async () => true });
    expect(await askToPersist()).to.equal(true);
    replace(navigator, 'storage', { persist: async () => false });
    expect(await askToPersist()).to.equal(false);
    replace(navigator, 'storage', undefined);
    expect(await askToPersist()).to.equal(false);
  });
});
