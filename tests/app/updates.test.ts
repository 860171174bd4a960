import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE } from '../../tools/driver/database.ts';
import { Player } from '../../tools/driver/player.ts';
import { makeNextRelease, releaseOf } from '../../tools/driver/release.ts';
import { beginAt, continueGame, saveAt, seedPlayer } from '../../tools/driver/seed.ts';
import { APP_DIR } from '../../tools/driver/server.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { expect, longTest, test } from './fixtures.ts';
import { FIRST_FIGHT, fromPause, main, quitToTitle, standing, winABattle } from './moves.ts';
import { hearMusic, listenForMusic } from './sound.ts';
import { storedPacks, storedSaves } from './stored.ts';

const nextRelease = (editLevel?: (text: string) => string) =>
  makeNextRelease(test.info().outputPath('next'), editLevel);

/**
 * The app looks for what it lacks whenever the network comes back. It is told so until the page reloads, since
 * a look that is already under way swallows a new one.
 */
const reconnect = (tab: Tab) =>
  tab.page.evaluate(() => setInterval(() => dispatchEvent(new Event('online')), 200));

/** Has the app download the release just published, and gives the state in which that ends. */
async function fetchUpdate(tab: Tab) {
  return tab.page.evaluate(
    async (asking) => {
      const registration = await navigator.serviceWorker.ready;
      if (!registration.installing && !registration.waiting)
        await new Promise((resolve) => registration.addEventListener('updatefound', resolve));
      clearInterval(asking);
      const worker = (registration.installing ?? registration.waiting)!;
      if (worker.state === 'installing')
        await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      return worker.state;
    },
    await reconnect(tab),
  );
}

function countLoads(tab: Tab) {
  let loads = 0;
  tab.page.on('load', () => loads++);
  return () => loads;
}

async function untilUpdated(tab: Tab) {
  await expect.poll(() => releaseOf(tab.page)).toBe('next');
  await tab.settle();
}

test('a release published in a fight waits for the title, reloads once, and spares a fight in another tab', async ({
  context,
  server,
  tab,
  player,
}) => {
  await seedPlayer(tab, { name: 'Ada', save: saveAt(FIRST_FIGHT) });
  await seedPlayer(tab, { name: 'Ben', save: saveAt(FIRST_FIGHT) });
  await tab.waitForOffline();
  const other = await Tab.open(context, server.url());
  await other.waitForOffline();
  for (const [one, name] of [
    [other, 'Ben'],
    [tab, 'Ada'],
  ] as const) {
    await one.choose('title.play');
    await one.hands.choose(name);
    await new Player(one).reachProblem();
  }
  const [loads, otherLoads] = [countLoads(tab), countLoads(other)];

  server.folder = nextRelease();
  expect(await fetchUpdate(tab)).toBe('installed');
  await winABattle(tab, player);
  const before = await standing(tab);
  expect(loads()).toBe(0);

  await quitToTitle(tab);
  await untilUpdated(tab);
  await tab.waitForOffline();
  await server.kill();
  await player.playUntil('quest/explore');
  expect(await standing(tab)).toEqual(before);
  expect(loads()).toBe(1);
  expect((await storedPacks(tab)).filter((file) => !file.includes('-next'))).toEqual([]);

  await winABattle(other);
  expect(otherLoads()).toBe(0);
  await fromPause(other, 'pause.save-and-quit');
  await untilUpdated(other);
  expect(otherLoads()).toBe(1);
});

longTest(
  "a tab left at the game's menu can still continue after another has updated",
  async ({ context, server, tab }) => {
    await seedPlayer(tab, { save: saveAt() });
    await tab.waitForOffline();
    const other = await Tab.open(context, server.url());
    await other.waitForOffline();
    await other.choose('title.play');

    server.folder = nextRelease();
    await reconnect(tab);
    await untilUpdated(tab);
    await tab.waitForOffline();
    await untilUpdated(other);
    await continueGame(other);
    expect(await other.screen()).toBe('quest/explore');
  },
);

