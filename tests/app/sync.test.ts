import type { Browser } from '@playwright/test';
import { CLASSES } from '../../src/formats/api/classes.ts';
import { SYNC } from '../../src/formats/api/sync.ts';
import { PICTURES } from '../../src/formats/class/pictures.ts';
import { openLock } from '../../src/game/classroom/pin/lock.ts';
import { playerKey } from '../../src/storage/tables.ts';
import { sleepFor } from '../../tools/driver/assignments.ts';
import { LAN_HOST } from '../../tools/driver/browser.ts';
import { ClassServer } from '../../tools/driver/class-server.ts';
import { readRows, writeRow } from '../../tools/driver/database.ts';
import { enterText, joinClass, pickPictures } from '../../tools/driver/joining.ts';
import { Player } from '../../tools/driver/player.ts';
import { beginAt, saveAt, seedPlayer } from '../../tools/driver/seed.ts';
import { ask, signInPupil, TEACHER } from '../../tools/driver/seed-class.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { sample } from '../unit/sample.ts';
import { expect, test as base } from './fixtures.ts';
import { storedAnswers, storedSaves } from './stored.ts';

const DAY_MS = 86_400_000;
const QUIZ = {
  version: 1,
  runs: [],
  latest: null,
  daily: null,
  slots: [null, null, null],
  roomsCleared: 4,
  achievements: [],
};

/** The real server with a class of two, and devices that each have storage of their own. */
async function openSchool(browser: Browser, police) {
  const time = { ahead: 0 };
  const server = await ClassServer.start({ now: () => Date.now() + time.ahead });
  const room = await server.seed(['Ada Lovelace', 'Zoë O’Brien']);
  const contexts = [];
  return {
    server,
    room,
    time,
    params: (card) => ({ class_id: room.id, pupil_id: card.id }),
    async device(host?: string, options = {}) {
      const context = await browser.newContext({ viewport: { width: 640, height: 480 }, hasTouch: true });
      contexts.push(context);
      police(context);
      return Tab.open(context, server.url(host), options);
    },
    async held(card) {
      const { heads } = await ask(await signInPupil(room, card), SYNC.state, {});
      return Object.values(heads).reduce((sum, { count }) => sum + count, 0);
    },
    async close() {
      for (const context of contexts) await context.close();
      await server.kill();
    },
  };
}

const test = base.extend<{ school: Awaited<ReturnType<typeof openSchool>> }>({
  async school({ browser, police }, use) {
    const school = await openSchool(browser, police);
    await use(school);
    await school.close();
  },
});
const longTest = sample(test.skip, test) as typeof test;

const plate = (tab: Tab) => tab.page.locator('[data-sync]');
const allSent = (tab: Tab) => expect(plate(tab)).toHaveAttribute('data-sync', 'sent');
const heroes = async (tab: Tab) =>
  Object.values(await readRows<{ player }>(tab.page, 'players')).map(({ player }) => player);
const wrongFor = ({ pictures }) => pictures.map((one) => PICTURES.find((other) => other !== one));

/** Answers some problems of the quest, from the title and back to it. */
async function play(tab: Tab, count: number, pictures = []) {
  await tab.follow('#/quest');
  await pickPictures(tab, pictures);
  const player = new Player(tab);
  for (let i = 0; i < count; i++) await player.answer();
  await tab.follow('#/');
}

async function store(tab: Tab, game: string, save: unknown) {
  const [{ id }] = await heroes(tab);
  await writeRow(tab.page, 'saves', playerKey(id, game), {
    save,
    resume: null,
    revision: String(Math.random()),
  });
}

test('a pupil joins and plays, and at the laptop’s new address gets everything back', async ({ school }) => {
  const { room } = school;
  const [ada] = room.cards;
  const before = await school.device();
  await joinClass(before, room.code, ada);
  await store(before, 'quiz', { ...QUIZ, met: ['seen-once'] });
  await store(before, 'quest', saveAt());
  await play(before, 1);
  await before.visit();
  await allSent(before);

  const after = await school.device(LAN_HOST);
  expect(await after.page.evaluate(() => isSecureContext)).toBe(false);
  await joinClass(after, room.code, ada);
  const anyones = (rows) =>
    rows.map((row) => ({ ...row, id: row.device ? row.id : '', player: '', revision: '' }));
  const belongings = async (tab) =>
    [await heroes(tab), await storedAnswers(tab), Object.values(await storedSaves(tab))].map(anyones);
  const restored = await belongings(after);
  expect(restored.map((rows) => rows.length)).toEqual([1, 1, 2]);
  expect(restored).toEqual(await belongings(before));
});

