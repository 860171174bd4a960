import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../../src/text/languages.ts';
import { LAN_HOST } from '../../tools/driver/browser.ts';
import { measureFirstLoad, measureInstall } from '../../tools/driver/first-load.ts';
import { Player } from '../../tools/driver/player.ts';
import { beginAt, continueGame } from '../../tools/driver/seed.ts';
import { APP_DIR } from '../../tools/driver/server.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { cleared, CONTENT } from '../../tools/tour/legs/places.ts';
import { expect, longTest, test } from './fixtures.ts';
import { fromPause, main, standing, winABattle } from './moves.ts';
import { storedAnswers, storedPacks } from './stored.ts';

const builtPacks = () =>
  readdirSync(join(APP_DIR, 'packs'))
    .map((name) => `packs/${name}`)
    .sort();

/** Starts a browser that has seen the app once, after the server has gone. */
async function restartOffline(server, startBrowser) {
  const url = server.url();
  await (await Tab.open(await startBrowser(), url)).waitForOffline();
  await server.kill();
  return Tab.open(await startBrowser(), url);
}

test('after the server is killed and the browser restarted, the last dungeon plays to the ending', async ({
  server,
  startBrowser,
}) => {
  const tab = await restartOffline(server, startBrowser);
  await beginAt(tab, cleared({ level: 'stars-nest', room: 'exit' }, { rightAnswers: 99 }));
  await new Player(tab).playUntil('quest/victory');
  await tab.choose('main-menu');
  await expect(main(tab)).toContainText(tab.say('quest.fortune-found'));
  await tab.choose('quest.level-select', 'dungeon.jungle.topic');
  await tab.hands.press('check');
  await new Player(tab).reachProblem();
});

longTest(
  'after such a restart, a new game plays as far as the first piece of the crown',
  async ({ server, startBrowser }) => {
    const tab = await restartOffline(server, startBrowser);
    const player = new Player(tab);
    for (const id of ['tutorial', ...CONTENT.dungeons[0].levels]) {
      await player.playUntil('quest/level-done');
      await expect(main(tab)).toContainText(tab.say(`level.${id}`));
      await tab.hands.press('check');
    }
    const answers = (await storedAnswers(tab)).filter(({ skill }) => skill !== 'seal-puzzle');
    expect(answers.map(({ verdict }) => verdict)).toEqual(player.answers.map(() => 'right'));

    await player.playUntil('quest/explore');
    await fromPause(tab, 'pause.save-and-quit');
    await expect(
      tab.page.getByRole('img', { name: tab.say('quest.pieces', { held: 1, all: 6 }) }),
    ).toBeVisible();
  },
);

test('under a sub-path it is installable, keeps its packs in IndexedDB and plays offline', async ({
  server,
  startBrowser,
}) => {
  server.path = '/school/games/fortune/';
  const context = await startBrowser();
  const tab = await Tab.open(context, server.url());
  await tab.waitForOffline();
  const devTools = await context.newCDPSession(tab.page);
  expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect((await devTools.send('Page.getAppManifest')).manifest).toMatchObject({
    startUrl: server.url(),
    scope: server.url(),
  });
  expect(await storedPacks(tab, server.path)).toEqual(builtPacks());

  await server.kill();
  await tab.visit('#/quest');
  await winABattle(tab);
});

test('over plain http it plays and saves, and says that it needs the network', async ({
  context,
  server,
}) => {
  const tab = await Tab.open(context, server.url(LAN_HOST));
  expect(await tab.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(main(tab)).toContainText(tab.say('offline.unavailable'));
  await winABattle(tab);
  const before = await standing(tab);
  await fromPause(tab, 'pause.save-and-quit');
  await expect.poll(() => storedPacks(tab)).toEqual(builtPacks());

  await tab.visit();
  await continueGame(tab);
  expect(await standing(tab)).toEqual(before);
});

for (const [hash, presses] of [
  ['', 14],
  ['#/quest/facts', 11],
] as const) {
  test(`from /${hash}, ${presses} presses of check lead a new player through the story to a problem`, async ({
    context,
    server,
  }) => {
    const tab = await Tab.blank(context, server.url(), { device: 'pad' });
    await tab.visit(hash);
    let made = 0;
    for (; made < 2 * presses && !(await new Player(tab).look()).problem; made++)
      await tab.hands.press('check');
    expect(made).toBe(presses);
  });
}

longTest(
  "Install uses the browser's prompt when there is one, and otherwise gives directions",
  async ({ tab }) => {
    await tab.choose('title.install', 'install.now');
    await expect(main(tab)).toContainText(tab.say('install.by-hand'));

    await tab.page.evaluate(() => {
      const prompt = async () => dispatchEvent(new Event('appinstalled'));
      dispatchEvent(Object.assign(new Event('beforeinstallprompt', { cancelable: true }), { prompt }));
    });
    await tab.choose('install.now');
    expect(await tab.screen()).toBe('title');
    await expect(main(tab)).not.toContainText(tab.say('title.install'));
    await expect(main(tab).locator(':focus')).toHaveText(tab.say('title.play'));
  },
);

for (const language of Object.keys(LANGUAGES)) {
  test(`at most 150 KB is fetched before the title answers a press, in ${language}`, async ({ browser }) => {
    const { bytes, files } = await measureFirstLoad(browser, language);
    const packs = files.map(({ file }) => file).filter((file) => file.startsWith('packs/'));
    expect(packs).toContainEqual(expect.stringContaining('title-art'));
    // English words are in the first script, and any others are a pack.
    expect(packs).toHaveLength(language === 'en' ? 1 : 2);
    expect(bytes).toBeLessThanOrEqual(150_000);
  });
}

test('the scripts of the battles and the questions ask to be compiled as they load', () => {
  const folder = join(APP_DIR, 'assets');
  const scripts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const eager = scripts.filter((code) => code.startsWith('//# allFunctionsCalledOnLoad\n')).join();
  for (const screen of ['quest/battle', 'quiz/question']) expect(eager.includes(screen), screen).toBe(true);
});

test('the whole offline install fetches at most 4 MB', async ({ browser }) => {
  const { bytes, files } = await measureInstall(browser);
  const assets = readdirSync(join(APP_DIR, 'assets')).map((name) => `assets/${name}`);
  expect(files.map(({ file }) => file)).toEqual(expect.arrayContaining([...builtPacks(), ...assets]));
  expect(bytes).toBeLessThanOrEqual(4_000_000);
});