longTest(
  'a save in a level that has since changed begins at its entrance, with nothing lost',
  async ({ server, tab, player }) => {
    await seedPlayer(tab, { save: saveAt() });
    await tab.waitForOffline();
    await winABattle(tab, player);
    const { coins } = await standing(tab);
    server.folder = nextRelease((level) => level.replace('b:a:c', 'b:a c'));
    await quitToTitle(tab);
    await untilUpdated(tab);

    await continueGame(tab);
    expect(await player.look()).toMatchObject({ coins, message: tab.say('news.level-changed') });
    await winABattle(tab, player);
  },
);

longTest(
  "a later release's migration closes an old tab's connection, and the tab says so and plays on",
  async ({ context, server, tab }) => {
    await beginAt(tab);
    const before = await storedSaves(tab);
    const later = await context.newPage();
    await later.goto(`${server.url()}favicon.png`);
    await later.evaluate(
      (name) => new Promise((resolve) => (indexedDB.open(name, 999).onsuccess = () => resolve(null))),
      DATABASE,
    );
    await winABattle(tab);
    await expect(main(tab)).toContainText(tab.say('storage.outdated'));
    expect(await storedSaves(tab)).toEqual(before);
  },
);

for (const [part, file] of Object.entries({ pack: /quest-art/, script: /assets\/speaker/ })) {
  (part === 'pack' ? test : longTest)(
    `an update that loses a ${part} leaves the old release playing offline`,
    async ({ server, tab }) => {
      await tab.waitForOffline();
      server.folder = nextRelease();
      server.drops = (name) => file.test(name);
      expect(await fetchUpdate(tab)).toBe('redundant');

      await server.kill();
      await seedPlayer(tab, { save: saveAt(FIRST_FIGHT) });
      expect(await releaseOf(tab.page)).toBe('first');
      await tab.waitForOffline();
      await winABattle(tab);
    },
  );
}

longTest('an update that was cut off arrives when the network is back', async ({ server, tab }) => {
  await tab.waitForOffline();
  server.folder = nextRelease();
  server.drops = (file) => file.includes('quest-art');
  expect(await fetchUpdate(tab)).toBe('redundant');
  server.drops = () => false;
  await reconnect(tab);
  await untilUpdated(tab);
});

const isPack = (file) => file.startsWith('packs/');
/** A script that the title does without. */
const isLateScript = (file) =>
  /^assets\/.*\.js$/.test(file) && !readFileSync(join(APP_DIR, 'index.html'), 'utf8').includes(file);

for (const [part, isLost] of Object.entries({ packs: isPack, scripts: isLateScript })) {
  (part === 'packs' ? test : longTest)(
    `a first install that loses its ${part} says so, and finishes when the network is back`,
    async ({ context, server }) => {
      await listenForMusic(context);
      server.drops = isLost;
      const tab = await Tab.open(context, server.url(), { sound: true });
      await seedPlayer(tab, { save: saveAt(FIRST_FIGHT) });
      await tab.choose('title.play');
      expect(await tab.screen()).toBe('not-loaded');
      await tab.choose('back');
      await expect(main(tab)).toContainText(tab.say('offline.interrupted'));

      server.drops = () => false;
      await Promise.all([tab.page.waitForEvent('load'), reconnect(tab)]);
      await tab.waitForOffline();
      await server.kill();
      await expect(tab.page.locator('canvas.world')).toBeVisible();
      await new Player(tab).answer();
      await hearMusic(tab);
    },
  );
}

longTest(
  'a release that another tab brings in waits until a party’s game is left',
  async ({ context, server, tab }) => {
    await tab.waitForOffline();
    await tab.choose('title.party', 'party.menu.table');
    const screen = await tab.screen();
    const loads = countLoads(tab);
    const other = await Tab.open(context, server.url());
    await other.waitForOffline();
    server.folder = nextRelease();
    await reconnect(other);
    await untilUpdated(other);

    await tab.settle();
    expect([await tab.screen(), loads()]).toEqual([screen, 0]);
    await tab.page.bringToFront();
    await tab.page.keyboard.press('Escape');
    await untilUpdated(tab);
    await tab.waitFor('party/menu');
  },
);
