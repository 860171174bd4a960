import { describe, expect, it, vi } from 'vitest';
import { CLASSES } from '../../../src/formats/api/classes.ts';
import { ANSWERS_A_REQUEST, SYNC } from '../../../src/formats/api/sync.ts';
import { TABLES } from '../../../src/server/database/tables.ts';
import {
  ANSWER_DELAY_MS,
  FIRST_RETRY_MS,
  IDLE_POLL_MS,
  LONGEST_RETRY_MS,
  POLL_MS,
} from '../../../src/storage/sync/courier.ts';
import { answers } from '../server/harness.ts';
import { fixture, openSchool, withDollars } from './device.ts';

const SEND = 'POST /api/sync/answers';
const sentIn = (requests) => requests.filter(({ line }) => line === SEND).flatMap(({ body }) => body.answers);
const numbersIn = (requests) => sentIn(requests).map(({ sequence }) => sequence);

describe('an answer', () => {
  it('goes up soon, in one request, with no reading of the log, and never again', async () => {
    const { ada, device, pass, traffic, held } = await openSchool();
    const tablet = device();
    const player = await tablet.join(ada);
    await player.answer(20);
    await pass(ANSWER_DELAY_MS);
    traffic();

    const { read } = tablet.store.database;
    const scan = vi.fn();
    const spy = vi.spyOn(tablet.store.database, 'read');
    spy.mockImplementation((work) =>
      read((tables, whole) => work({ ...tables, list: scan, keys: scan }, whole)),
    );
    await player.answer();
    expect(player.backlog().unsent).toBe(1);
    await pass(ANSWER_DELAY_MS);
    expect(traffic().map(({ line, body }) => [line, body.answers.length])).toEqual([[SEND, 1]]);
    expect(scan).not.toHaveBeenCalled();
    spy.mockRestore();

    await tablet.reload();
    await pass(2 * POLL_MS);
    expect(traffic().map(({ line }) => line)).toEqual(Array(3).fill('GET /api/sync'));
    expect([player.backlog().unsent, await held(ada)]).toEqual([0, 21]);
  });

  it('waits out a dead network with longer and longer pauses, and is still counted after a reload', async () => {
    const { ada, device, network, clock, pass, held } = await openSchool();
    const tablet = device();
    const player = await tablet.join(ada);
    await player.answer(2);
    await pass(ANSWER_DELAY_MS);
    const tries = [];
    network.tamper = () => Promise.reject(new TypeError(`Try ${tries.push(clock.now())}`));
    for (let i = 0; i < 60; i++) await player.answer().then(() => pass(5000));

    const pauses = tries.slice(1).map((time, i) => time - tries[i]);
    expect(pauses[0]).toBeLessThanOrEqual(FIRST_RETRY_MS);
    for (let i = 1; i < 5; i++) expect(pauses[i]).toBeGreaterThan(pauses[i - 1]);
    expect(tries.length).toBeLessThan(13);
    await tablet.reload();
    expect(player.backlog()).toMatchObject({ unsent: 60, offline: true });

    network.tamper = null;
    await pass(LONGEST_RETRY_MS);
    expect(player.backlog()).toMatchObject({ unsent: 0, offline: false });
    expect(await held(ada)).toBe(62);
  });

  it('is not sent again when only its receipt was lost', async () => {
    const { ada, device, network, pass, traffic, held } = await openSchool();
    const player = await device().join(ada);
    network.tamper = async ({ line }, deliver) => {
      if (line === SEND) throw new TypeError(`Lost ${(await deliver()).status}`);
    };
    await player.answer(3);
    await pass(ANSWER_DELAY_MS + FIRST_RETRY_MS);
    expect([numbersIn(traffic()), await held(ada), player.backlog().unsent]).toEqual([[1, 2, 3], 3, 0]);
  });

  it('that the server refuses holds up no other, and is offered again only at the next visit', async () => {
    const { ada, device, network, pass, traffic, held } = await openSchool();
    const tablet = device();
    const player = await tablet.join(ada);
    network.tamper = ({ body }) =>
      body?.answers?.some(({ sequence }) => sequence === 4)
        ? Response.json({ error: 'invalid', message: '' }, { status: 400 })
        : null;
    await player.answer(9);
    await pass(ANSWER_DELAY_MS);
    expect([await held(ada), player.backlog().unsent]).toEqual([8, 1]);
    traffic();
    await pass(2 * POLL_MS);
    expect(sentIn(traffic())).toEqual([]);

    network.tamper = null;
    await tablet.reload();
    expect([numbersIn(traffic()), await held(ada), player.backlog().unsent]).toEqual([[4], 9, 0]);
  });

  it('belongs to the player who gave it, and one who has not joined sends nothing', async () => {
    const { ada, ben, device, network, pass, held } = await openSchool();
    const tablet = device();
    const [first, guest, second] = [
      await tablet.join(ada),
      await tablet.newPlayer('Guest'),
      await tablet.join(ben),
    ];
    network.down = true;
    for (const [player, count] of [
      [first, 2],
      [guest, 7],
      [second, 5],
      [first, 1],
    ])
      await player.answer(count);
    await pass(ANSWER_DELAY_MS);
    expect([first.backlog().unsent, second.backlog().unsent]).toEqual([3, 5]);
    network.down = false;
    await pass(LONGEST_RETRY_MS);
    expect([await held(ada), await held(ben)]).toEqual([3, 5]);
  });

  it('counts once when two tabs both send it, and neither tab makes a conflict of their save', async () => {
    const { ada, device, pass, held, server } = await openSchool();
    const tablet = device();
    const player = await tablet.join(ada);
    const other = await tablet.openTab();
    await player.answer(3);
    await player.save(withDollars(1));
    await Promise.all([other.sync(), player.sync(), player.save(withDollars(2))]);
    await pass(POLL_MS);
    const saves = await server.ok(SYNC.fetchSaves, { token: ada.token, params: { game: 'quest' } });
    expect([await held(ada), saves.map(({ slots }) => slots.save)]).toEqual([3, [withDollars(2)]]);
    expect(player.backlog()).toEqual({ unsent: 0, unsentSaves: 0, arrivedSaves: 0, offline: false });
  });
});

