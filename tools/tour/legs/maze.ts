import { TICKS_PER_SECOND } from '../../../src/engine/core/rules.ts';
import type { MazeSave } from '../../../src/formats/maze-save.ts';
import { generateMaze } from '../../../src/game/maze/rules/generate.ts';
import { before, lostRun, mazeSave, storeMaze } from '../../driver/maze.ts';
import type { Guide } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';

const SEED = 7;
const LEVEL = 12;
const MAZE = generateMaze(SEED, LEVEL);
const BEST = { level: LEVEL, ticks: 123_456 };
const AT_THE_KEY: MazeSave = {
  ...mazeSave(SEED, { ...BEST, ...before(MAZE, MAZE.keyChest) }),
  best: BEST,
};

async function openMaze(guide: Guide, save: unknown): Promise<void> {
  await storeMaze(guide.tab.page, await guide.player(), save);
  await guide.tab.visit('#/maze');
}

/** A finger has the prompt for its button. */
async function openChest(guide: Guide): Promise<void> {
  const prompt = guide.tab.page.locator('.maze-prompt .key');
  await guide.showLater(TICKS_PER_SECOND);
  await ((await prompt.count()) > 0 ? prompt.tap() : guide.press('check'));
}

const aRun: Leg = {
  name: 'a run in the maze',
  stops: [
    stop('maze-menu', 'maze/menu .maze-records', (guide) => openMaze(guide, AT_THE_KEY)),
    stop('maze-code', 'maze/code', (guide) => guide.choose('maze.enter-code', 'done')),
    stop('maze-replace', 'maze/replace', (guide) => guide.choose('back', 'maze.daily')),
    stop('maze-play', 'maze/play .maze-by', async (guide) => {
      await guide.choose('maze.replace.no');
      await guide.tab.hands.choose(guide.tab.say('maze.continue', { level: LEVEL }));
    }),
    stop('maze-key', 'maze/play .found', openChest),
    stop('maze-pause', 'maze/pause', (guide) => guide.press('x')),
    stop('options-camera', 'options/camera', (guide) =>
      guide.choose('options.title', 'controls.title', 'camera.title'),
    ),
    stop('maze-stop', 'maze/stop', (guide) => guide.choose('back', 'back', 'back', 'maze.pause.stop')),
    stop('maze-two-windows', 'maze/other-window', async (guide) => {
      await storeMaze(guide.tab.page, await guide.player(), AT_THE_KEY);
      await guide.choose('maze.stop.yes');
    }),
  ],
};

const afterARun: Leg = {
  name: 'after a run in the maze',
  stops: [
    stop('maze-over', 'maze/over', async (guide) => {
      await openMaze(guide, lostRun(SEED, 3));
      await guide.choose('maze.last-run');
      await guide.showLater(60 * TICKS_PER_SECOND);
    }),
    stop('maze-failed', 'maze/failed', async (guide) => {
      await guide.choose('maze.new');
      const rules = guide.tab.page.workers().find((worker) => !worker.url().includes('/sound-'));
      // Every command reads the clock, so this makes the next one throw.
      await rules?.evaluate('performance.now = null');
      await guide.tab.page.keyboard.press('ArrowUp');
    }),
    stop('maze-damaged', 'maze/unreadable', (guide) => openMaze(guide, { version: 1, run: 7 })),
  ],
};

export const MAZE_LEGS = [aRun, afterARun];
