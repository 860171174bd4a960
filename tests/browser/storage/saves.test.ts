import { expect } from 'chai';
import { cleanUp, exported, inRoom, playing, RIGHT, roomOf, WRONG } from './device.ts';

afterEach(cleanUp);

describe('saves', () => {
  it('continue in the room, with every answer, after a tab is killed mid-battle', async () => {
    const { device, store, id, saves } = await playing();
    await Promise.all([
      saves.autosave(inRoom('2,1')),
      store.recordAnswer(id, RIGHT),
      store.recordAnswer(id, WRONG),
    ]);
    // The first tab gets no chance to close or flush anything.
    const next = device.tab();
    const loaded = await next.saves(id, 'quest').load();
    expect(loaded).to.eql({ kind: 'found', slot: 'resume', checkpoint: inRoom('2,1'), skipped: null });
    expect((await next.answers(id)).map((answer) => answer.response)).to.eql(['56', '54']);
  });

  it('return to the last save on quit without save, and keep the answers', async () => {
    const { store, id, saves } = await playing();
    await saves.autosave(inRoom('2,1'));
    await store.recordAnswer(id, RIGHT);
    expect(await saves.discardResume()).to.equal('saved');
    expect(await roomOf(store, id)).to.equal('1,1');
    expect(await store.answers(id)).to.have.length(1);
  });

  it('are written in the order of the calls, as they were at the call', async () => {
    const { saves } = await playing();
    const last = inRoom('4,1');
    const writes = [saves.autosave(inRoom('2,1')), saves.autosave(inRoom('3,1')), saves.save(last)];
    last.progress.room = '9,9';
    expect(await saves.load()).to.deep.include({ slot: 'save', checkpoint: inRoom('4,1') });
    expect(await Promise.all(writes)).to.eql(['saved', 'saved', 'saved']);
  });

  it('refuse a checkpoint that would not load again', async () => {
    const { store, id, saves } = await playing();
    expect(await saves.save({ ...inRoom('2,1'), hero: null })).to.equal('invalid');
    expect(await roomOf(store, id)).to.equal('1,1');
  });
});

describe('one player in two tabs', () => {
  it('lets the stale tab write nothing until it takes over', async () => {
    const { device, store, id, saves } = await playing();
    const other = device.tab().saves(id, 'quest');
    await other.load();
    expect(await saves.autosave(inRoom('2,1'))).to.equal('saved');

    const before = await device.dump();
    const stale = [other.autosave(inRoom('7,7')), other.save(inRoom('7,7')), other.discardResume()];
    expect(await Promise.all(stale)).to.eql(['conflict', 'conflict', 'conflict']);
    expect(await device.dump()).to.eql(before);

    await other.takeOver();
    expect(await other.autosave(inRoom('7,7'))).to.equal('saved');
    expect(await saves.autosave(inRoom('3,1'))).to.equal('conflict');
    expect(await roomOf(store, id)).to.equal('7,7');

    await saves.load();
    expect(await saves.autosave(inRoom('7,8'))).to.equal('saved');
  });

  it('lets one of two writes at the same moment through', async () => {
    const { device, id, saves } = await playing();
    const other = device.tab().saves(id, 'quest');
    await other.load();
    const outcomes = await Promise.all([saves.save(inRoom('2,1')), other.save(inRoom('7,7'))]);
    expect(outcomes).to.have.members(['saved', 'conflict']);
  });

  it('refuses to overwrite a save that was never loaded', async () => {
    const { store, id } = await playing();
    expect(await store.saves(id, 'quest').save(inRoom('7,7'))).to.equal('conflict');
  });
});

for (const [problem, bad] of [
  ['damaged', { ...inRoom('2,1'), hero: 'noise' }],
  ['newer', { version: 999, realm: 'sky' }],
]) {
  describe(`a ${problem} checkpoint`, () => {
    it('is reported and left as it was, then set aside if the child starts again', async () => {
      const { device, store, id, saves } = await playing();
      await device.put('saves', `${id}/quest`, { revision: 'a', save: bad, resume: null });
      const before = await device.dump();
      expect(await saves.load()).to.eql({ kind: problem });
      expect(await device.dump()).to.eql(before);
      await saves.discardResume();
      expect(await saves.load()).to.eql({ kind: problem });

      expect(await saves.autosave(inRoom('0,0'))).to.equal('saved');
      await saves.save(inRoom('0,1'));
      expect(await roomOf(store, id)).to.equal('0,1');
      expect((await exported(store, id)).setAside).to.eql([{ from: 'quest/save', data: bad }]);
    });

    it('in the resume point does not hide the good save', async () => {
      const { device, store, id, saves } = await playing();
      await device.put('saves', `${id}/quest`, { revision: 'a', save: inRoom('1,1'), resume: bad });
      expect(await saves.load()).to.eql({
        kind: 'found',
        slot: 'save',
        checkpoint: inRoom('1,1'),
        skipped: problem,
      });
      await saves.autosave(inRoom('2,1'));
      expect((await exported(store, id)).setAside).to.eql([{ from: 'quest/resume', data: bad }]);
    });
  });
}

describe('a row of saves that is all noise', () => {
  it('is reported as damaged, and kept', async () => {
    const { device, store, id, saves } = await playing();
    await device.put('saves', `${id}/quest`, 'noise');
    expect(await saves.load()).to.eql({ kind: 'damaged' });
    await saves.save(inRoom('0,0'));
    expect((await exported(store, id)).setAside).to.eql([{ from: 'quest/save', data: 'noise' }]);
  });
});