describe('a second device', () => {
  it('gets a long history, and what was missing from the middle of it, and sends none of it back', async () => {
    const { server, ada, device, traffic } = await openSchool();
    const all = answers(1, ANSWERS_A_REQUEST + 20);
    const send = (some) => server.ok(SYNC.sendAnswers, { token: ada.token, body: { answers: some } });
    await send(all.slice(0, 5));
    await send(all.slice(10, 400));
    await send(all.slice(400));
    const laptop = device();
    const player = await laptop.join(ada);
    expect(await laptop.store.answers(player.id)).toHaveLength(all.length - 5);

    await send(all.slice(5, 10));
    await player.sync();
    expect(await laptop.store.answers(player.id)).toEqual(all.map((one) => ({ ...one, player: player.id })));
    expect((await laptop.store.summary(player.id)).totals.answers).toBe(all.length);
    expect([sentIn(traffic()), player.backlog().unsent]).toEqual([[], 0]);
  });
});

describe('a server that was restored from an older backup', () => {
  it('is sent the answers, the save and the hero that it lacks, even after newer answers have reached it', async () => {
    const { server, ada, device, pass } = await openSchool();
    const tablet = device();
    const player = await tablet.join(ada);
    async function playOn(dollars, name) {
      await player.answer(3);
      await player.save(withDollars(dollars));
      await tablet.store.updatePlayer(player.id, { name });
      await pass(POLL_MS);
      return server.dump();
    }
    const backup = await playOn(1, 'Acorn');
    await playOn(2, 'Badger');
    const { queries } = server.database;
    for (const table of [...TABLES].reverse()) await queries.deleteFrom(table).execute();
    for (const table of TABLES)
      for (const row of backup[table]) await queries.insertInto(table).values(row).execute();

    await player.answer();
    await pass(POLL_MS);
    const { answers: rows, saves } = await server.dump();
    expect(rows.map(({ sequence }) => sequence)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(saves.map(({ slots }) => JSON.parse(slots).save)).toEqual([withDollars(2)]);
    expect((await server.ok(SYNC.state, { token: ada.token })).hero.name).toBe('Badger');
  });
});

describe('an assignment', () => {
  it('arrives with its questions at the next poll, and stays when the network goes', async () => {
    const { server, room, ada, ben, device, network, pass } = await openSchool();
    const tablet = device();
    const [resting, player] = [await tablet.join(ben), await tablet.join(ada)];
    await pass(POLL_MS);
    const rows = Object.values(fixture('databases/v2').tables.questionPacks);
    const pack = JSON.parse(rows.find((row) => row.json).json);
    const params = { ...room.asTeacher.params, pack_id: 'rivers' };
    await server.ok(CLASSES.putPack, { ...room.asTeacher, params, body: pack });
    const assignment = {
      id: 'one',
      title: '',
      work: { kind: 'pack', pack: 'rivers' },
      problems: 5,
      timers: false,
      hidesGames: false,
    };
    await server.ok(CLASSES.setWork, { ...room.asTeacher, body: { assignment, pupils: null } });

    await pass(POLL_MS);
    expect((await resting.enrollment()).membership.assignments).toEqual([]);
    await pass(IDLE_POLL_MS);
    network.down = true;
    await tablet.reload();
    for (const one of [player, resting])
      expect((await one.enrollment()).membership.assignments).toEqual([assignment]);
    expect(await tablet.store.questionPacks.get('rivers')).toEqual({ id: 'rivers', pack });
  });
});
