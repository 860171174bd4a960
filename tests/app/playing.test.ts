import { makeMove } from '../../tools/driver/moves.ts';
import { Player } from '../../tools/driver/player.ts';
import { beginAt, saveAt, seedPlayer } from '../../tools/driver/seed.ts';
import { beforeSeal, playShapes } from '../../tools/driver/shapes.ts';
import { catchBadDeal, changeGear, enterShop, leaveShop, order, purseOf } from '../../tools/driver/shop.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { followCoach } from '../../tools/driver/tutorial.ts';
import { FIRST_LEVEL } from '../../tools/tour/legs/places.ts';
import { expect, longTest, test } from './fixtures.ts';
import { dollars, fromPause, main, standing, winABattle } from './moves.ts';
import { storedAnswers, storedSaves } from './stored.ts';

/** A pad's press is no gesture to a browser, so it may be refused both of these. */
function refuseSoundAndFullScreen() {
  const refuse = () => Promise.reject(new DOMException('Not without a gesture.', 'NotAllowedError'));
  Element.prototype.requestFullscreen = refuse;
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      void this.suspend();
    }
    override resume = refuse;
    override get state() {
      return 'suspended' as const;
    }
  };
}

const LESSONS = [
  ...['first-step', 'turn-right', 'chest', 'attack', 'hint', 'stats', 'unlock', 'special.division'],
  ...['shop', 'crack', 'teleport'],
];

/** From the title on a first visit, as far as the first level. */
async function playTheTutorial(tab: Tab, answering: 'pressed' | 'typed' | 'tapped') {
  const player = new Player(tab);
  const obeyed = await followCoach(tab, 'quest/level-done', player);
  expect(obeyed).toEqual(
    expect.arrayContaining([...LESSONS, `answer.${answering}`].map((id) => `coach.${id}`)),
  );
  await expect(main(tab)).toContainText(tab.say('done.chests', { found: 3, all: 3 }));
  await expect(main(tab)).toContainText(tab.say('done.right', { count: (await storedAnswers(tab)).length }));
  await tab.hands.press('check');
  expect(await tab.screen()).toBe('quest/story');
  expect((await player.playUntil('quest/explore')).message).toContain(tab.say('level.facts-gate'));
}

async function playTheFirstLevel(tab: Tab) {
  const player = new Player(tab);
  await beginAt(tab);
  // A child who is ahead is asked whether to leap, and this one stays.
  const isOver = ({ use, screen }) => use === tab.say('use.teleporter') || screen === 'quest/leap';
  while ((await player.playUntil(isOver)).screen === 'quest/leap') await tab.choose('leap.stay');
  await tab.hands.press('check');

  expect(player.answers.length).toBeGreaterThanOrEqual(FIRST_LEVEL[0].goal);
  await expect(main(tab)).toContainText(tab.say('done.right', { count: player.answers.length }));
  await tab.hands.press('check');
  expect((await player.look()).message).toContain(tab.say('level.facts-cellar'));
}

test('a gamepad alone plays the tutorial, with full screen refused and audio suspended', async ({
  context,
  server,
}) => {
  await context.addInitScript(refuseSoundAndFullScreen);
  const tab = await Tab.open(context, server.url(), { device: 'pad', sound: true });
  await tab.choose('title.options', 'options.full-screen');
  await expect(main(tab)).toContainText(tab.say('options.full-screen-refused'));
  await tab.choose('back', 'title.play');
  await playTheTutorial(tab, 'pressed');
});

