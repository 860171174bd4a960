import { expect } from 'chai';
import { deleteDB } from 'idb';
import { MAX_PLAYER_FILE_BYTES } from '../../../src/formats/player-file.ts';
import {
  asFile,
  cleanUp,
  exported,
  fillDisk,
  fixture,
  importInto,
  inRoom,
  newDevice,
  playing,
  RIGHT,
  roomOf,
  WRONG,
} from './device.ts';

afterEach(cleanUp);

/** One player who has gone on to room 2,2 at home and to 8,8 at school, answering once in each place. */
async function homeAndSchool() {
  const home = await playing();
  await home.store.recordAnswer(home.id, RIGHT);
  const school = newDevice().tab();
  await importInto(school, await exported(home.store, home.id));
  const saves = school.saves(home.id, 'quest');
  await saves.load();
  await saves.save(inRoom('8,8'));
  await school.recordAnswer(home.id, WRONG);
  await home.saves.save(inRoom('2,2'));
  await home.store.recordAnswer(home.id, RIGHT);
  return { ...home, file: await exported(school, home.id) };
}

describe('export and import', () => {
  it("bring back the same player after the site's storage is wiped", async () => {
    const { device, store, id, saves } = await playing();
    await saves.autosave(inRoom('2,1'));
    for (const attempt of [RIGHT, WRONG]) await store.recordAnswer(id, attempt);
    const everything = (tab) =>
      Promise.all([tab.players(), tab.answers(id), tab.summary(id), exported(tab, id)]);
    const before = await everything(store);
    const { text } = (await store.exportPlayer(id)).value;
    await deleteDB(device.name);

    const next = device.tab();
    const preview = (await next.previewImport(new Blob([text]))).value;
    expect(preview).to.deep.include({ known: null, newAnswers: 2, conflicts: [] });
    expect((await next.players()).players).to.eql([]);
    expect((await next.commitImport(preview)).value.name).to.equal('Mira');
    expect(await everything(device.tab())).to.eql(before);
    expect(await roomOf(next, id)).to.equal('2,1');
    await next.recordAnswer(id, RIGHT);
    expect(await next.answers(id)).to.have.length(3);
  });

  it('carry what was set aside, and the saves of a game that this release lacks', async () => {
    const file = await fixture('players/v1.json');
    file.saves.chess = { save: { version: 4 }, resume: null };
    const store = newDevice().tab();
    await importInto(store, file);
    expect(await exported(store, file.player.id)).to.deep.include({
      saves: file.saves,
      setAside: file.setAside,
    });
  });

  for (const [keep, kept, other] of [
    ['device', '2,2', '8,8'],
    ['file', '8,8', '2,2'],
  ]) {
    it(`join the answers, keep the ${keep}'s save when told to, and change nothing the second time`, async () => {
      const { device, store, id, file } = await homeAndSchool();
      const preview = (await store.previewImport(asFile(file))).value;
      expect(preview.known.id).to.equal(id);
      expect(preview.newAnswers).to.equal(1);
      expect(preview.conflicts).to.eql([{ game: 'quest', device: inRoom('2,2'), file: inRoom('8,8') }]);

      await store.commitImport(preview, { quest: keep });
      expect(await roomOf(store, id)).to.equal(kept);
      expect((await store.summary(id)).totals).to.eql({ answers: 3, right: 2 });
      expect((await exported(store, id)).setAside).to.eql([{ from: 'quest/save', data: inRoom(other) }]);

      const before = await device.dump();
      await importInto(store, file, keep);
      expect(await device.dump()).to.eql(before);
    });
  }

  it('ask nothing when the saves are the same', async () => {
    const { store, id } = await playing();
    const preview = (await store.previewImport(asFile(await exported(store, id)))).value;
    expect(preview).to.deep.include({ newAnswers: 0, conflicts: [] });
  });

  it('make a tab that was playing the replaced save stale', async () => {
    const { device, saves, file } = await homeAndSchool();
    await importInto(device.tab(), file, 'file');
    expect(await saves.autosave(inRoom('2,3'))).to.equal('conflict');
  });

  it('never replace a good save with a damaged one', async () => {
    const { store, id, file } = await homeAndSchool();
    await importInto(store, { ...file, saves: { quest: { save: 'noise', resume: null } } }, 'file');
    expect(await roomOf(store, id)).to.equal('2,2');
  });

  it('mend a damaged player, save and answer from a backup, keeping what was there', async () => {
    const { device, store, id } = await playing();
    const answer = await store.recordAnswer(id, RIGHT);
    const backup = await exported(store, id);
    await device.put('players', `${id}/`, 'player noise');
    await device.put('saves', `${id}/quest`, 'save noise');
    await device.put('answers', `${id}/${answer.id}`, 'answer noise');
    await importInto(store, backup);
    const mended = await exported(store, id);
    expect({ ...mended, setAside: [] }).to.eql(backup);
    expect(mended.setAside.map(({ data }) => data)).to.have.members([
      'player noise',
      'save noise',
      'answer noise',
    ]);
  });

  it('store none of a file if the last part of it does not fit', async () => {
    const { device, store, id, file } = await homeAndSchool();
    const before = await device.dump();
    fillDisk('answers');
    expect(await importInto(store, file, 'file')).to.eql({ ok: false, error: 'full' });
    expect(await device.dump()).to.eql(before);
    expect(await roomOf(store, id)).to.equal('2,2');
  });

  it('say why a file is refused', async () => {
    const { device, store, id } = await playing();
    const file = await exported(store, id);
    const errorOf = async (blob) => (await store.previewImport(blob)).error;
    expect(await errorOf(new Blob(['first,last']))).to.equal('not-ours');
    expect(await errorOf(asFile(file).slice(0, 100))).to.equal('damaged');
    expect(await errorOf(asFile({ ...file, version: 999 }))).to.equal('newer');
    expect(await errorOf({ size: MAX_PLAYER_FILE_BYTES + 1 })).to.equal('too-big');
    await device.put('players', `${id}/`, { version: 999 });
    expect(await errorOf(asFile(file))).to.equal('newer');
  });
});
