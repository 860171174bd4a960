import { expect } from 'chai';
import { isMastered } from '../../../src/game/learning/progress.ts';
import { EMPTY_SUMMARY, summarize } from '../../../src/game/learning/summary.ts';
import { cleanUp, exported, importInto, newDevice, playing, replace, RIGHT, WRONG } from './device.ts';

afterEach(cleanUp);

describe('the answer log', () => {
  it('numbers the answers of two tabs without a collision or a gap', async () => {
    const { device, store, id } = await playing();
    const other = device.tab();
    await other.summary(id);
    await Promise.all(
      Array.from({ length: 40 }, (_, at) => (at % 2 ? store : other).recordAnswer(id, RIGHT)),
    );
    const answers = await store.answers(id);
    expect(answers.map((answer) => answer.sequence)).to.eql(Array.from({ length: 40 }, (_, at) => at + 1));
    expect([...new Set(answers.map((answer) => answer.device))]).to.eql([await device.tab().deviceId()]);
    expect((await store.summary(id)).totals.answers).to.equal(40);
  });

  it('never lets time go back, even across a restart', async () => {
    const { device, store, id } = await playing(5000);
    await store.recordAnswer(id, RIGHT);
    device.time = -1000;
    await device.tab().recordAnswer(id, WRONG);
    device.time = 9000.5;
    await store.recordAnswer(id, RIGHT);
    expect((await store.answers(id)).map((answer) => answer.time)).to.eql([5000, 5001, 9000]);
  });

  it('passes over a damaged row, and still exports it', async () => {
    const { device, store, id } = await playing();
    await store.recordAnswer(id, RIGHT);
    await device.put('answers', `${id}/broken`, 'noise');
    expect((await store.summary(id)).totals.answers).to.equal(1);
    expect((await exported(store, id)).setAside).to.eql([{ from: 'answer', data: 'noise' }]);
  });
});

describe('the cached summary', () => {
  it('follows each answer without reading the log', async () => {
    const { store, id } = await playing();
    await store.summary(id);
    const restore = replace(IDBObjectStore.prototype, 'getAll', () => expect.fail('The log was read.'));
    const log = [await store.recordAnswer(id, WRONG), await store.recordAnswer(id, RIGHT)];
    expect(await store.summary(id)).to.eql(summarize(log));
    expect(store.status()).to.equal('ok');
    restore();
  });

  it('is folded again when another version of the fold made it', async () => {
    const { device, store, id } = await playing();
    await store.recordAnswer(id, RIGHT);
    await device.put('summaries', `${id}/`, { version: 0, summary: EMPTY_SUMMARY, last: null });
    await store.recordAnswer(id, WRONG);
    expect((await store.summary(id)).totals).to.eql({ answers: 2, right: 1 });
  });
});

describe('two devices whose clocks say 1970 and 2099', () => {
  it('agree after merging in either order, and go on agreeing', async () => {
    const { store: early, id } = await playing(0);
    const late = newDevice(Date.UTC(2099)).tab();
    await importInto(late, await exported(early, id));
    for (const attempt of [RIGHT, RIGHT, WRONG]) await late.recordAnswer(id, attempt);
    for (const attempt of [WRONG, RIGHT]) await early.recordAnswer(id, attempt);
    await Promise.all([early.summary(id), late.summary(id)]);

    const [fromEarly, fromLate] = [await exported(early, id), await exported(late, id)];
    await importInto(early, fromLate);
    await importInto(late, fromEarly);
    const summary = await early.summary(id);
    expect(await late.summary(id)).to.eql(summary);
    expect(summary.skills.times.recent).to.eql(['wrong', 'right', 'right', 'right', 'wrong']);
    expect(isMastered(summary, 'times')).to.equal(false);

    // This answer falls in the middle of the merged log.
    await early.recordAnswer(id, RIGHT);
    await importInto(late, await exported(early, id));
    expect((await early.summary(id)).totals.answers).to.equal(6);
    expect(await early.summary(id)).to.eql(await late.summary(id));
  });
});