longTest('a keyboard alone plays the tutorial', ({ tab }) => playTheTutorial(tab, 'typed'));
longTest('a keyboard alone plays level 1', ({ tab }) => playTheFirstLevel(tab));

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 }, tabOptions: { device: 'touch' } });
  longTest('a finger alone plays the tutorial', ({ tab }) => playTheTutorial(tab, 'tapped'));
  longTest('a finger alone plays level 1', ({ tab }) => playTheFirstLevel(tab));

  longTest('a finger backs out of paying, and keeps its money', async ({ tab }) => {
    await beginAt(tab, { hero: { cents: 500 } });
    await enterShop(tab);
    // He may make an offer before he is paid, which is backed out of in the same way.
    for (let paying = false; !paying; await tab.hands.press('x')) {
      await order(tab, 'moon-berry', 2);
      paying = (await tab.page.locator('main.paying').count()) > 0;
    }
    await expect(tab.page.locator('.wares')).toBeVisible();
    expect(await purseOf(tab)).toBe(500);
  });
});

test.describe('with a pad alone', () => {
  test.use({ tabOptions: { device: 'pad', sound: true } });
  longTest('level 1 is played', ({ tab }) => playTheFirstLevel(tab));

  longTest(
    'a child solves a door, makes each special attack, catches a bad deal and changes her weapon',
    async ({ tab, player }) => {
      await beginAt(tab, { ...beforeSeal(), hero: { cents: 3000, items: { 'copper-sword': 1 } } });
      await tab.hands.press('up');
      expect(await tab.screen()).toBe('quest/puzzle');
      await playShapes(tab);
      expect((await player.look()).message).toBe(tab.say('news.unsealed'));

      // The first level's first fight lasts for just these five blows.
      await fromPause(
        tab,
        'pause.save-and-quit',
        'quest.continue',
        'quest.level-select',
        'dungeon.facts.topic',
      );
      await tab.choose('level.facts-gate');
      await tab.hands.press('up');
      for (const [move, healthLeft] of [
        ['division', '5'],
        ['fractions', '15'],
      ] as const) {
        await makeMove(tab, move);
        await expect(tab.page.locator('.foe-health')).toHaveText(healthLeft);
        await expect(tab.page.locator('.special.resting')).toHaveCount(3);
        await player.answer();
      }
      await makeMove(tab, 'geometry');
      expect(await tab.screen()).toBe('quest/explore');
      const moves = ['seal-puzzle', 'split-attack', 'card-attack', 'shape-attack'];
      expect((await storedAnswers(tab)).filter(({ skill }) => moves.includes(skill))).toMatchObject(
        moves.map((skill) => ({ skill, verdict: 'right' })),
      );

      await enterShop(tab);
      await catchBadDeal(tab);
      await expect(tab.page.locator('.bill-sum').first()).toBeVisible();
      await leaveShop(tab);

      const power = async () => {
        await tab.hands.press('square');
        const words = await tab.page.locator('.power').innerText();
        await tab.hands.press('square');
        return words;
      };
      expect(await power()).toBe(tab.say('stats.power', { power: 10 }));
      await changeGear(tab, 'weapon', 'copper-sword');
      expect(await power()).toBe(tab.say('stats.power', { power: 13 }));
    },
  );
});

longTest(
  "a level file is opened, played, left and finished, and the quest's save is not touched",
  async ({ tab, player }) => {
    const { id } = await seedPlayer(tab, { save: saveAt({ hero: { cents: 770 } }) });
    const quest = (await storedSaves(tab))[`${id}/quest`];
    await tab.choose('title.play', 'quest.own-level');
    const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.choose('own.open')]);
    await chooser.setFiles('tests/fixtures/levels/format-1.txt');
    await tab.waitFor('quest/own-level-ready');
    await expect(main(tab)).toContainText(tab.say('own.ready', { rooms: 6, enemies: 4 }));
    await tab.choose('own.play');
    expect(await player.look()).toMatchObject({
      message: expect.stringContaining('The Practice Hall'),
      coins: dollars(tab, 0),
    });
    await winABattle(tab, player);
    const before = await standing(tab);

    await tab.visit('#/quest');
    await tab.choose('quest.own-level', 'quest.continue');
    expect(await standing(tab)).toEqual(before);
    await player.playUntil('quest/victory');
    await expect(main(tab)).toContainText('The Practice Hall');
    expect((await storedSaves(tab))[`${id}/quest`]).toEqual(quest);
  },
);