longTest('nothing is contacted before someone joins, and a host with no server says so', async ({ tab }) => {
  const requests = [];
  tab.page.on(
    'request',
    (request) => /\/api\/|\/engine-/.test(request.url()) && requests.push(new URL(request.url()).pathname),
  );
  await beginAt(tab);
  await new Player(tab).answer();
  await tab.visit();
  expect(requests).toEqual([]);
  await tab.follow('#/join/ABC234');
  await tab.waitFor('join/no-server');
  await tab.choose('server.type');
  await enterText(tab, 'http://class.test');
  await expect(tab.page.getByText(tab.say('server.not-secure'))).toBeVisible();
  expect(requests).toEqual(['/api/health']);
});

longTest('a server that a link names is contacted only after a yes', async ({ browser, server }) => {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const asked = [];
  await context.route(`https://${LAN_HOST}/**`, (route) => {
    asked.push(route.request().url());
    const json = { app: 'fortune-hunter', version: '', registration: 'open', adultsMaySignIn: true };
    return route.fulfill({ json, headers: { 'access-control-allow-origin': '*' } });
  });
  const tab = await Tab.blank(context, `${server.url()}?server=https://${LAN_HOST}`);
  await tab.visit('#/join/abc234');
  await expect(tab.page.locator('main')).toContainText(tab.say('server.ask', { host: LAN_HOST }));
  expect(asked).toEqual([]);
  await tab.choose('server.yes');
  await expect(tab.page.locator('main')).toContainText(tab.say('join.name', { code: 'ABC234' }));
  expect(asked).toEqual([`https://${LAN_HOST}/api/health`]);
  await context.close();
});

for (const device of ['pad', 'touch']) {
  longTest(
    `a pupil joins by ${device} alone, and brings the player that she says is hers`,
    async ({ school }) => {
      const { room } = school;
      const [, zoe] = room.cards;
      const tab = await school.device(LAN_HOST, { device });
      await beginAt(tab, {}, { name: 'Otter' });
      await new Player(tab).answer();
      await seedPlayer(tab, { name: 'Kiwi' });
      await tab.choose('title.class', 'my-class.join');
      for (const word of [room.code, 'ZOEOBRIEN']) {
        for (const letter of word) await tab.hands.choose(letter);
        await tab.choose('done');
      }
      await pickPictures(tab, wrongFor(zoe));
      await expect(tab.page.locator('.picture-problem')).toHaveText(tab.say('join.wrong-pupil'));
      await pickPictures(tab, zoe.pictures);
      await tab.hands.choose('Otter');
      expect(await school.held(zoe)).toBe(0);
      await tab.choose('whose.yes');
      await tab.waitFor('join/welcome');
      expect([await school.held(zoe), (await heroes(tab)).length]).toEqual([1, 2]);
    },
  );
}

longTest(
  'two pupils share a device while the server is away, and each one’s work reaches her own record',
  async ({ school }) => {
    const { room, server } = school;
    const [ada, zoe] = room.cards;
    const tab = await school.device();
    await joinClass(tab, room.code, ada);
    await joinClass(tab, room.code, zoe);
    await tab.visit();
    await tab.waitForOffline();
    await server.stop();
    await tab.visit();

    await play(tab, 1, zoe.pictures);
    await expect(plate(tab)).toHaveText(tab.say('sync.unsent', { count: 1 }));
    await tab.choose('title.play');
    await tab.hands.choose(ada.name);
    await pickPictures(tab, zoe.pictures);
    await expect(tab.page.locator('.picture-problem')).toHaveText(tab.say('gate.wrong'));
    await play(tab, 2, ada.pictures);
    await expect(plate(tab)).toHaveText(tab.say('sync.unsent', { count: 2 }));

    await tab.choose('title.players', 'players.edit');
    await tab.hands.choose(zoe.name);
    expect(await tab.screen()).toBe('school/gate');
    await pickPictures(tab, zoe.pictures);
    await tab.choose('player.remove');
    await expect(tab.page.locator('main')).toContainText(tab.say('sync.unsent', { count: 1 }));

    await server.resume();
    await tab.page.evaluate(() => dispatchEvent(new Event('online')));
    await expect.poll(async () => [await school.held(ada), await school.held(zoe)]).toEqual([2, 1]);
  },
);

