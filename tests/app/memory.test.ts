import { VISITS } from '../../bench/heap/visits.ts';
import { scalesFor } from '../../bench/heap/weigh.ts';
import { seedPlayer } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { expect, longTest } from './fixtures.ts';

/** What the app weighs at the title, after each of several sittings of these games. */
async function weighSittings({ browser, context, server }, games, sittings) {
  const tab = await Tab.blank(context, server.url());
  const weigh = await scalesFor(browser, tab.page);
  await tab.visit();
  const player = await seedPlayer(tab);
  await tab.waitForOffline();
  const weights = [];
  for (let sitting = 0; sitting < sittings; sitting++) {
    for (const game of games) {
      const visit = game(tab, player, 0);
      await visit.next();
      await visit.return();
    }
    await tab.follow('#/');
    await tab.waitFor('title');
    weights.push(await weigh());
  }
  return weights;
}

longTest(
  'a sitting that has ended leaves none of its pictures in memory',
  async ({ browser, context, server }) => {
    const weights = await weighSittings({ browser, context, server }, [VISITS.maze, VISITS.quiz], 3);
    // The quiz's room alone is over 500 KB.
    expect(weights[2].buffers - weights[0].buffers).toBeLessThan(400_000);
  },
);

longTest('a party that has ended leaves no copy of its models', async ({ browser, context, server }) => {
  const weights = await weighSittings({ browser, context, server }, [VISITS.party], 4);
  // A copy is 2 MB, and three visits would leave three.
  expect(weights[3].page - weights[0].page).toBeLessThan(3_000_000);
});
