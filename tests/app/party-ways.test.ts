import { handed, receive, sleepFor } from '../../tools/driver/assignments.ts';
import { LAN_HOST } from '../../tools/driver/browser.ts';
import { seedPlayer } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { expect, longTest, test } from './fixtures.ts';

const mindsOf = (tab: Tab) => tab.page.workers().filter((worker) => worker.url().includes('party-minds'));

test('a phone goes straight to its room, keeps the address, and fetches no other game', async ({
  context,
  server,
}) => {
  const tab = await Tab.blank(context, server.url(LAN_HOST), { device: 'keyboard' });
  await tab.visit('#/room');
  await tab.waitFor('party/phone/code');
  // The first press is what starts the background downloads, and the sound comes after them.
  await tab.hands.press('down');
  const fetched = () => server.sent.map(({ file }) => file);
  await expect.poll(fetched).toContainEqual(expect.stringMatching(/^packs\/sound-/));
  await tab.settle();
  expect(fetched().filter((file) => /artist|quest|maze|quiz|\/party-[\w-]{8}\.js/.test(file))).toEqual([]);
  expect(tab.page.url()).toMatch(/#\/room$/);

  await tab.follow('#/');
  await expect.poll(fetched).toContainEqual(expect.stringMatching(/^packs\/quest-art-/));
});

longTest('the party needs no player, outlasts a reload, and stops its AI on leaving', async ({ tab }) => {
  await tab.choose('title.party');
  await tab.waitFor('party/menu');
  await tab.page.reload();
  await tab.waitFor('party/menu');
  expect(mindsOf(tab)).toHaveLength(1);
  await tab.hands.press('x');
  await tab.waitFor('title');
  await expect.poll(() => mindsOf(tab)).toHaveLength(0);
});

longTest('a room’s code stays in the address through a reload', async ({ tab }) => {
  await tab.visit('#/room/BCDFGH');
  await tab.page.reload();
  await tab.page.locator('main[data-screen^="party/phone/"]').waitFor();
  expect(tab.page.url()).toMatch(/#\/room\/BCDFGH$/);
});

longTest('a long idle asks nothing in a party', async ({ tab }) => {
  for (const name of ['Ada', 'Ben']) await seedPlayer(tab, { name });
  for (const address of ['#/party', '#/room']) {
    await tab.visit(address);
    const screen = await tab.screen();
    await sleepFor(tab, 1);
    expect(screen).toMatch(/^party\//);
    expect(await tab.screen()).toBe(screen);
  }
});

longTest('an assignment that hides the games hides the party too', async ({ tab }) => {
  await seedPlayer(tab);
  await receive(tab, handed({ hidesGames: true }));
  await expect(tab.page.getByRole('button', { name: tab.say('title.party') })).toHaveCount(0);
  for (const address of ['#/party', '#/room/BCDFGH']) {
    await tab.visit(address);
    expect(await tab.screen()).toBe('title');
  }
});
