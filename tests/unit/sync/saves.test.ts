import { describe, expect, it } from 'vitest';
import { SYNC } from '../../../src/formats/api/sync.ts';
import { SAVE_DELAY_MS } from '../../../src/storage/sync/courier.ts';
import { playerKey } from '../../../src/storage/tables.ts';
import { fixture, openSchool, withDollars } from './device.ts';

const dollarsOf = async (player) => (await player.load()).hero.cents / 100;
const setAsideOf = async (player) => (await player.exported()).setAside.map(({ data }) => data);

/** Ada on two devices, which both have the same save. */
async function twoDevices(checkpoint = withDollars(1), game = 'quest') {
  const school = await openSchool();
  const home = await school.device().join(school.ada);
  await home.save(checkpoint, game);
  await home.sync();
  const laptop = school.device();
  const away = await laptop.join(school.ada);
  await away.settle();
  const held = () => school.server.ok(SYNC.fetchSaves, { token: school.ada.token, params: { game } });
  return { ...school, home, away, laptop, held };
}

async function forked() {
  const both = await twoDevices();
  await both.home.save(withDollars(2));
  await both.away.save(withDollars(3));
  await both.pass(SAVE_DELAY_MS);
  return both;
}

describe('a save', () => {
  it('goes up once for many changes', async () => {
    const { home, pass, traffic } = await twoDevices();
    traffic();
    for (const dollars of [2, 3, 4]) await home.save(withDollars(dollars));
    expect(home.backlog().unsentSaves).toBe(1);
    await pass(SAVE_DELAY_MS);
    expect(traffic().map(({ body }) => body.slots.save)).toEqual([withDollars(4)]);
    expect(home.backlog().unsentSaves).toBe(0);
  });

  it('passes back and forth with nobody asked, and only when it is let in', async () => {
    const { home, away, held } = await twoDevices();
    for (const [from, to, dollars] of [
      [away, home, 2],
      [home, away, 3],
      [away, home, 4],
    ]) {
      await from.save(withDollars(dollars));
      await from.sync();
      await to.sync();
      expect([await dollarsOf(to), to.backlog().arrivedSaves]).toEqual([dollars - 1, 1]);
      expect([await to.settle(), await dollarsOf(to)]).toEqual([[], dollars]);
    }
    expect([(await held()).length, await setAsideOf(home), await setAsideOf(away)]).toEqual([1, [], []]);
  });

  it('that arrives during a game does not clash with that game', async () => {
    const { home, away, laptop } = await twoDevices();
    const sitting = laptop.store.saves(away.id, 'quest');
    await sitting.load();
    await home.save(withDollars(2));
    await home.sync();
    await away.sync();
    expect(await sitting.autosave(withDollars(3))).not.toBe('conflict');
    expect([await dollarsOf(away), (await away.settle()).length]).toEqual([3, 1]);
  });

  it('that is damaged here is set aside for the good one, and never sent', async () => {
    const { away, laptop, held } = await twoDevices();
    const row = { save: { version: 2, level: 7 }, resume: null, revision: 'torn' };
    await laptop.store.database.write((tables) => tables.put('saves', playerKey(away.id, 'quest'), row));
    await away.sync();
    expect([await away.settle(), await dollarsOf(away), await setAsideOf(away)]).toEqual([[], 1, [row.save]]);
    expect((await held()).map(({ slots }) => slots.save)).toEqual([withDollars(1)]);
  });

  it('that was begun afresh over a damaged one is not taken for an old copy of the good one', async () => {
    const { away, laptop } = await twoDevices();
    for (const dollars of [2, 3]) await away.save(withDollars(dollars)).then(away.sync);
    const row = { save: { version: 2, level: 7 }, resume: null, revision: 'torn' };
    await laptop.store.database.write((tables) => tables.put('saves', playerKey(away.id, 'quest'), row));
    await away.sync();
    await away.save(withDollars(0));
    await away.sync();
    const [{ here, there }] = await away.settle();
    expect([here.params.dollars, there.params.dollars]).toEqual([0, 3]);
  });

  it('from a later release is left on the server, and this device plays on beside it', async () => {
    const { server, ada, away, held } = await twoDevices();
    const [{ lineage }] = await held();
    const body = { lineage: { ...lineage, future: 1 }, slots: { save: { version: 99 }, resume: null } };
    await server.ok(SYNC.sendSave, { token: ada.token, params: { game: 'quest' }, body });
    await away.sync();
    expect([await away.settle(), await dollarsOf(away)]).toEqual([[], 1]);
    await away.save(withDollars(2));
    await away.sync();
    expect((await held()).map(({ slots }) => slots.save)).toEqual([{ version: 99 }, withDollars(2)]);
  });
});

describe('two saves that conflict', () => {
  it.each([
    ['here', 3, 2],
    ['there', 2, 3],
  ])('are both kept when the child picks the one %s', async (keep, kept, other) => {
    const { home, away, held } = await forked();
    const [fork] = await away.settle();
    expect([fork.here.params.dollars, fork.there.params.dollars, (await held()).length]).toEqual([3, 2, 2]);

    expect(await away.settle({ fork, keep })).toEqual([]);
    expect([await dollarsOf(away), await setAsideOf(away)]).toEqual([kept, [withDollars(other)]]);
    await away.sync();
    await home.sync();
    expect([await home.settle(), await dollarsOf(home), (await held()).length]).toEqual([[], kept, 1]);
  });

  it('are put to her again if one moves on while she chooses', async () => {
    const { away } = await forked();
    const [fork] = await away.settle();
    await away.save(withDollars(9));
    const [again] = await away.settle({ fork, keep: 'there' });
    expect([again.here.params.dollars, await dollarsOf(away)]).toEqual([9, 9]);
  });

  it('include the one that a player had before she joined', async () => {
    const { ada, device } = await twoDevices();
    const phone = device();
    const player = await phone.newPlayer('Otter');
    await player.save(withDollars(7));
    await phone.join(ada, { id: player.id });
    expect([(await player.settle()).length, await dollarsOf(player)]).toEqual([1, 7]);
  });

  it.each(['here', 'there'])(
    'leave seen every question that either had shown, if she picks the one %s',
    async (keep) => {
      const quiz = (met, roomsCleared) => ({ ...fixture('saves/quiz-v1'), met, roomsCleared });
      const { home, away, pass } = await twoDevices(quiz(['a'], 0), 'quiz');
      await home.save(quiz(['a', 'b'], 1), 'quiz');
      await away.save(quiz(['a', 'c'], 2), 'quiz');
      await pass(SAVE_DELAY_MS);
      await away.settle({ fork: (await away.settle())[0], keep });
      await away.sync();
      await home.sync();
      await home.settle();
      const { met, roomsCleared } = await home.load('quiz');
      expect([met.sort(), roomsCleared]).toEqual([['a', 'b', 'c'], keep === 'here' ? 2 : 1]);
    },
  );
});
