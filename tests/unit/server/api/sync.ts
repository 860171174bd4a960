import { expect, test } from 'vitest';
import { CLASSES } from '../../../../src/formats/api/classes.ts';
import { SYNC } from '../../../../src/formats/api/sync.ts';
import { MOST_DEVICES, MOST_LOG_BYTES } from '../../../../src/server/sync/answers.ts';
import { MOST_GAMES, MOST_RIVAL_SAVES, MOST_SAVE_BYTES } from '../../../../src/server/sync/saves.ts';
import { answer, answers, onEachDatabase, START } from '../harness.ts';
import { HERO, mazeSave, quizSave, save } from '../samples.ts';

onEachDatabase('sync', (open, { slowTest }) => {
  async function joined(names) {
    const server = await open();
    const room = await server.classroom(names);
    const { token } = room.pupils[0];
    return {
      ...server,
      ...room,
      token,
      send: (list) => server.call(SYNC.sendAnswers, { token, body: { answers: list } }),
      fetch: (after, device_id = 'tablet') =>
        server.ok(SYNC.fetchAnswers, { token, params: { device_id }, query: { after } }),
      put: (body, game = 'quest', as = token) =>
        server.call(SYNC.sendSave, { token: as, params: { game }, body }),
    };
  }

  test('keeps each answer once, however often and in whatever order it comes', async () => {
    const { send, fetch, ok, token, pupils, asTeacher, wait } = await joined();
    const overlapping = [answers(21, 520), answers(11, 30), answers(11, 30), [answer(15), answer(15)]];
    const sent = await Promise.all(overlapping.map(send));
    expect(sent.reduce((sum, { body }) => sum + body.added, 0)).toBe(510);
    expect((await ok(SYNC.state, { token })).heads).toEqual({ tablet: { highest: 520, count: 510 } });
    wait(1000);
    const late = [...answers(1, 12, { response: 'late' }), answer(1, { device: 'laptop' })];
    expect((await send(late)).body).toEqual({ added: 11 });
    await ok(SYNC.sendAnswers, { token: pupils[1].token, body: { answers: [answer(1)] } });

    const page = await fetch(-1);
    expect(page).toEqual({ answers: [...late.slice(0, 10), ...answers(11, 500)], more: true });
    expect(await fetch(500)).toEqual({ answers: answers(501, 520), more: false });
    wait(1000);
    const { heads, membership } = await ok(SYNC.state, { token });
    expect(heads).toEqual({ tablet: { highest: 520, count: 520 }, laptop: { highest: 1, count: 1 } });
    expect(membership.total).toBe(347 + 1 + 1);

    wait(1000);
    await send([answer(1)]);
    const report = await ok(CLASSES.report, asTeacher);
    expect(report.pupils[0]).toMatchObject({ heard: START + 3000, answered: START + 1000 });
    expect(report.pupils[0].report.totals).toEqual({ tries: 521, right: 348 });
  });

  test('gives back odd text and huge numbers as they came, and the report survives them', async () => {
    const { send, fetch, put, ok, refusal, token, asTeacher } = await joined();
    const most = Number.MAX_SAFE_INTEGER;
    const text = 'nul\0 half\ud800 🦊 \\u0000';
    const posed = {
      day: most,
      grade: 12,
      options: most,
      fact: true,
      telling: [{ mistake: 'constructor', byAccident: 1 }],
    };
    const odd = [
      answer(0, { skill: undefined, question: text, response: text, params: { [text]: 1e308 } }),
      answer(2 ** 31, {
        skill: 'constructor',
        assignment: '__proto__',
        durationMs: 1e308,
        tier: most,
        posed,
      }),
      answer(most, { skill: '__proto__', time: most, mistake: text, verdict: 'wrong' }),
    ];
    expect((await send(odd)).body).toEqual({ added: 3 });
    expect((await fetch(-1)).answers).toEqual(odd);
    expect((await fetch(0.5)).answers).toEqual(odd.slice(1));
    expect((await fetch(1e300)).answers).toEqual([]);
    expect((await ok(SYNC.state, { token })).heads).toEqual({ tablet: { highest: most, count: 3 } });
    expect((await ok(CLASSES.report, asTeacher)).pupils[0].report.totals.tries).toBe(3);
    for (const bad of [{ sequence: 2 ** 53 }, { time: 1e30 }, { device: 'a\0' }])
      expect((await send([answer(1, bad)])).error).toBe('invalid');
    expect(await refusal(SYNC.fetchSaves, { token, params: { game: 'a\0' } })).toBe('invalid');

    const oddSave = save({ tablet: most }, { text, big: 1e308 });
    await put(oddSave);
    expect(await ok(SYNC.fetchSaves, { token, params: { game: 'quest' } })).toEqual([oddSave]);
  });

  slowTest('keeps saves side by side until one descends from both', async () => {
    const { put, ok, token } = await joined();
    const held = async (lineage) => (await put(save(lineage))).body.held;
    await held({ a: 1 });
    expect(await held({ a: 2 })).toEqual([{ a: 2 }]);
    expect(await held({ a: 1 })).toEqual([{ a: 2 }]);
    await Promise.all([held({ a: 1, b: 1 }), held({ a: 1, b: 1 })]);
    await ok(SYNC.sendHero, { token, body: HERO });
    expect(await ok(SYNC.state, { token })).toMatchObject({
      hero: HERO,
      saves: { quest: [{ a: 2 }, { a: 1, b: 1 }] },
    });
    const fetched = await ok(SYNC.fetchSaves, { token, params: { game: 'quest' } });
    expect(fetched).toEqual([save({ a: 2 }), save({ a: 1, b: 1 })]);
    expect(await held({ a: 2, b: 2 })).toEqual([{ a: 2, b: 2 }]);
  });

  slowTest('refuses what is past an account’s bounds, whole, and keeps what it had', async () => {
    const { send, put, database, pupils, dump } = await joined();
    for (let rival = 0; rival < MOST_RIVAL_SAVES; rival++) await put(save({ [`d${rival}`]: 1 }));
    for (let game = 1; game < MOST_GAMES; game++) await put(save({ a: 1 }), 'g'.repeat(game));
    const account = pupils[0].id;
    const heads = Array.from({ length: MOST_DEVICES - 1 }, (_, at) => ({
      account,
      device: `d${at}`,
      highest: 1,
      count: 1,
    }));
    await database.queries.insertInto('heads').values(heads).execute();
    await database.queries
      .updateTable('accounts')
      .set({ answer_bytes: MOST_LOG_BYTES - 10_000 })
      .execute();
    expect((await send([answer(1)])).status).toBe(200);

    const before = await dump();
    const refused = [
      await put(save({ ninth: 1 })),
      await put(save({ a: 1 }), 'ninth'),
      await put(save({ d0: 2 }, 'x'.repeat(MOST_SAVE_BYTES))),
      await send([answer(2), answer(3, { response: 'x'.repeat(8000) })]),
      await send([answer(2), answer(1, { device: 'another' })]),
      await send(answers(2, 100)),
    ];
    expect(refused.map(({ status, error }) => [status, error])).toEqual(Array(6).fill([413, 'too-big']));
    expect((await send(answers(2, 502))).error).toBe('invalid');
    expect(await dump()).toEqual(before);
    expect((await put(save({ d0: 1, d1: 1, ninth: 1 }))).body.held).toHaveLength(MOST_RIVAL_SAVES - 1);
  });

  slowTest('ranks only those who chose it, in a class that has leaderboards, by short names', async () => {
    const { put, ok, token, pupils, asTeacher } = await joined([
      'Ada Lovelace',
      'Okri, Ben',
      'Cy Twombly',
      'Di Ross',
    ]);
    const scores = [
      [7, 3, 900, 4],
      [7, 3, 500, 12],
      [7, 9, 100, 50],
      [6, 9, 100, 0],
    ];
    for (const [index, [day, level, ticks, rooms]] of scores.entries()) {
      await put(save({ a: 1 }, mazeSave(day, level, ticks)), 'maze', pupils[index].token);
      await put(save({ a: 1 }, quizSave(rooms)), 'quiz', pupils[index].token);
      await ok(SYNC.list, { token: pupils[index].token, body: { listed: true } });
    }
    await put(save({ b: 1 }, mazeSave(7, 4, 2000)), 'maze');
    await put(save({ b: 1 }, { version: 1, roomsCleared: 'many' }), 'quiz');
    await ok(SYNC.list, { token: pupils[2].token, body: { listed: false } });
    const boards = () => ok(SYNC.boards, { token, query: { day: 7 } });
    expect(await boards()).toEqual({ maze: [], quiz: [] });

    await ok(CLASSES.edit, { ...asTeacher, body: { leaderboards: true } });
    expect(await boards()).toEqual({
      maze: [
        { name: 'Ada L.', mine: true, level: 4, ticks: 2000 },
        { name: 'Ben O.', mine: false, level: 3, ticks: 500 },
      ],
      quiz: [
        { name: 'Ben O.', mine: false, rooms: 12 },
        { name: 'Ada L.', mine: true, rooms: 4 },
      ],
    });
  });
});
