import { generateMaze } from '../../src/game/maze/rules/generate.ts';
import { LAN_HOST } from '../../tools/driver/browser.ts';
import { before, mazeSave, storeMaze } from '../../tools/driver/maze.ts';
import { fixSeed, trace } from '../../tools/driver/party-page.ts';
import { easyGame, tableView } from '../../tools/driver/party-table.ts';
import { FIRST_PICK_MS } from '../../src/game/party/rules/table/table.ts';
import { Player } from '../../tools/driver/player.ts';
import { Delver, storedQuiz } from '../../tools/driver/quiz.ts';
import { seedPlayer } from '../../tools/driver/seed.ts';
import { Tab, type TabOptions } from '../../tools/driver/tab.ts';
import { expect, longTest } from './fixtures.ts';
import { main } from './moves.ts';
import { storedAnswers } from './stored.ts';

// The quest is played this way in install.test.ts.

async function openOverHttp(context, server, options: TabOptions = {}) {
  const tab = await Tab.open(context, server.url(LAN_HOST), options);
  expect(await tab.page.evaluate(() => isSecureContext)).toBe(false);
  return tab;
}

longTest('over plain http, Practice takes an answer', async ({ context, server }) => {
  const tab = await openOverHttp(context, server);
  await seedPlayer(tab);
  await tab.choose('title.practice');
  await new Player(tab).answer();
  expect(await storedAnswers(tab)).toMatchObject([{ game: 'practice', verdict: 'right' }]);
});

longTest('over plain http, the maze starts a run, and gives up its key', async ({ context, server }) => {
  const tab = await openOverHttp(context, server, { device: 'pad', realTime: true });
  const player = await seedPlayer(tab);
  await tab.choose('title.maze');
  await tab.waitFor('maze/menu');
  await tab.choose('maze.new');
  await tab.waitFor('maze/play');

  await tab.visit();
  const maze = generateMaze(70, 1);
  await storeMaze(tab.page, player, mazeSave(70, before(maze, maze.keyChest)));
  await tab.visit('#/maze');
  await tab.waitFor('maze/menu');
  await tab.hands.choose(tab.say('maze.continue', { level: 1 }));
  // A press in the first moments of play opens nothing.
  await expect(tab.page.locator('.maze-clock')).toContainText(/:(0[2-9]|[1-5]\d)/);
  await tab.hands.press('check');
  await expect(tab.page.locator('.maze-key')).toHaveText(tab.say('maze.key.found'));
});

longTest('over plain http, the quiz starts a run, and saves its answer', async ({ context, server }) => {
  const tab = await openOverHttp(context, server, { device: 'pad' });
  await tab.visit('#/quiz');
  for (let presses = 0; presses < 8 && (await tab.screen()) !== 'quiz/room'; presses++)
    await tab.hands.press('check');
  await new Delver(tab).chest();
  expect(await storedAnswers(tab)).toMatchObject([{ game: 'quiz', verdict: 'right' }]);
  expect((await storedQuiz(tab)).runs).toHaveLength(1);
});

longTest('over plain http, the party’s robot guesses and draws', async ({ context, server }) => {
  const tab = await openOverHttp(context, server);
  async function begin(mode) {
    await tab.follow('#/party');
    await tab.waitFor('party/menu');
    await tab.choose('party.menu.table', `party.table.mode.${mode}`, 'party.start');
    await tab.waitFor('party/table/ready');
    await tab.choose('party.table.go');
  }
  const { seed, figure } = easyGame();
  await tab.page.evaluate(fixSeed, seed);
  await begin('draw');
  await trace(tab.page, [figure.flat()], 'mouse');
  await expect(main(tab)).toContainText(tab.say('party.table.outcome.draw.right'));

  await begin('guess');
  await expect(tab.page.locator('.sketch')).toHaveAttribute('data-lines', /^[1-9]/);
  await tab.clock.advance(FIRST_PICK_MS);
  await tab.choose(`party.word.${(await tableView(tab)).turn.word}`);
  await expect(main(tab)).toContainText(tab.say('party.table.outcome.guess.right'));
});
