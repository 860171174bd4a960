import { BINDABLE } from '../../src/formats/controls.ts';
import { SEARCH_INTERVAL } from '../../src/input/pads.ts';
import { REPEAT_DELAY, REPEAT_INTERVAL } from '../../src/input/presses.ts';
import { PAD_BUTTONS } from '../../tools/driver/hands.ts';
import { beginAt } from '../../tools/driver/seed.ts';
import { solve } from '../../tools/driver/solve.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { FIRST_LEVEL } from '../../tools/tour/legs/places.ts';
import { expect, longTest, test } from './fixtures.ts';
import { FIRST_FIGHT, main, standing } from './moves.ts';
import { hearMusic, listenForMusic } from './sound.ts';
import { storedAnswers } from './stored.ts';

const focused = (tab: Tab) => main(tab).locator(':focus');

test.describe('with something held down', () => {
  test.beforeEach(({ context }) => context.clock.install());

  /** Lets enough of the page's time pass for a held button to repeat. */
  async function keepHolding(tab: Tab) {
    await tab.page.clock.runFor(REPEAT_DELAY + REPEAT_INTERVAL);
    await tab.settle();
  }

  /** Puts the hero at one end of three empty rooms in a line, and makes each step last until it is let through. */
  async function beginInACorridor(tab: Tab) {
    const { rooms, goal } = FIRST_LEVEL[0];
    const east = (id?: string) => (id ? rooms[id].passages.east?.to : undefined);
    const room = Object.keys(rooms).find(
      (id) => east(east(id)) && !east(east(east(id))) && !rooms[id].passages.west,
    )!;
    const progress = {
      facing: 'east' as const,
      cleared: Object.keys(rooms),
      visited: [room],
      rightAnswers: goal,
    };
    await beginAt(tab, { room, progress });
    await tab.clock.holdAnimations();
  }

  /** The page's time stands still until the first step has begun, so that no repeat can come before it. */
  async function startWalking({ page }: Tab, holdDown: () => Promise<void>) {
    await page.clock.pauseAt(Date.now() + 600_000);
    await Promise.all([holdDown(), page.clock.runFor(SEARCH_INTERVAL * 2)]);
    await page.locator('main[data-busy]').waitFor();
    await page.clock.resume();
  }

  async function roomsSeenAfterHolding(tab: Tab) {
    await tab.clock.skipAnimations();
    await keepHolding(tab);
    return Number(/\d+/.exec((await standing(tab)).map!)![0]);
  }

  test('check does not work the next screen, on a pad or a keyboard', async ({ tab }) => {
    await tab.pad.hold(PAD_BUTTONS.check);
    await keepHolding(tab);
    expect(await tab.screen()).toBe('players/name');
    await tab.pad.hold();

    for (let repeat = 0; repeat < 3; repeat++) await tab.page.keyboard.down('Enter');
    await keepHolding(tab);
    await tab.page.keyboard.up('Enter');
    await tab.settle();
    expect(await tab.screen()).toBe('players/look');
  });

  longTest('W walks on from room to room', async ({ tab }) => {
    await beginInACorridor(tab);
    await startWalking(tab, () => tab.page.keyboard.down('KeyW'));
    expect(await roomsSeenAfterHolding(tab)).toBe(3);
  });

  test('the hero stops when the window loses the focus', async ({ tab }) => {
    await beginInACorridor(tab);
    await startWalking(tab, () => tab.page.keyboard.down('KeyW'));
    await tab.page.evaluate(() => void dispatchEvent(new Event('blur')));
    await tab.settle();
    expect(await roomsSeenAfterHolding(tab)).toBe(2);
  });

  test('the hero stops and the game pauses when the pad is unplugged', async ({ tab }) => {
    await beginInACorridor(tab);
    await startWalking(tab, () => tab.pad.hold(PAD_BUTTONS.up));
    await tab.pad.unplug();
    await tab.waitFor('quest/pause');
    await tab.choose('pause.resume');
    expect(await roomsSeenAfterHolding(tab)).toBe(2);
  });
});

test('a hidden page pauses the game', async ({ tab, player }) => {
  await beginAt(tab, FIRST_FIGHT);
  await player.reachProblem();
  await tab.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await tab.waitFor('quest/pause');
});

test('an unknown pad is set up with that pad alone, and is remembered', async ({ tab }) => {
  const buttonFor = (action: (typeof BINDABLE)[number]) => 16 - BINDABLE.indexOf(action);
  tab.pad.model = { id: 'Odd pad', mapping: '' };
  await tab.pad.tap(5);
  await tab.waitFor('options/pad');
  for (const action of BINDABLE) {
    await expect(main(tab)).toContainText(tab.say('pad-setup.ask', { action: { key: `action.${action}` } }));
    await tab.pad.tap(buttonFor(action));
  }
  await tab.waitFor('title');

  await tab.visit();
  await tab.pad.tap(buttonFor('down'));
  await expect(focused(tab)).not.toHaveText(tab.say('title.play'));
  await tab.pad.tap(buttonFor('up'));
  await tab.pad.tap(buttonFor('check'));
  await tab.waitFor('players/name');
});

