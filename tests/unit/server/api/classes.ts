import { expect, test } from 'vitest';
import { ACCOUNTS } from '../../../../src/formats/api/accounts.ts';
import { CLASSES } from '../../../../src/formats/api/classes.ts';
import { SYNC } from '../../../../src/formats/api/sync.ts';
import { MOST_PUPILS } from '../../../../src/formats/class/class.ts';
import { addAnswers } from '../../../../src/server/sync/answers.ts';
import { answers, onEachDatabase, START } from '../harness.ts';
import { assignment, fillClass, HERO, PACK, save } from '../samples.ts';

const within = (asTeacher, params, body) => ({
  ...asTeacher,
  params: { ...asTeacher.params, ...params },
  body,
});

onEachDatabase('classes', (open, { slowTest }) => {
  slowTest('hold names as they were given, and up to 200 pupils with pictures of their own', async () => {
    const { classroom, ok, refusal } = await open();
    const names = ['Zoë 🦊', "Robert'); DROP TABLE pupils;--", '<b>Analise</b>', '007'];
    const { id, asTeacher, pupils } = await classroom(names);
    const add = (count) => within(asTeacher, {}, { pupils: Array(count).fill({ name: 'Sam' }) });
    expect(await refusal(CLASSES.addPupils, add(MOST_PUPILS - 3))).toBe('class-full');
    for (const name of ['', 'a\0b', 'x'.repeat(81)])
      expect(await refusal(CLASSES.addPupils, within(asTeacher, {}, { pupils: [{ name }] }))).toBe('invalid');
    await ok(CLASSES.addPupils, add(MOST_PUPILS - 4));
    await ok(CLASSES.renamePupil, within(asTeacher, { pupil_id: pupils[3].id }, { name: ' 008 ' }));
    await ok(CLASSES.edit, within(asTeacher, {}, { leaderboards: true }));
    await ok(CLASSES.edit, within(asTeacher, {}, { name: 'Room 4' }));

    const { cards, leaderboards, addresses } = await ok(CLASSES.admission, asTeacher);
    expect(cards.slice(0, 4).map(({ name }) => name)).toEqual([...names.slice(0, 3), '008']);
    expect(new Set(cards.map(({ pictures }) => pictures.join())).size).toBe(MOST_PUPILS);
    expect([leaderboards, addresses]).toEqual([true, []]);
    expect(await ok(CLASSES.list, asTeacher)).toEqual([{ id, name: 'Room 4', pupils: MOST_PUPILS }]);
  });

  slowTest('offer each pupil her own open assignments, and the packs of those', async () => {
    const { classroom, ok, refusal } = await open();
    const { asTeacher, pupils } = await classroom();
    const [ada, ben] = pupils;
    const set = (work, only = null) => within(asTeacher, {}, { assignment: work, pupils: only });
    const offered = async ({ token }) =>
      (await ok(SYNC.state, { token })).membership.assignments.map(({ id }) => id);
    const quiz = assignment('quiz', { title: 'Nul\0', work: { kind: 'pack', pack: 'rivers/4.csv' } });
    const params = { pack_id: 'rivers/4.csv' };
    await ok(CLASSES.putPack, within(asTeacher, params, PACK));
    for (const request of [set(assignment('all')), set(quiz, [ada.id]), set(assignment('all'))])
      await ok(CLASSES.setWork, request);
    expect(await refusal(CLASSES.setWork, set(assignment('all', { problems: 5 })))).toBe('taken');
    expect(await refusal(CLASSES.setWork, set(assignment('stray'), ['nobody']))).toBe('not-found');

    expect([await offered(ada), await offered(ben)]).toEqual([['quiz', 'all'], ['all']]);
    expect(await ok(SYNC.pack, { token: ada.token, params })).toEqual(PACK);
    expect(await refusal(SYNC.pack, { token: ben.token, params })).toBe('not-found');
    await ok(CLASSES.closeWork, within(asTeacher, { assignment_id: 'all' }, { closed: true }));
    expect(await offered(ben)).toEqual([]);
    expect((await ok(CLASSES.report, asTeacher)).assignments).toEqual([
      { assignment: quiz, pupils: [ada.id], set: START, closed: false },
      { assignment: assignment('all'), pupils: null, set: START, closed: true },
    ]);
  });

  test('lose every row of a deleted pupil or class, and her device brings none back', async () => {
    const server = await open();
    const { ok, refusal, dump, database } = server;
    const other = await fillClass(server, 'chen');
    const rows = async () => ({ ...(await dump()), throttles: [] });
    const before = await rows();
    const { id, asTeacher, teacher, pupils } = await fillClass(server, 'rivera');
    const [ada, ben] = pupils;
    const { token } = ada;

    await ok(CLASSES.removePupil, within(asTeacher, { pupil_id: ada.id }));
    expect(await refusal(SYNC.sendAnswers, { token, body: { answers: answers(50, 51) } })).toBe('removed');
    expect(await refusal(SYNC.sendSave, { token, params: { game: 'quest' }, body: save({ a: 9 }) })).toBe(
      'removed',
    );
    expect(await refusal(SYNC.sendHero, { token, body: HERO })).toBe('removed');
    expect(await refusal(ACCOUNTS.rejoin, { body: ada })).toBe('removed');
    const underWay = database.write((queries) =>
      addAnswers(queries, { id: ada.id, role: 'pupil' }, answers(1, 2), START),
    );
    await expect(underWay).rejects.toMatchObject({ refusal: 'removed' });
    expect(JSON.stringify(await dump())).not.toMatch(new RegExp(`${ada.id}|${ada.name}`));
    expect((await ok(CLASSES.report, asTeacher)).pupils.map((pupil) => pupil.id)).toEqual([ben.id]);

    await ok(CLASSES.remove, asTeacher);
    const after = await rows();
    expect(JSON.stringify(after)).not.toContain(id);
    const butTeacher = (table) => table.filter((row) => row.id !== teacher.id);
    expect({ ...after, accounts: butTeacher(after.accounts), adults: butTeacher(after.adults) }).toEqual(
      before,
    );
    server.wait(400 * 86_400_000);
    expect(await refusal(SYNC.state, ben)).toBe('removed');
    expect(await refusal(SYNC.state, other.pupils[0])).toBe('signed-out');
  });
});
