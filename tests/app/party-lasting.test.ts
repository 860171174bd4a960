import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { DEFAULT_SETTINGS, DRAW_MS, STARTING_MS } from '../../src/game/party/rules/pace.ts';
import { LAN_HOST } from '../../tools/driver/browser.ts';
import { MainScreen } from '../../tools/driver/party.ts';
import { isShape, seedFor } from '../../tools/driver/party-words.ts';
import { serve } from '../../tools/driver/served.ts';
import { APP_DIR } from '../../tools/driver/server.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { HAS_POSTGRES, startCluster } from '../../tools/postgres.ts';
import { expect, longTest, say } from './party-fixtures.ts';

const GUESSING = { mode: 'guess', rounds: 5, names: ['Ada', 'Ben'] };

/** The phones guess rightly in this order, and the party goes on into its next round. */
async function playRound(main, ...phones) {
  const word = say(`party.word.${await main.word()}`);
  for (const [i, phone] of phones.entries()) {
    await phone.guess(word);
    await expect
      .poll(async () => (await main.view()).players.filter(({ place }) => place).length)
      .toBe(i + 1);
  }
  await main.tab.waitFor('party/results');
  await main.tab.choose('party.next');
  await main.passUntil('round');
}

const pointsOf = async (main) => (await main.view()).players.map(({ points }) => points);
const expectAllBack = (main) =>
  expect.poll(async () => (await main.view()).players.every(({ connected }) => connected)).toBe(true);

longTest(
  'a phone with 8 points sleeps for 90 s, and has its seat and points after a reload',
  async ({ party }) => {
    const { main, code, phones } = await party(GUESSING);
    const [ada, ben] = phones;
    await main.start();
    await playRound(main, ada, ben);
    await playRound(main, ben, ada);
    const { seat } = await main.player('Ada');
    await ada.tab.page.goto('about:blank');
    await expect.poll(async () => (await main.player('Ada')).connected).toBe(false);
    await main.pass(90_000);
    await ada.tab.visit(`#/room/${code}`);
    await expect(ada.find('.phone-who')).toHaveText(`Ada${say('party.points', { points: 8 })}`);
    expect((await main.view()).players).toMatchObject([
      { seat, points: 8, connected: true },
      { name: 'Ben' },
    ]);
  },
);

longTest('when every phone drops in round 2 of 5, the game waits there', async ({ party }) => {
  const { main, code, address, phones } = await party(GUESSING);
  await main.start();
  await playRound(main, ...phones);
  for (const phone of phones) await phone.tab.page.goto('about:blank');
  await expect(main.find('h1')).toHaveText(say('party.host.paused.empty.title'));
  expect(await main.scan()).toBe(address);
  await main.pass(120_000);
  await phones[1].tab.visit(`#/room/${code}`);
  await main.tab.waitFor('party/round');
  await expect(main.find('.host-count')).toHaveText(say('party.round-of', { round: 2, rounds: 5 }));
  await phones[1].waitFor('guess');
});

longTest(
  'the party outlasts a reload of the main screen and a restart of the server',
  async ({ party, relay }) => {
    const { main, code, phones } = await party(GUESSING);
    await main.start();
    await playRound(main, ...phones);
    await main.pass(20_000);
    const finished = main.find('.sketch:not(:has(.sketch-pencil))');
    const drawing = await finished.innerHTML();
    expect(drawing).toContain('<path');

    await main.tab.page.reload();
    await main.tab.waitFor('party/round');
    await expectAllBack(main);
    expect([await main.code(), await pointsOf(main)]).toEqual([code, [5, 3]]);
    await expect.poll(() => finished.innerHTML()).toBe(drawing);
    await playRound(main, ...phones);

    await relay.stop();
    await expect(main.find('h1')).toHaveText(say('party.host.paused.lost.title'));
    await relay.resume();
    await main.tab.waitFor('party/round');
    await expectAllBack(main);
    await playRound(main, ...phones);
    expect([await main.code(), await pointsOf(main)]).toEqual([code, [15, 9]]);
  },
);

