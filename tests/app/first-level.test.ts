import { Player } from '../../tools/driver/player.ts';
import { questLevels } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { expect, test } from './fixtures.ts';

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

async function playToTheTeleporter(tab: Tab) {
  const [first, second] = questLevels();
  const player = new Player(tab);
  await player.playUntil(({ use }) => use === tab.say('use.teleporter'));
  await tab.hands.press('check');

  expect(await tab.screen()).toBe('quest/level-done');
  expect(player.answers.length).toBeGreaterThanOrEqual(first.goal);
  await expect(tab.page.locator('main')).toContainText(
    tab.say('done.right', { count: player.answers.length }),
  );
  await tab.hands.press('check');
  expect((await player.look()).message).toContain(tab.say(`level.${second.id}`));
}

test('a gamepad alone plays level 1, with full screen refused and audio suspended', async ({
  context,
  server,
}) => {
  await context.addInitScript(refuseSoundAndFullScreen);
  const tab = await Tab.open(context, server.url(), { device: 'pad' });
  await tab.choose('title.options', 'options.full-screen');
  await expect(tab.page.locator('main')).toContainText(tab.say('options.full-screen-refused'));
  await tab.choose('back', 'title.play');
  await playToTheTeleporter(tab);
});

test('a keyboard alone plays level 1', ({ tab }) => playToTheTeleporter(tab));

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 }, tabOptions: { device: 'touch' } });
  test('a finger alone plays level 1', ({ tab }) => playToTheTeleporter(tab));
});