longTest(
  'an expired token interrupts no game and drops no answer, and her pictures send them',
  async ({ school }) => {
    const [ada] = school.room.cards;
    const tab = await school.device();
    await joinClass(tab, school.room.code, ada);
    await tab.follow('#/quest');
    const player = new Player(tab);
    await player.reachProblem();
    school.time.ahead = 400 * DAY_MS;
    await player.answer();
    await player.answer();
    await tab.follow('#/');
    await expect(plate(tab)).toHaveAttribute('data-sync', 'signed-out');
    await expect(plate(tab)).toContainText(tab.say('sync.unsent', { count: 2 }));

    await tab.choose('title.play');
    await pickPictures(tab, ada.pictures);
    await tab.waitFor('quest/menu');
    expect(await school.held(ada)).toBe(2);
  },
);

longTest(
  'two devices’ saves are both kept, and the one that she picks reaches the other device',
  async ({ school }) => {
    const [ada] = school.room.cards;
    const tabs = [await school.device(), await school.device(LAN_HOST)];
    for (const tab of tabs) await joinClass(tab, school.room.code, ada);
    for (const [i, tab] of tabs.entries())
      await store(tab, 'quest', saveAt({ hero: { cents: 500 + 400 * i } }));
    const [home, away] = tabs;
    const hasArrival = async (tab) =>
      Object.values(await readRows<{ arrivals? }>(tab.page, 'enrollments')).some(
        (row) => row.arrivals?.length > 0,
      );
    async function enter(tab) {
      await tab.visit();
      await expect.poll(() => hasArrival(tab)).toBe(true);
      await tab.choose('title.play');
      await pickPictures(tab, ada.pictures);
    }
    const pupil = await signInPupil(school.room, ada);
    const onServer = async () => (await ask(pupil, SYNC.state, {})).saves.quest ?? [];
    await home.visit();
    await expect.poll(onServer).toHaveLength(1);

    await enter(away);
    await away.hands.choose(
      away.say('fork.here', { progress: { key: 'import.progress', params: { levels: 0, dollars: 9 } } }),
    );
    await away.waitFor('quest/menu');
    const setAside = Object.values(await readRows<{ data }>(away.page, 'setAside'));
    expect(setAside.map(({ data }) => data.hero.cents)).toEqual([500]);
    await expect.poll(onServer).toHaveLength(1);

    await enter(home);
    await home.waitFor('quest/menu');
    expect(Object.values(await storedSaves(home)).map(({ save }) => save.hero.cents)).toEqual([900]);
  },
);

longTest('a deleted pupil is told, and plays on with no class', async ({ school }) => {
  const { room } = school;
  const tab = await school.device();
  await joinClass(tab, room.code, room.cards[0]);
  await ask(room.teacher, CLASSES.removePupil, { params: school.params(room.cards[0]) });
  await play(tab, 1);
  await expect(plate(tab)).toHaveText(tab.say('sync.removed'));
  await tab.visit('#/quest');
  await tab.choose('removed.ok');
  await tab.waitFor('quest/menu');
  expect([await readRows(tab.page, 'enrollments'), (await storedAnswers(tab)).length]).toEqual([{}, 1]);
  const { pupils } = await ask(room.teacher, CLASSES.report, { params: { class_id: room.id } });
  expect(pupils.map(({ name }) => name)).toEqual([room.cards[1].name]);
});

