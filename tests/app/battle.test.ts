import { beginAt, continueGame } from '../../tools/driver/seed.ts';
import { solve } from '../../tools/driver/solve.ts';
import { expect, longTest, test } from './fixtures.ts';
import { FIRST_FIGHT, main, standing } from './moves.ts';
import { storedAnswers } from './stored.ts';

const hearts = (tab, count: number) => tab.say('quest.hearts', { hearts: count, most: 5 });

/** Once the first room's creature has been met, the way to it says so. */
function withEnemyAhead(tab, ways) {
  const guarded = tab.say('beyond.guarded', { creature: { key: 'creature.sock-bat' } });
  return { ...ways, up: ways.up.replace(tab.say('beyond.new'), guarded) };
}

test('a miss costs health and shows how to get the answer, and the hit after it is cheered', async ({
  tab,
  player,
}) => {
  await beginAt(tab, FIRST_FIGHT);
  const problem = await player.reachProblem();
  await tab.hands.answer('');
  await expect(main(tab)).toContainText(tab.say('maths.retype.empty'));
  expect(await player.look()).toMatchObject({ problem, hearts: hearts(tab, 5) });

  await player.answer('wrong');
  await expect(tab.page.locator('.lesson')).toContainText(problem.replace('?', solve(problem)));
  await expect(tab.page.locator('.lesson li').first()).toBeVisible();
  await tab.hands.press('check');
  expect((await player.look()).hearts).toBe(hearts(tab, 4.5));
  await tab.hands.press('check');
  expect((await player.look()).problem).not.toBe('');
  await tab.clock.holdAnimations();
  await player.answer();
  await expect(tab.page.locator('.cheer')).toHaveText(tab.say('battle.comeback'));
});

for (const [choice, run] of [
  ['defeat.restart', test],
  ['main-menu', longTest],
] as const) {
  run(
    `after a defeat, ${choice} leads back to the level's entrance with full hearts and all loot`,
    async ({ tab, player }) => {
      await beginAt(tab, { hero: { health: 2, cents: 135 } });
      const entrance = await standing(tab);
      await player.playUntil('quest/defeat', 'wrong');
      await tab.choose(choice);
      if (choice === 'main-menu') await continueGame(tab);
      expect(await standing(tab)).toEqual({
        ...entrance,
        ways: withEnemyAhead(tab, entrance.ways),
        hearts: hearts(tab, 5),
        carried: [tab.say('quest.shield', { count: 4 })],
        map: expect.any(String),
      });
      expect((await player.look()).message).toContain(tab.say('level.facts-gate'));
    },
  );
}

longTest(
  'an item used in a battle heals, is gone, and leaves the attack one press away',
  async ({ tab, player }) => {
    await beginAt(tab, { hero: { health: 4, items: { 'red-potion': 1 } } });
    await player.playUntil('quest/battle');
    await tab.choose('battle.item', 'item.red-potion');
    expect(await player.look()).toMatchObject({ screen: 'quest/battle', hearts: hearts(tab, 4) });
    await tab.choose('battle.item');
    await expect(main(tab)).toContainText(tab.say('bag.empty'));
    await tab.hands.press('x');
    await tab.hands.press('check');
    expect((await player.look()).problem).not.toBe('');
  },
);

longTest('fleeing leads back to the room before, and the enemy stays', async ({ tab, player }) => {
  await beginAt(tab, { hero: { charges: { shield: 99, double: 0, clover: 0, freeze: 0 } } });
  const { ways } = await standing(tab);
  await tab.hands.press('up');
  await tab.choose('battle.flee');
  // An escape can fail, and may be tried again after an attack. A miss keeps the enemy standing.
  while ((await tab.screen()) === 'quest/battle') {
    expect((await player.look()).message).toBe(tab.say('news.cornered'));
    await player.answer('wrong');
    await tab.choose('answering.got-it', 'battle.flee');
  }
  expect(await player.look()).toMatchObject({
    ways: withEnemyAhead(tab, ways),
    message: tab.say('news.fled'),
  });
  await tab.hands.press('up');
  expect(await tab.screen()).toBe('quest/battle');
});

longTest('a hint keeps the problem and what was typed, and goes on record', async ({ tab, player }) => {
  await beginAt(tab, FIRST_FIGHT);
  const problem = await player.reachProblem();
  await tab.page.keyboard.type(solve(problem));
  await tab.hands.press('square');
  await expect(tab.page.locator('.note')).toBeVisible();
  expect((await player.look()).problem).toBe(problem);
  await tab.hands.press('check');
  expect(await storedAnswers(tab)).toMatchObject([{ verdict: 'right', hinted: true }]);
});

test("the boss's timer stops while the game is paused, and runs out after two minutes on a new skill", async ({
  tab,
  player,
}) => {
  await beginAt(tab, { level: 'facts-vault', room: 'exit' });
  const problem = await player.reachProblem();
  await expect(tab.page.getByRole('timer')).toBeVisible();
  await tab.clock.advance(100_000);
  await tab.hands.press('pause');
  await tab.clock.advance(600_000);
  await tab.choose('pause.resume');
  await tab.clock.advance(10_000);
  await tab.settle();
  expect((await player.look()).problem).toBe(problem);

  await tab.clock.advance(10_000);
  await tab.settle();
  await expect(tab.page.locator('.lesson')).toContainText(tab.say('answering.out-of-time'));
  expect(await storedAnswers(tab)).toMatchObject([{ timedOut: true, durationMs: 120_000 }]);
});
