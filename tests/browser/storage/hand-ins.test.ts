import { expect } from 'chai';
import { readCode, writeCode } from '../../../src/formats/hand-in/link.ts';
import { openDeviceClasses } from '../../../src/storage/classes.ts';
import {
  commitRestore,
  currentReport,
  currentStanding,
  previewRestore,
} from '../../../src/storage/standing.ts';
import {
  cleanUp,
  exported,
  fixture,
  importInto,
  inRoom,
  join,
  newDevice,
  playing,
  RIGHT,
  roomOf,
} from './device.ts';

const TIMES = { ...RIGHT, skill: 'times-facts', params: { left: 7, right: 8 } };

async function answer(store, id, count) {
  for (let done = 0; done < count; done++) await store.recordAnswer(id, TIMES);
}
const linkFrom = async (store, id) => writeCode(await currentStanding(store, id));
const preview = (store, code) => previewRestore(store, code, readCode(code).value);
const restore = (store, code, quest = undefined) =>
  commitRestore(store, code, readCode(code).value, { name: 'Again', quest });
const arrival = (code) => ({ standing: readCode(code).value, code, hint: '' });

/** By the summary that the games read, and by the report. */
async function expectAnswers(store, id, count) {
  expect((await store.summary(id)).totals.answers).to.equal(count);
  expect((await currentReport(store, id)).totals.tries).to.equal(count);
}

async function firstLesson(time = undefined) {
  const first = await playing(time);
  await answer(first.store, first.id, 5);
  return { ...first, code: await linkFrom(first.store, first.id) };
}

async function wipedWith(code, time = undefined) {
  const store = newDevice(time).tab();
  await restore(store, code);
  return store;
}

describe('a hand-in link', () => {
  afterEach(cleanUp);

  it('stores nothing until it is accepted, and then the game goes on from it', async () => {
    const { store: first, id, code } = await firstLesson();
    const store = newDevice().tab();
    expect(await preview(store, code)).to.eql({ kind: 'new' });
    expect((await store.players()).players).to.eql([]);

    expect((await restore(store, code)).value).to.include({ id, name: 'Again' });
    expect(await roomOf(store, id)).to.equal('1,1');
    expect((await store.summary(id)).ability).to.be.closeTo((await first.summary(id)).ability, 0.01);
    await answer(store, id, 2);
    await expectAnswers(store, id, 7);
    await answer(store, id, 1);
    await expectAnswers(store, id, 8);
  });

  it('is no news to its own device, or to one that has gone on from it', async () => {
    const { store, id, code } = await firstLesson();
    const second = await wipedWith(code);
    await answer(second, id, 1);
    expect([(await preview(store, code)).kind, (await preview(second, code)).kind]).to.eql(['held', 'held']);
  });

  it('counts once with the files of the same work, either way, with clocks at 2099 and 1970', async () => {
    const { store: first, id, code } = await firstLesson(Date.UTC(2099));
    const second = await wipedWith(code, 0);
    await answer(second, id, 3);
    const third = await wipedWith(await linkFrom(second, id));
    await expectAnswers(third, id, 8);
    for (const from of [second, first]) {
      await importInto(third, await exported(from, id));
      await expectAnswers(third, id, 8);
    }
    await expectAnswers(first, id, 5);
    await restore(first, await linkFrom(second, id));
    await expectAnswers(first, id, 8);
    await importInto(first, await exported(second, id));
    await expectAnswers(first, id, 8);
  });

  it('adds the work of a device that went another way, and keeps the place that is not chosen', async () => {
    const { id, code } = await firstLesson();
    const [a, b] = [await wipedWith(code), await wipedWith(code)];
    await answer(a, id, 2);
    await answer(b, id, 4);
    const saves = b.saves(id, 'quest');
    await saves.load();
    await saves.save(inRoom('2,1'));

    const other = await linkFrom(b, id);
    expect(await preview(a, other)).to.include({ kind: 'adds', answers: 4, hasOwnWork: true });
    await restore(a, other, 'device');
    await expectAnswers(a, id, 11);
    expect(await roomOf(a, id)).to.equal('1,1');
    expect((await exported(a, id)).setAside.map(({ data }) => data.progress.room)).to.eql(['2,1']);
  });
});

describe('a class on the device', () => {
  afterEach(cleanUp);

  async function teaching() {
    const device = newDevice();
    const store = device.tab();
    const classes = openDeviceClasses(store, () => device.time);
    const { id } = (await classes.create(' Room 4 ')).value;
    await classes.addPupils(id, ['Ada', 'Bo']);
    const pupils = async () => (await classes.report(id)).value.pupils;
    const tries = async () => (await pupils()).map(({ report }) => report.totals.tries);
    return { device, store, classes, id, tries, ids: (await pupils()).map((pupil) => pupil.id) };
  }

  it('reports work only once it is matched, adds a fresh start, and undoes a wrong match', async () => {
    const { classes, id, tries, ids } = await teaching();
    const [one, two] = [await firstLesson(), await firstLesson()];
    await classes.file(id, [arrival(one.code), arrival(two.code)], new Map([[one.id, ids[0]]]));
    expect(await tries()).to.eql([5, 0]);
    await classes.match(id, two.id, ids[0]);
    expect(await tries()).to.eql([10, 0]);
    await classes.match(id, two.id, ids[1]);
    expect(await tries()).to.eql([5, 5]);
  });

  it('follows a matched player on the device', async () => {
    const { store, classes, id, tries, ids } = await teaching();
    const player = (await join(store)).id;
    await classes.file(id, [arrival(await linkFrom(store, player))], new Map([[player, ids[1]]]));
    await answer(store, player, 3);
    expect(await tries()).to.eql([0, 3]);
  });

  it('keeps nothing of a deleted pupil, or of a deleted class', async () => {
    const { device, classes, id, ids } = await teaching();
    const { id: player, code } = await firstLesson();
    await classes.file(id, [arrival(code)], new Map([[player, ids[0]]]));
    await classes.removePupil(id, ids[0]);
    const stored = JSON.stringify((await device.dump()).tables.classes);
    expect(stored).to.include('"Bo"');
    for (const trace of [player, code, ids[0], '"Ada"']) expect(stored).not.to.include(trace);
    await classes.remove(id);
    expect((await device.dump()).tables.classes).to.eql({});
  });

  it('refuses a bad name or too many pupils, and changes nothing', async () => {
    const { classes, id } = await teaching();
    expect((await classes.addPupils(id, ['Cy', ' '])).error.key).to.equal('class.bad-name');
    expect((await classes.addPupils(id, Array(199).fill('Cy'))).error.key).to.equal('collect.class-full');
    expect((await classes.list()).value).to.eql([{ id, name: 'Room 4', pupils: 2 }]);
  });

  it('opens a first-version row, and never writes over a newer one', async () => {
    const { device, classes } = await teaching();
    const kept = await fixture('classes/v1.json');
    await device.put('classes', `class/${kept.id}/`, kept);
    expect((await classes.report(kept.id)).value.pupils[0].report.totals.tries).to.equal(50);
    await device.put('classes', `class/${kept.id}/`, { ...kept, version: 2 });
    expect((await classes.merge(kept)).error.key).to.equal('collect.class-newer');
  });
});
