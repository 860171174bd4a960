import { describe, expect, it } from 'vitest';
import { ACCOUNTS } from '../../../src/formats/api/accounts.ts';
import { CLASSES } from '../../../src/formats/api/classes.ts';
import { SYNC } from '../../../src/formats/api/sync.ts';
import { PICTURES } from '../../../src/formats/class/pictures.ts';
import { heroName } from '../../../src/game/shell/school/joining/hero-name.ts';
import { secureOrigin } from '../../../src/game/shell/school/joining/server-address.ts';
import { ANSWER_DELAY_MS, IDLE_POLL_MS, SAVE_DELAY_MS } from '../../../src/storage/sync/courier.ts';
import { FREE_MISSES, SERVER_PATIENCE_MS } from '../../../src/storage/sync/lock.ts';
import { PLAYER_TABLES } from '../../../src/storage/tables.ts';
import { answers } from '../server/harness.ts';
import { openSchool, withDollars } from './device.ts';

const DAY_MS = 86_400_000;
const otherThan = ({ pictures }) => pictures.map((one) => PICTURES.find((other) => other !== one));
const about = (room, { id }) => ({ ...room.asTeacher, params: { class_id: room.id, pupil_id: id } });
const kindOf = async (verdict) => (await verdict).kind;

describe('a token', () => {
  it('is renewed while it is in use', async () => {
    const { server, ada, device } = await openSchool();
    const player = await device().join(ada);
    for (let season = 0; season < 4; season++) {
      server.wait(90 * DAY_MS);
      await player.sync();
    }
    expect(await server.refusal(SYNC.state, await player.enrollment())).toBeUndefined();
  });

  it('that has expired drops nothing, and her pictures get another though her name and code have changed', async () => {
    const { server, room, ada, device, network, pass, traffic, held } = await openSchool();
    const player = await device().join(ada);
    await server.ok(CLASSES.renamePupil, { ...about(room, ada), body: { name: 'Ada King' } });
    await server.ok(CLASSES.replaceCode, room.asTeacher);
    server.wait(200 * DAY_MS);
    await player.answer(3);
    await pass(ANSWER_DELAY_MS);
    traffic();
    await player.answer();
    await pass(IDLE_POLL_MS);
    expect([(await player.enrollment()).token, player.backlog().unsent, traffic()]).toEqual([null, 4, []]);

    network.down = true;
    expect(await kindOf(player.tryPictures(ada.pictures))).toBe('open');
    network.down = false;
    expect(await kindOf(player.tryPictures(ada.pictures))).toBe('open');
    await player.sync();
    expect(await held(await player.enrollment())).toBe(4);
  });

  it('is not in an exported file, and neither is anything else of the enrollment', async () => {
    const { ada, device } = await openSchool();
    const player = await device().join(ada);
    const { token, digest, account } = await player.enrollment();
    const file = JSON.stringify(await player.exported());
    expect([token, digest, account].filter((secret) => file.includes(secret))).toEqual([]);
  });
});

describe('a pupil’s pictures', () => {
  it('open her with no request, and are stored only as a salted digest', async () => {
    const { ada, device, traffic } = await openSchool();
    const [one, two] = [await device().join(ada), await device().join(ada)];
    traffic();
    expect([await kindOf(one.tryPictures(ada.pictures)), traffic()]).toEqual(['open', []]);
    expect((await one.enrollment()).digest).not.toBe((await two.enrollment()).digest);
    expect(JSON.stringify(await one.enrollment())).not.toContain(`"${ada.pictures[0]}`);
  });

  it('are guessed slowly offline, reload or no reload, and her classmate is not held up', async () => {
    const { server, ada, ben, device, network } = await openSchool();
    const tablet = device();
    const [player, classmate] = [await tablet.join(ada), await tablet.join(ben)];
    network.down = true;
    for (let i = 0; i <= FREE_MISSES; i++)
      expect(await kindOf(player.tryPictures(otherThan(ada)))).toBe('wrong');
    await tablet.reload();
    expect(await player.tryPictures(ada.pictures)).toEqual({ kind: 'wait', seconds: 10 });
    expect(await kindOf(classmate.tryPictures(ben.pictures))).toBe('open');
    server.wait(10_000);
    await player.tryPictures(otherThan(ada));
    expect(await player.tryPictures(ada.pictures)).toEqual({ kind: 'wait', seconds: 20 });
    server.wait(-DAY_MS);
    expect(await kindOf(player.tryPictures(ada.pictures))).toBe('open');
  });

  it('do not wait long on a server that never answers', async () => {
    const { ada, device, network, pass } = await openSchool();
    const player = await device().join(ada);
    const asked = new Promise((resolve) => (network.tamper = () => new Promise(() => resolve())));
    const verdict = player.tryPictures(otherThan(ada));
    await asked;
    await pass(SERVER_PATIENCE_MS);
    expect(await kindOf(verdict)).toBe('wrong');
  });

  it.each([true, false])('are replaced by the teacher’s reset (heard of first: %s)', async (heard) => {
    const { server, room, ada, device, network, held } = await openSchool();
    const player = await device().join(ada);
    const card = await server.ok(CLASSES.resetPictures, about(room, ada));
    await player.answer();
    if (heard) {
      await player.sync();
      expect(await kindOf(player.tryPictures(ada.pictures))).toBe('wrong');
      network.down = true;
      expect(await kindOf(player.tryPictures(ada.pictures))).toBe('needs-server');
      network.down = false;
    }
    expect(await kindOf(player.tryPictures(card.pictures))).toBe('open');
    await player.sync();
    expect(await held(await player.enrollment())).toBe(1);
    network.down = true;
    expect(await kindOf(player.tryPictures(ada.pictures))).toBe('wrong');
    expect(await kindOf(player.tryPictures(card.pictures))).toBe('open');
  });
});

