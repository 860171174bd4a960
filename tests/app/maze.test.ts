import { writePlayerFile } from '../../src/formats/player-file.ts';
import { codeOf } from '../../src/game/maze/rules/code.ts';
import { generateMaze } from '../../src/game/maze/rules/generate.ts';
import { playerKey } from '../../src/storage/tables.ts';
import { untilQuiet } from '../../tools/driver/activity.ts';
import { readRows } from '../../tools/driver/database.ts';
import {
  before,
  doorstepOf,
  keyboardLegs,
  lostRun,
  MazeWalker,
  mazeSave,
  padLegs,
  storeMaze,
} from '../../tools/driver/maze.ts';
import { saveAt, seedPlayer } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { expect, longTest, test } from './fixtures.ts';

/** Its first level is a short walk with turns in it. */
const SEED = 70;
const MAZE = generateMaze(SEED, 1);
const DOORSTEP = doorstepOf(MAZE, MAZE.keyChest);
const AT_THE_KEY = mazeSave(SEED, { ...before(MAZE, MAZE.keyChest), ticks: 90 * 60 });
const MIDDLE = { x: 320, y: 240 };

const part = (tab, name) => tab.page.locator(`main .maze-${name}`);
const isLocked = (tab) => tab.page.evaluate(() => document.pointerLockElement !== null);

async function atTheMenu(context, server, device, save = null) {
  const tab = await Tab.blank(context, server.url(), { device, realTime: true });
  const walker = await MazeWalker.attach(tab.page, MAZE);
  await tab.visit();
  const player = await seedPlayer(tab);
  if (save) await storeMaze(tab.page, player, save);
  await tab.choose('title.maze');
  await tab.waitFor('maze/menu');
  return { tab, walker };
}

async function goOn(tab) {
  await tab.waitFor('maze/menu');
  await tab.hands.choose(tab.say('maze.continue', { level: 1 }));
  await tab.waitFor('maze/play');
}

/** A press in the first moments of play opens nothing, so this waits for the clock to move on a second. */
async function settleIn(tab) {
  await expect(part(tab, 'clock')).not.toHaveText(await part(tab, 'clock').textContent());
  await expect(part(tab, 'clock')).not.toHaveText(await part(tab, 'clock').textContent());
}

async function clearTheLevel(tab, walker, legs, prompt, open) {
  await expect(part(tab, 'key')).toHaveText(tab.say('maze.key.missing'));
  await expect(part(tab, 'prompt')).toBeEmpty();
  await walker.walkTo(DOORSTEP.cell, legs);
  await legs.face(DOORSTEP.facing);
  await expect(part(tab, 'prompt')).toContainText(tab.say(prompt));
  await open();
  await expect(part(tab, 'key')).toHaveText(tab.say('maze.key.found'));
  await walker.walkTo(MAZE.exit, legs);
  await expect(tab.page.locator('h1')).toHaveText(tab.say('maze.level', { level: 2 }));
  await expect(part(tab, 'key')).toHaveText(tab.say('maze.key.missing'));
}

longTest('keyboard and mouse clear a level, and losing pointer lock pauses', async ({ context, server }) => {
  const { tab, walker } = await atTheMenu(context, server, 'keyboard');
  const { page } = tab;
  await tab.choose('maze.enter-code');
  await page.keyboard.type(codeOf(SEED).toLowerCase().replace('0', 'o '));
  await tab.hands.press('check');
  await tab.waitFor('maze/play');
  await page.mouse.click(MIDDLE.x, MIDDLE.y);
  await expect.poll(() => isLocked(tab)).toBe(true);
  await clearTheLevel(tab, walker, keyboardLegs(tab, MAZE.facing, MIDDLE), 'maze.open.mouse', async () => {
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
  });

  await page.evaluate(() => document.exitPointerLock());
  await tab.waitFor('maze/pause');
  const paused = await page.locator('main .words').textContent();
  await page.waitForTimeout(1100);
  await tab.choose('maze.pause.stop', 'maze.stop.no');
  await expect(page.locator('main .words')).toHaveText(paused);
});