test('a rebound key works after a reload, and shows in the hints', async ({ tab }) => {
  await tab.choose('title.options', 'controls.title', 'controls.keys', 'action.check');
  await tab.page.keyboard.press('KeyJ');
  await tab.waitFor('options/keys');
  await tab.visit();
  await expect(tab.page.locator('.hint', { hasText: tab.say('hint.choose') }).locator('kbd')).toHaveText('J');
  await tab.page.keyboard.press('KeyJ');
  await tab.waitFor('players/name');
});

longTest("pinned to GB mode, a keyboard's arrows work the number pad", async ({ tab, player }) => {
  await tab.choose('title.options', 'controls.title', 'controls.mode');
  await expect(main(tab)).toContainText(tab.say('controls.mode.gb'));
  await beginAt(tab, FIRST_FIGHT);
  const problem = await player.reachProblem();
  await expect(focused(tab)).toHaveText('1');
  for (const digit of solve(problem)) await tab.hands.choose(digit);
  await tab.hands.press('circle');
  expect(await storedAnswers(tab)).toMatchObject([{ verdict: 'right' }]);
});

longTest('pinned to PC mode, a problem opened with a pad waits for typing', async ({ tab, player }) => {
  tab.use('pad');
  await tab.choose('title.options', 'controls.title', 'controls.mode', 'controls.mode');
  await expect(main(tab)).toContainText(tab.say('controls.mode.pc'));
  await beginAt(tab, FIRST_FIGHT);
  await player.reachProblem();
  await expect(tab.page.getByRole('textbox')).toBeFocused();
  await player.answer();
  expect(await storedAnswers(tab)).toMatchObject([{ verdict: 'right' }]);
});

test.describe('with every device to hand', () => {
  test.use({ hasTouch: true });

  test('hints follow the one last used', async ({ tab }) => {
    const hints = tab.page.locator('.hint-bar');
    await tab.choose('title.options');
    await expect(hints.locator('kbd')).toHaveText([tab.say('key.Enter'), tab.say('key.Escape')]);

    await tab.pad.tap(PAD_BUTTONS.down);
    await expect(hints.locator('.glyph-check')).toBeVisible();
    await expect(hints.locator('kbd')).toHaveCount(0);

    tab.use('touch');
    await tab.choose('controls.title');
    await expect(hints).toHaveText(tab.say('hint.back'));
    await tab.hands.press('x');
    expect(await tab.screen()).toBe('options');
  });

  longTest('a child can change device in the middle of an answer', async ({ tab, player }) => {
    await beginAt(tab, FIRST_FIGHT);
    await player.reachProblem();
    await tab.page.keyboard.type('7');
    for (const [device, digit] of [
      ['pad', '8'],
      ['touch', '9'],
    ] as const) {
      tab.use(device);
      await tab.hands.choose(digit);
    }
    tab.use('keyboard');
    await tab.hands.answer('1');
    expect(await storedAnswers(tab)).toMatchObject([{ response: '7891' }]);
  });
});

for (const [system, motion, shakes] of [
  ['no-preference', 'system', true],
  ['reduce', 'system', false],
  ['no-preference', 'reduced', false],
] as const) {
  (system === 'reduce' ? test : longTest)(
    `a hit ${shakes ? 'shakes' : 'does not shake'} the picture: device ${system}, option ${motion}`,
    async ({ tab, player }) => {
      await tab.page.emulateMedia({ reducedMotion: system });
      await beginAt(tab, FIRST_FIGHT, { preferences: { motion } });
      await player.reachProblem();
      await tab.clock.holdAnimations();
      const shifts = await tab.page.evaluateHandle(() => {
        // With the page's time stopped too, every frame shows the moment of the hit.
        const now = performance.now();
        performance.now = () => now;
        const seen: number[] = [];
        const { putImageData } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
          if (this.canvas.matches('.world') && document.querySelector('main[data-busy]'))
            seen.push(Math.hypot(x, y));
          putImageData.call(this, image, x, y);
        };
        return seen;
      });
      await player.answer();
      await tab.page.waitForFunction((seen) => seen.length > 0, shifts);
      expect(Math.max(...(await shifts.jsonValue())) > 0).toBe(shakes);
    },
  );
}

test('music starts after a press, and is back at the next press after an interruption', async ({
  context,
  server,
}) => {
  await listenForMusic(context);
  const tab = await Tab.open(context, server.url(), { sound: true });
  await tab.hands.press('down');
  const audio = await hearMusic(tab);
  await audio.evaluate((playing) => playing.suspend());
  await tab.hands.press('down');
  await hearMusic(tab);
});
