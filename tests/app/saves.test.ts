import { readFileSync } from 'node:fs';
import { Player } from '../../tools/driver/player.ts';
import { DATABASE, readRows } from '../../tools/driver/database.ts';
import { beginAt, continueGame, saveAt, seedPlayer } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { expect, longTest, test } from './fixtures.ts';
import { dollars, FIRST_FIGHT, fromPause, main, quitToTitle, standing, winABattle } from './moves.ts';
import { storedAnswers, storedResponses, storedSaves } from './stored.ts';

/** At the start of the first level, with a weapon that makes its fights short. */
const ARMED = { hero: { worn: { weapon: 'star-blade' } } };

const responsesOf = (player: Player) => player.answers.map(({ response }) => response);

test('a tab killed in a battle continues in that room, with every answer on record', async ({
  context,
  server,
  tab,
  player,
}) => {
  await beginAt(tab, FIRST_FIGHT);
  await player.answer('right');
  await player.answer('wrong');
  await player.reachProblem();
  const before = await standing(tab);
  const devTools = await context.newCDPSession(tab.page);
  await Promise.all([
    tab.page.waitForEvent('crash'),
    void devTools.send('Page.crash').catch(() => undefined),
  ]);

  const next = await Tab.open(context, server.url());
  await continueGame(next);
  expect(await standing(next)).toEqual(before);
  expect(await storedResponses(next)).toEqual(responsesOf(player));
});

longTest('Save, Save and quit, and Quit without saving', async ({ tab, player }) => {
  await beginAt(tab, ARMED);
  await winABattle(tab, player);
  const saved = await standing(tab);
  await fromPause(tab, 'pause.save');
  await expect(main(tab)).toContainText(tab.say('pause.saved'));
  await tab.choose('pause.resume');

  await winABattle(tab, player);
  expect(await standing(tab)).not.toEqual(saved);
  await fromPause(tab, 'pause.quit', 'pause.quit');
  await continueGame(tab);
  expect(await standing(tab)).toEqual(saved);
  expect(await storedResponses(tab)).toEqual(responsesOf(player));

  await winABattle(tab, player);
  const later = await standing(tab);
  await fromPause(tab, 'pause.save-and-quit');
  expect(await tab.screen()).toBe('quest/menu');
  await tab.visit();
  await continueGame(tab);
  await fromPause(tab, 'pause.quit', 'pause.quit');
  await continueGame(tab);
  expect(await standing(tab)).toEqual(later);
});

test('export, wipe and import give the same player', async ({ context, server, tab, player }, info) => {
  const { page } = tab;
  const everything = async () => [await readRows(page, 'players'), await storedAnswers(tab)];
  await winABattle(tab, player);
  const before = { standing: await standing(tab), stored: await everything() };
  await quitToTitle(tab);
  await tab.choose('title.players', 'players.edit');
  const [download] = await Promise.all([page.waitForEvent('download'), tab.choose('player.export')]);
  await download.saveAs(info.outputPath('backup.json'));

  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.clearDataForOrigin', {
    origin: new URL(server.url()).origin,
    storageTypes: 'all',
  });
  await tab.visit();
  expect(await everything()).toEqual([{}, []]);

  await tab.choose('title.players');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tab.choose('players.import')]);
  await chooser.setFiles(info.outputPath('backup.json'));
  await tab.waitFor('players/import');
  await tab.choose('import.yes');
  await player.playUntil('quest/explore');
  expect({ standing: await standing(tab), stored: await everything() }).toEqual(before);
});

longTest(
  'a browser that will not promise to keep the saves gets an offer to install or back up',
  async ({ tab }) => {
    const playAndLeave = async (promised: boolean) => {
      await tab.page.evaluate((answer) => void (navigator.storage.persist = async () => answer), promised);
      await continueGame(tab);
      await quitToTitle(tab);
    };
    await seedPlayer(tab, { save: saveAt() });
    await playAndLeave(true);
    await expect(main(tab)).not.toContainText(tab.say('title.keep-safe'));

    await tab.visit();
    await playAndLeave(false);
    await tab.choose('title.keep-safe');
    await expect(main(tab)).toContainText(tab.say('install.may-forget'));
    await expect(main(tab)).toContainText(tab.say('install.now'));
    await Promise.all([tab.page.waitForEvent('download'), tab.choose('player.export')]);
  },
);

test('two children share a device offline, each with their own game, and switch with no reload', async ({
  server,
  tab,
}) => {
  const ada = await seedPlayer(tab, {
    name: 'Ada',
    save: saveAt({ level: 'facts-cellar', hero: { cents: 770 } }),
  });
  await tab.waitForOffline();
  await server.kill();
  let loads = 0;
  tab.page.on('load', () => loads++);

  await tab.choose('title.players', 'players.new');
  const newcomer = new Player(tab);
  await winABattle(tab, newcomer);
  const theirs = await standing(tab);
  await quitToTitle(tab);
  await tab.choose('title.play');
  const theirName = await main(tab).locator(':focus').innerText();

  await tab.hands.choose('Ada');
  await continueGame(tab);
  const sight = await newcomer.look();
  expect(sight.message).toContain(tab.say('level.facts-cellar'));
  expect(sight.coins).toBe(dollars(tab, 770));
  await new Player(tab).answer();
  await quitToTitle(tab);
  await tab.choose('title.play');

  await tab.hands.choose(theirName);
  await continueGame(tab);
  expect(await standing(tab)).toEqual(theirs);
  expect((await storedAnswers(tab)).map(({ player }) => player === ada.id)).toEqual([
    ...newcomer.answers.map(() => false),
    true,
  ]);
  expect(loads).toBe(0);
});