test('a pad alone enters a code and clears a level', async ({ context, server }) => {
  const { tab, walker } = await atTheMenu(context, server, 'pad');
  await tab.choose('maze.enter-code');
  for (const character of codeOf(SEED)) await tab.hands.choose(character);
  await tab.hands.press('circle');
  await tab.waitFor('maze/play');
  await clearTheLevel(tab, walker, padLegs(tab), 'maze.open.pad', () => tab.hands.press('check'));
});

longTest(
  'with pointer lock refused the maze plays, and a reload undoes nothing',
  async ({ context, server }) => {
    await context.addInitScript(() => {
      Element.prototype.requestPointerLock = () => Promise.reject(new DOMException('No.', 'NotAllowedError'));
    });
    const { tab } = await atTheMenu(context, server, 'keyboard', AT_THE_KEY);
    const { page } = tab;
    await goOn(tab);
    await page.mouse.move(MIDDLE.x, MIDDLE.y);
    await page.mouse.down();
    await page.mouse.move(MIDDLE.x + 300, MIDDLE.y);
    await expect(part(tab, 'prompt')).toBeEmpty();
    await page.mouse.move(MIDDLE.x, MIDDLE.y);
    await page.mouse.up();
    await settleIn(tab);
    await expect(part(tab, 'key')).toHaveText(tab.say('maze.key.missing'));
    await page.mouse.click(MIDDLE.x, MIDDLE.y);
    await expect(part(tab, 'key')).toHaveText(tab.say('maze.key.found'));

    await tab.settle();
    await tab.visit('#/maze');
    await goOn(tab);
    await expect(part(tab, 'key')).toHaveText(tab.say('maze.key.found'));
    expect((await part(tab, 'clock').textContent()) > '1:31').toBe(true);
    await settleIn(tab);
    await page.keyboard.press('Enter');
    await expect(page.locator('main[data-busy], main[data-screen="maze/over"]')).toBeAttached();

    await untilQuiet(page, 'any');
    await tab.visit('#/maze');
    await tab.choose('maze.last-run');
    const { emblem } = MAZE.chests.find(({ cell }) => cell === MAZE.keyChest);
    await expect(page.locator('main')).toContainText(tab.say(`maze.banner.${emblem}`));
  },
);

longTest(
  'a hidden start pauses, and a double click for pointer lock opens nothing',
  async ({ context, server }) => {
    const save = mazeSave(SEED, { ...before(MAZE, MAZE.keyChest), opened: [MAZE.keyChest] });
    const { tab } = await atTheMenu(context, server, 'keyboard', save);
    const { page } = tab;
    await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true, configurable: true }));
    await tab.hands.choose(tab.say('maze.continue', { level: 1 }));
    await expect(page.locator('main')).toHaveAttribute('data-screen', 'maze/pause');
    await page.evaluate(() => Reflect.deleteProperty(document, 'hidden'));
    await tab.choose('maze.pause.resume');
    await settleIn(tab);

    // The second click is made in the page, so that it follows the first at once on the slowest machine.
    await page.evaluate(() =>
      document.addEventListener('pointerlockchange', () =>
        document.pointerLockElement?.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'mouse' })),
      ),
    );
    await page.mouse.click(MIDDLE.x, MIDDLE.y);
    await expect.poll(() => isLocked(tab)).toBe(true);
    await settleIn(tab);
    await expect(part(tab, 'prompt')).toContainText(tab.say('maze.open.mouse'));
    await page.mouse.down();
    await expect(page.locator('main[data-busy], main[data-screen="maze/over"]')).toBeAttached();
  },
);

