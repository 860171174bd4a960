import { VISITS } from '../../bench/heap/visits.ts';
import { scalesFor } from '../../bench/heap/weigh.ts';
import { seedPlayer } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { expect, longTest } from './fixtures.ts';

longTest(
  'a sitting that has ended leaves none of its pictures in memory',
  async ({ browser, context, server }) => {
    const tab = await Tab.blank(context, server.url());
    const weigh = await scalesFor(browser, tab.page);
    await tab.visit();
    const player = await seedPlayer(tab);
    await tab.waitForOffline();
    const buffers = [];
    for (let sitting = 0; sitting < 3; sitting++) {
      for (const game of [VISITS.maze, VISITS.quiz]) {
        const visit = game(tab, player, 0);
        await visit.next();
        await visit.return();
      }
      await tab.follow('#/');
      await tab.waitFor('title');
      buffers.push((await weigh()).buffers);
    }
    // The quiz's room alone is over 500 KB.
    expect(buffers[2] - buffers[0]).toBeLessThan(400_000);
  },
);