test.describe('one player in two tabs', () => {
  async function clash(first: Tab, second: Tab) {
    await beginAt(first, ARMED);
    await second.visit();
    await continueGame(second);
    await winABattle(first);
    const stored = await storedSaves(first);
    await second.hands.press('up');
    expect(await second.screen()).toBe('quest/other-window');
    expect(await storedSaves(first)).toEqual(stored);
  }

  longTest("keeping the other window's game leaves it untouched", async ({ context, server, tab }) => {
    const second = await Tab.blank(context, server.url());
    await clash(tab, second);
    await second.choose('clash.conflict.leave');
    await continueGame(second);
    expect(await standing(second)).toEqual(await standing(tab));
  });

  longTest(
    'keeping this one plays on, and the other window is asked in its turn',
    async ({ context, server, tab }) => {
      const second = await Tab.blank(context, server.url());
      await clash(tab, second);
      await second.choose('clash.stay');
      await new Player(second).answer();
      expect(Object.values(await storedSaves(second))[0].resume?.progress).toMatchObject({
        rightAnswers: 1,
        cleared: [],
      });
      await fromPause(tab, 'pause.save');
      expect(await tab.screen()).toBe('quest/other-window');
    },
  );
});

test('with storage full, play goes on with a warning and the last good save stays', async ({
  tab,
  player,
}) => {
  await beginAt(tab, ARMED);
  const good = await storedSaves(tab);
  const makeRoom = await tab.page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
    return () => void (IDBObjectStore.prototype.put = put);
  });
  await winABattle(tab, player);
  await expect(main(tab)).toContainText(tab.say('storage.full'));
  await fromPause(tab, 'pause.save');
  await expect(main(tab)).toContainText(tab.say('pause.not-saved'));
  expect(await storedSaves(tab)).toEqual(good);

  await makeRoom.evaluate((call) => call());
  await tab.choose('pause.save');
  await expect(main(tab)).not.toContainText(tab.say('storage.full'));
  expect(await storedResponses(tab)).toEqual(responsesOf(player));
});

longTest(
  'with storage blocked, play goes on with a warning and lasts for the visit',
  async ({ context, server }) => {
    await context.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Not allowed.', 'SecurityError');
      };
    });
    const tab = await Tab.open(context, server.url());
    await winABattle(tab);
    await expect(main(tab)).toContainText(tab.say('storage.blocked'));
    const before = await standing(tab);
    await fromPause(tab, 'pause.save-and-quit');
    await continueGame(tab);
    expect(await standing(tab)).toEqual(before);
  },
);

for (const [kind, change] of Object.entries({ damaged: { hero: 'lost' }, newer: { version: 999 } })) {
  test(`a ${kind} save gets a clear message and is never thrown away`, async ({ tab }) => {
    const save = { ...saveAt(), ...change };
    await seedPlayer(tab, { save });
    const before = await storedSaves(tab);
    await tab.choose('title.play');
    await expect(main(tab)).toContainText(tab.say(`unreadable.${kind}`));
    await tab.hands.press('check');
    expect(await tab.screen()).toBe('title');
    expect(await storedSaves(tab)).toEqual(before);

    await tab.choose('title.play', 'new-game');
    await new Player(tab).playUntil('quest/explore');
    expect(Object.values(await readRows(tab.page, 'setAside'))).toEqual([{ from: 'quest/save', data: save }]);
  });
}

longTest('quitting without saving never undoes a finished level', async ({ tab, player }) => {
  await beginAt(tab, { room: 'exit', progress: { rightAnswers: 99 } });
  await player.playUntil('quest/level-done');
  await tab.hands.press('check');
  await fromPause(tab, 'pause.quit', 'pause.quit');
  await continueGame(tab);
  await expect(main(tab)).toContainText(tab.say('level.facts-cellar'));
});

test('a device that the first release left behind opens, and its game plays on', async ({
  context,
  server,
}) => {
  const stored = JSON.parse(readFileSync('tests/fixtures/databases/v1.json', 'utf8'));
  const tab = await Tab.blank(context, server.url());
  await tab.page.goto(`${server.url()}favicon.png`);
  await tab.page.evaluate(
    ({ name, version, tables }) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          for (const [table, rows] of Object.entries(tables)) {
            const store = opening.result.createObjectStore(table);
            for (const [key, row] of Object.entries(rows)) store.put(row, key);
          }
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    { name: DATABASE, ...stored },
  );
  const before = await storedAnswers(tab);
  await tab.visit();
  await expect(main(tab)).toContainText('Zoë 李明');
  await continueGame(tab);

  const player = new Player(tab);
  expect(await player.playUntil('quest/explore')).toMatchObject({
    coins: dollars(tab, 230),
    carried: [tab.say('quest.shield', { count: 1 })],
  });
  await player.answer();
  await fromPause(tab, 'pause.save');
  expect(Object.values(await storedSaves(tab))).toMatchObject([
    { save: { version: 2, hero: { cents: 230 }, progress: { rightAnswers: 1 } } },
  ]);
  const after = await storedAnswers(tab);
  expect(after).toHaveLength(before.length + 1);
  expect(after).toEqual(expect.arrayContaining(before));
});

longTest('a double click does not go through the question that its first half opened', async ({ tab }) => {
  await seedPlayer(tab);
  await tab.choose('title.players', 'players.edit');
  const { x, y, width, height } = (await tab.page.getByText(tab.say('player.remove')).boundingBox())!;
  await tab.page.mouse.dblclick(x + width / 2, y + height / 2);
  await tab.settle();
  expect(await tab.screen()).toBe('players/remove');
  expect(Object.keys(await readRows(tab.page, 'players'))).toHaveLength(1);
});