longTest(
  'the same maze begins again, and its clock waits for the first picture',
  async ({ context, server }) => {
    const { tab } = await atTheMenu(context, server, 'keyboard', lostRun(SEED, 3));
    const { page } = tab;
    await tab.choose('maze.last-run');
    const again = page.getByRole('button', { name: tab.say('maze.over.again') });
    await again.evaluate((button) => {
      const [request, held] = [window.requestAnimationFrame, []];
      window.requestAnimationFrame = (draw) => -held.push(draw);
      window.addEventListener('frames', () => {
        window.requestAnimationFrame = request;
        held.forEach((draw) => request(draw));
      });
      button.click();
    });
    await expect(page.locator('h1')).toHaveText(tab.say('maze.level', { level: 1 }));
    await page.waitForTimeout(2100);
    await expect(part(tab, 'clock')).toHaveText('0:00');
    await page.evaluate(() => window.dispatchEvent(new Event('frames')));
    await expect(part(tab, 'clock')).not.toHaveText('0:00');
    await tab.hands.press('x');
    await expect(page.locator('main .words')).toContainText(codeOf(SEED));
  },
);

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, isMobile: true });
  longTest(
    'the open button keeps still at the foot of the picture as a message goes',
    async ({ context, server }) => {
      const { tab } = await atTheMenu(context, server, 'touch', AT_THE_KEY);
      await goOn(tab);
      const button = tab.page.locator('.maze-prompt .key');
      const box = await button.boundingBox();
      await expect(part(tab, 'news')).not.toBeEmpty();
      await expect(part(tab, 'news')).toBeEmpty({ timeout: 15_000 });
      expect(await button.boundingBox()).toEqual(box);
      const area = await part(tab, 'area').boundingBox();
      expect(area.y + area.height - box.y - box.height).toBeLessThan(8);
      expect((await part(tab, 'by').boundingBox()).y).toBeLessThan(MIDDLE.y / 2);
    },
  );

  test('two thumbs walk and look at once, and a tap opens a chest', async ({ context, server }) => {
    const save = mazeSave(SEED, before(MAZE, MAZE.keyChest, 2.2));
    const { tab, walker } = await atTheMenu(context, server, 'touch', save);
    await goOn(tab);
    const devtools = await context.newCDPSession(tab.page);
    const touch = (type, ...points) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    await touch('touchStart', [100, 300]);
    await touch('touchMove', [100, 220]);
    await expect(part(tab, 'prompt')).toContainText(tab.say('maze.open.touch'));
    await touch('touchEnd');
    await settleIn(tab);
    await tab.page.locator('.maze-prompt .key').tap();
    await expect(part(tab, 'key')).toHaveText(tab.say('maze.key.found'));

    const [place, bearing] = [await walker.place(), await part(tab, 'compass').textContent()];
    await touch('touchStart', [100, 300], [500, 300]);
    await touch('touchMove', [100, 380], [540, 300]);
    await expect(part(tab, 'compass')).not.toHaveText(bearing);
    await expect.poll(() => walker.place()).not.toEqual(place);
  });
});

test('a backup that differs in two games asks about each by name', async ({ tab }) => {
  const { page, say } = tab;
  const player = await seedPlayer(tab, { save: saveAt() });
  await storeMaze(page, player, mazeSave(1));
  const saves = {
    quest: { save: saveAt({ hero: { cents: 900 } }), resume: null },
    maze: { save: mazeSave(2), resume: null },
  };
  const buffer = Buffer.from(writePlayerFile({ player, saves, answers: [], setAside: [] }));
  await tab.choose('title.players');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tab.choose('players.import')]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  for (const [game, side] of [
    ['quest', 'device'],
    ['maze', 'file'],
  ]) {
    await expect(page.locator('main')).toContainText(
      say('import.conflict', { game: { key: `import.game.${game}` } }),
    );
    await tab.hands.choose(say(`import.keep-${side}`, { progress: '' }));
  }
  const rows = await readRows(page, 'saves');
  expect(['quest', 'maze'].map((game) => rows[playerKey(player.id, game)].save)).toEqual([
    saveAt(),
    mazeSave(2),
  ]);
});