describe('a pupil', () => {
  it('whom the teacher deletes stops for good, and recreates nothing', async () => {
    const { server, room, ada, device, pass, traffic } = await openSchool();
    const tablet = device();
    const player = await tablet.join(ada);
    await server.ok(CLASSES.removePupil, about(room, ada));
    const before = await server.dump();
    await player.answer();
    await pass(ANSWER_DELAY_MS);
    expect(await player.enrollment()).toMatchObject({ removed: true, token: null, membership: null });

    traffic();
    await player.answer();
    await player.save(withDollars(1));
    await tablet.reload();
    await pass(IDLE_POLL_MS);
    expect([traffic(), await server.dump()]).toEqual([[], before]);
    expect(await tablet.store.answers(player.id)).toHaveLength(2);
  });

  it('who is removed from the device while her work is on its way leaves no row behind', async () => {
    const { server, ada, device, network } = await openSchool();
    const tablet = device();
    const player = await tablet.join(ada);
    await server.ok(SYNC.sendAnswers, { token: ada.token, body: { answers: answers(1, 3) } });
    network.tamper = async ({ line }) =>
      void (line.endsWith('/tablet') && (await tablet.store.removePlayer(player.id)));
    await player.sync();
    const keys = await tablet.store.database.read((tables) =>
      Promise.all(PLAYER_TABLES.map((table) => tables.keys(table, ''))),
    );
    expect(keys.flat()).toEqual([]);
  });

  it('who joins twice is one player, and cannot take over a classmate’s', async () => {
    const { ada, ben, device } = await openSchool();
    const tablet = device();
    const { id } = await tablet.join(ada);
    expect([(await tablet.join(ada)).id, (await tablet.join(ben, { id })).id]).toEqual([id, null]);
    expect((await tablet.store.players()).players).toHaveLength(1);
  });

  it('is the same player on a wiped device, so that her hand-ins are not counted twice', async () => {
    const { server, ada, device } = await openSchool();
    const first = await device().join(ada);
    const { hero } = await server.ok(SYNC.state, ada);
    expect((await device().join(ada, hero)).id).toBe(first.id);

    const shared = device();
    const other = await shared.newPlayer('Kiwi');
    expect((await shared.join(ada, { ...hero, player: other.id })).id).not.toBe(other.id);
    expect(await other.enrollment()).toBeNull();
  });

  it('has her new name and look sent', async () => {
    const { server, ada, device, pass } = await openSchool();
    const tablet = device();
    await tablet.store.updatePlayer((await tablet.join(ada)).id, { name: 'Comet' });
    await pass(SAVE_DELAY_MS);
    expect((await server.ok(SYNC.state, ada)).hero.name).toBe('Comet');
    expect((await server.ok(ACCOUNTS.profile, ada)).username).toBe('Ada Lovelace');
  });
});

it.each([
  ['Ada Lovelace', [], 'Ada Lovelace'],
  ['María Fernanda García', [], 'María F G'],
  ['Wolfeschlegelsteinhausen', [], 'Wolfeschlegelste'],
  ['Wolfeschlegelsteinhausen', ['wolfeschlegelste'], 'Wolfeschlegels 2'],
  ['Ben', ['Ben', 'Ben 2'], 'Ben 3'],
])('%s, beside %j, plays as %s', (name, taken, expected) => expect(heroName(name, taken)).toBe(expected));

it.each([
  [' class.test ', 'https://class.test'],
  ['HTTPS://Class.test:8443/#/join/ABC', 'https://class.test:8443'],
  ['http://class.test', null],
  ['https://class.test@other.test', null],
  ['javascript:alert(1)', null],
  ['', null],
])('the address %j names the server %s', (address, origin) => expect(secureOrigin(address)).toBe(origin));