longTest(
  'a pupil shows her name on the leaderboards, and then leaves the class on this device',
  async ({ school }) => {
    const { room } = school;
    const [ada] = room.cards;
    await ask(room.teacher, CLASSES.edit, { params: { class_id: room.id }, body: { leaderboards: true } });
    const tab = await school.device();
    await joinClass(tab, room.code, ada);
    await store(tab, 'quiz', { ...QUIZ, met: [] });
    await tab.follow('#/');
    await tab.choose('title.class', 'my-class.boards');
    await expect(tab.page.locator('.boards li')).toHaveCount(0);
    await tab.choose('boards.show');
    await expect(tab.page.locator('.boards .mine')).toContainText(tab.say('boards.quiz-score', { rooms: 4 }));
    await tab.choose('back', 'leave.pupil', 'leave.yes');
    expect([await readRows(tab.page, 'enrollments'), (await heroes(tab)).length]).toEqual([{}, 1]);
  },
);

longTest('a teacher with the device’s PIN removes a pupil without her pictures', async ({ school }) => {
  const tab = await school.device();
  await joinClass(tab, school.room.code, school.room.cards[0]);
  const rows = new Map();
  const tables = {
    get: async (_, key) => rows.get(key),
    put: async (_, key, row) => void rows.set(key, row),
  };
  await openLock({ read: (work) => work(tables, true), write: (work) => work(tables) }).set('2468', false);
  await writeRow(tab.page, 'device', 'pin', rows.get('pin'));
  await tab.visit('#/quest');
  await tab.choose('gate.lost', 'gate.clear');
  await enterText(tab, '1111');
  await expect(tab.page.locator('main')).toContainText(tab.say('class.pin.wrong-pin'));
  await enterText(tab, '2468');
  await tab.waitFor('players/remove');
  await tab.choose('remove.yes');
  expect([await heroes(tab), await readRows(tab.page, 'enrollments')]).toEqual([[], {}]);
});

longTest('a teacher who signs in to play leaves no token that reaches her classes', async ({ school }) => {
  const tab = await school.device();
  await tab.follow('#/join');
  await tab.choose('join.adult', 'adult.sign-in');
  for (const text of [TEACHER.username, TEACHER.password]) await enterText(tab, text);
  await tab.waitFor('players/look');
  await tab.choose('look.done');
  await tab.waitFor('join/welcome');
  await tab.visit();
  await play(tab, 1);
  await allSent(tab);
  const [{ enrollment }] = Object.values(await readRows<{ enrollment }>(tab.page, 'enrollments'));
  expect(Object.values((await ask(enrollment, SYNC.state, {})).heads)).toMatchObject([{ count: 1 }]);
  await expect(ask(enrollment, CLASSES.list, {})).rejects.toThrow('forbidden');
});

longTest('a grown-up makes an account, and is told what is wrong with each field', async ({ school }) => {
  const tab = await school.device();
  await tab.follow('#/join');
  await tab.choose('join.adult', 'adult.register');
  for (const [bad, good] of [
    ['a b', 'okafor'],
    ['okafor', 'okafor@school.example'],
    ['short', TEACHER.password],
  ]) {
    const prompt = await tab.page.locator('main .words').textContent();
    await enterText(tab, bad);
    await expect(tab.page.locator('main .words')).not.toHaveText(prompt);
    await enterText(tab, good);
  }
  await tab.waitFor('players/look');
  await tab.choose('look.done');
  await expect(tab.page.locator('h1')).toHaveText(tab.say('join.welcome', { name: 'okafor' }));
});

longTest('a student’s options and her file do not stay open through a long idle', async ({ school }) => {
  const [ada] = school.room.cards;
  const tab = await school.device();
  await joinClass(tab, school.room.code, ada);
  async function idle() {
    await sleepFor(tab, 1);
    await tab.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  }
  await tab.choose('title.options');
  await tab.waitFor('options');
  await idle();
  await tab.waitFor('school/gate');

  await tab.visit();
  await tab.choose('title.players', 'players.edit');
  await pickPictures(tab, ada.pictures);
  await tab.waitFor('players/edit');
  await idle();
  await tab.waitFor('players');
  await tab.choose('players.edit');
  await tab.waitFor('school/gate');
});