longTest('a drawing outlasts a reload of its phone, and of the main screen', async ({ party }) => {
  const { main, code, phones } = await party({ names: ['Ada'] });
  const [ada] = phones;
  await ada.draw([[100, 100, 400, 300, 100, 500]]);
  const line = await ada.find('.easel-sheet path').first().getAttribute('d');
  await expect(main.find('.sketch path').first()).toHaveAttribute('d', line);
  await ada.tab.page.goto('about:blank');
  await main.tab.page.reload();
  await expect(main.find('.sketch path').first()).toHaveAttribute('d', line);
  await ada.tab.visit(`#/room/${code}`);
  await expect(ada.find('.easel-sheet path').first()).toHaveAttribute('d', line);
});

longTest(
  'a hidden main screen with no frames, timers or storage keeps the party going',
  async ({ party }) => {
    const { main, phones } = await party({ rounds: 3, names: ['Ada'], words: [isShape] });
    const [ada] = phones;
    await main.tab.choose('party.start');
    await main.tab.page.evaluate(() => {
      Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
      document.dispatchEvent(new Event('visibilitychange'));
      window.requestAnimationFrame = window.setTimeout = window.setInterval = () => 0;
      Storage.prototype.setItem = () => {
        throw new DOMException('Full.', 'QuotaExceededError');
      };
    });
    await main.pass(STARTING_MS);
    await ada.drawPrompt();
    await ada.waitFor('results');
    await expect(ada.find('h1')).toHaveText(say('party.phone.right'));
    await main.passUntil('round');
    await main.pass(DRAW_MS);
    await expect(ada.find('h1')).toHaveText(say('party.time-up'));
  },
);

longTest(
  'a copy of the main screen’s tab takes the party, and the first can take it back',
  async ({ party, context }) => {
    const { main, code, knock } = await party();
    await knock('Ada');
    const kept = await main.tab.page.evaluate(() => ({ ...sessionStorage }));
    const copy = new MainScreen(await Tab.blank(context, main.tab.page.url().replace(/#.*/, '')));
    await copy.tab.page.addInitScript((items) => void Object.assign(sessionStorage, items), kept);
    await copy.tab.visit('#/party');
    expect(await copy.code()).toBe(code);
    await expect(main.find('h1')).toHaveText(say('party.host.replaced.title'));
    await main.tab.choose('party.host.replaced.retry');
    await expect(copy.find('h1')).toHaveText(say('party.host.replaced.title'));
    await copy.tab.choose('party.host.replaced.leave');
    await knock('Ben');
    await expect(main.find('.host-tile:not([data-away]) .host-name')).toHaveText(['Ada', 'Ben']);
  },
);

/** Lays the command out beside the app under test, as an installation has it. */
function installCommand(folder) {
  mkdirSync(folder, { recursive: true });
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/build-cli.ts', `${folder}/build`]);
  for (const [name, target] of Object.entries({
    dist: APP_DIR,
    node_modules: 'node_modules',
    'package.json': 'package.json',
  }))
    symlinkSync(resolve(target), `${folder}/${name}`);
  return `${folder}/build/fortune-hunter.js`;
}

longTest(
  'the main screen and its phones may be on two processes that share PostgreSQL',
  async ({ context, phoneAt }, info) => {
    longTest.skip(!HAS_POSTGRES, 'PostgreSQL is not installed.');
    const command = installCommand(info.outputPath('package'));
    const cluster = await startCluster();
    const servers = [];
    try {
      const env = { DATABASE_URL: await cluster.createDatabase() };
      const args = ['--port', '0', '--data', info.outputPath('data'), '--allow-host', LAN_HOST];
      while (servers.length < 2) servers.push(await serve(command, args, { env }));
      const urls = servers.map(({ url }) => `http://${LAN_HOST}:${new URL(url).port}/`);
      const settings = { ...DEFAULT_SETTINGS, rounds: 1 };
      const main = await MainScreen.open(context, urls[0], settings, seedFor(settings, 2, [isShape]));
      const phones = [];
      for (const name of ['Ada', 'Ben']) {
        phones.push(await phoneAt(`${urls[1]}#/room/${await main.code()}`));
        await phones.at(-1).join(name);
      }
      await main.start();
      for (const [i, phone] of phones.entries()) {
        await phone.drawPrompt();
        await expect.poll(() => pointsOf(main)).toEqual([5, 3 * i]);
      }
      await main.passUntil('final');
      await expect(phones[1].find('.phone-gain')).toHaveText(
        say('party.phone.rank', { rank: 2, players: 2 }),
      );
    } finally {
      for (const server of servers) await server.stop();
      await cluster.stop();
    }
  },
);
