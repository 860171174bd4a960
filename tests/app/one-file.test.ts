import { appendFileSync, copyFileSync, mkdirSync, renameSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generateMaze } from '../../src/game/maze/rules/generate.ts';
import { before, mazeSave, storeMaze } from '../../tools/driver/maze.ts';
import { fixSeed, setRounds, trace } from '../../tools/driver/party-page.ts';
import { easyGame } from '../../tools/driver/party-table.ts';
import { Player } from '../../tools/driver/player.ts';
import { openPacks, pickFile } from '../../tools/driver/quiz-import.ts';
import { Delver, openQuiz, quizSaveAt, waitingWith } from '../../tools/driver/quiz.ts';
import { beginAt, continueGame, seedPlayer } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { Teacher } from '../../tools/driver/teacher.ts';
import { sample } from '../unit/sample.ts';
import { test as base, expect } from './fixtures.ts';
import { FIRST_FIGHT, fromPause, main, standing, winABattle } from './moves.ts';
import { hearMusic, listenForMusic } from './sound.ts';
import { storedAnswers, storedSaves } from './stored.ts';

const BUILT = process.env.ONE_FILE ?? 'release/fortune-hunter.html';

/** Runs in the page. The driver knows the sound's worker by its name, which a blob's address lacks. */
function nameWorkers() {
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) => addressOf(blob) + (blob.name?.endsWith('.js') ? `#/${blob.name}` : '');
}

function placed(path) {
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

const test = base.extend({
  /** A copy of the file, alone in a folder with an awkward name. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async stick({}, use, info) {
    const path = placed(info.outputPath('USB de Zoë #2', 'fortune-hunter.html'));
    copyFileSync(BUILT, path);
    await use(path);
  },
  /** Stricter than the usual: the page may ask for nothing but itself, nor try to and be stopped by its policy. */
  async police({ stick }, use) {
    const faults = [];
    await use((context) => {
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
      context.on('request', (request) => {
        const { protocol, pathname } = new URL(request.url());
        const isOwn = protocol === 'file:' && basename(pathname) === basename(stick);
        if (!isOwn && !['blob:', 'data:'].includes(protocol)) faults.push(`A request to ${request.url()}`);
      });
    });
    expect(faults).toEqual([]);
  },
  tab: async ({ context, stick, tabOptions }, use) => use(await open(context, stick, tabOptions)),
});
const longTest = sample(test.skip, test);

async function open(context, path, options = {}) {
  await context.addInitScript(nameWorkers);
  return Tab.open(context, pathToFileURL(path).href, options);
}

const loadedFonts = ({ page }) =>
  page.evaluate(() =>
    [...document.fonts].filter((font) => font.status === 'loaded').map((font) => font.family),
  );

test('opened by file:, it plays the quest, and finds the save when it is opened again', async ({ tab }) => {
  await expect(main(tab)).toContainText(tab.say('offline.one-file'));
  await expect.poll(() => loadedFonts(tab)).toContain('Lexend');
  await beginAt(tab, FIRST_FIGHT);
  await winABattle(tab);
  const saved = await standing(tab);
  await fromPause(tab, 'pause.save-and-quit');

  await tab.visit();
  await continueGame(tab);
  expect(await standing(tab)).toEqual(saved);
  const databases = await tab.page.evaluate(() => indexedDB.databases());
  expect(databases.map(({ name }) => name)).toEqual(['fortune-hunter']);
});

longTest(
  'a save outlasts the browser, and the file being moved and replaced',
  async ({ stick, startBrowser }) => {
    const tab = await open(await startBrowser(), stick);
    await tab.choose('title.play');
    await winABattle(tab);
    const saved = await standing(tab);
    await fromPause(tab, 'pause.save-and-quit');

    const moved = placed(`${dirname(stick)}/../Desktop/fortune-hunter.html`);
    renameSync(stick, moved);
    appendFileSync(moved, '<!-- Another release. -->');
    const next = await open(await startBrowser(), moved);
    await continueGame(next);
    expect(await standing(next)).toEqual(saved);
  },
);

longTest('a second tab does not write over the first one’s game', async ({ tab, context, stick }) => {
  await beginAt(tab, FIRST_FIGHT);
  await winABattle(tab);
  const second = await open(context, stick);
  await continueGame(second);
  await winABattle(tab);
  const stored = await storedSaves(tab);
  await fromPause(second, 'pause.save');
  expect(await second.screen()).toBe('quest/other-window');
  expect(await storedSaves(tab)).toEqual(stored);
});

longTest('it has music', async ({ context, stick }) => {
  await listenForMusic(context);
  const tab = await Tab.open(context, pathToFileURL(stick).href, { realTime: true });
  await tab.hands.press('down');
  await hearMusic(tab);
});

longTest('Practice plays in Spanish', async ({ context, stick }) => {
  const tab = await open(context, stick, { language: 'es' });
  await seedPlayer(tab);
  await tab.choose('title.practice');
  await tab.hands.press('check');
  await tab.hands.press('check');
  await new Player(tab).answer('right');
  await expect(tab.page.locator('html')).toHaveAttribute('lang', /^es/);
  expect(await storedAnswers(tab)).toMatchObject([{ game: 'practice', verdict: 'right' }]);
});

longTest('the maze gives up its key', async ({ context, stick }) => {
  const tab = await open(context, stick, { realTime: true, device: 'pad' });
  const maze = generateMaze(70, 1);
  await storeMaze(tab.page, await seedPlayer(tab), mazeSave(70, before(maze, maze.keyChest)));
  await tab.choose('title.maze');
  await tab.waitFor('maze/menu');
  await tab.hands.choose(tab.say('maze.continue', { level: 1 }));
  await tab.waitFor('maze/play');
  // A press in the first moments of play opens nothing.
  await expect(tab.page.locator('.maze-clock')).toContainText(/:(0[2-9]|[1-5]\d)/);
  await tab.hands.press('check');
  await expect(tab.page.locator('.maze-key')).toHaveText(tab.say('maze.key.found'));
});

longTest('the quiz sets formulas in their fonts, and imports a file', async ({ tab }) => {
  const question = {
    ...{ id: 'seeded', topic: null, difficulty: null, pictures: [], explanation: '', markup: true },
    ...{ kind: 'true-false', prompt: 'Is $x^2$ ever negative?', answer: false },
  };
  await openQuiz(tab, await seedPlayer(tab), quizSaveAt({}, { waiting: waitingWith(question) }));
  await tab.choose('quiz.continue');
  const delver = new Delver(tab);
  await delver.open();
  await expect.poll(() => loadedFonts(tab)).toContain('KaTeX_Math');
  await delver.reply();
  expect(await storedAnswers(tab)).toMatchObject([{ game: 'quiz', verdict: 'right' }]);

  await openPacks(tab);
  await pickFile(tab, 'Ice.txt', 'Is ice cold? {T}');
  await expect(main(tab)).toContainText('Is ice cold?');
  await tab.choose('packs.add');
  await tab.waitFor('quiz/pack');
});

longTest('the party’s robot both guesses and draws', async ({ tab }) => {
  async function begin(mode, ...choices) {
    await tab.follow('#/party');
    await tab.waitFor('party/menu');
    await tab.choose('party.menu.table', `party.table.mode.${mode}`, ...choices);
    await setRounds(tab, 1);
    await tab.choose('party.start', 'party.table.go');
  }
  const { seed, figure } = easyGame();
  await tab.page.evaluate(fixSeed, seed);
  await begin('draw');
  await trace(tab.page, [figure.flat()], 'mouse');
  await expect(main(tab)).toContainText(tab.say('party.table.outcome.draw.right'));
  await begin('guess', 'party.table.answers');
  await expect(tab.page.locator('.sketch')).toHaveAttribute('data-lines', /^[1-9]/);
});

longTest('what needs a server says so, and no link carries a path', async ({ tab, context, stick }) => {
  await seedPlayer(tab);
  await tab.choose('title.keep-safe');
  await expect(main(tab)).toContainText(tab.say('install.one-file'));
  await expect(main(tab).locator('.menu')).toHaveText(tab.say('player.export') + tab.say('back'));
  for (const address of ['#/join', '#/room/ABCD']) {
    await tab.follow(address);
    await expect(main(tab)).toContainText(tab.say('one-file.no-server'));
  }
  await tab.choose('back', 'title.class', 'my-class.hand-in');
  const link = await tab.page.locator('.hand-in-link').textContent();
  expect(link).toMatch(/^#\/in\/[\w-]+$/);
  await tab.follow(link);
  await tab.waitFor('school/restore');

  const teacher = await Teacher.open(context, pathToFileURL(stick).href);
  await teacher.follow('class.home.server-name');
  await expect(teacher.words('one-file.no-class-server')).toBeVisible();
  await teacher.tab.visit('#/class');
  await teacher.choosePin();
  await teacher.makeClass();
  await teacher.chooseRoster('Name\nAda Lee\nBo Park');
  await teacher.addChosen(2);
  await teacher.turnTo('assignments');
  await teacher.page.getByLabel('4.NBT.B.5').check();
  await teacher.page.getByRole('button', { name: 'Set assignment' }).click();
  await expect(teacher.words('one-file.no-link')).toBeVisible();
  await teacher.press('assign.projector');
  await expect(teacher.words('one-file.projector')).toBeVisible();
  await expect(teacher.page.locator('.qr')).toHaveCount(0);
  expect(await main(teacher.tab).innerHTML()).not.toContain('fortune-hunter.html');
});

longTest('a pad reads the credits to the end of a licence', async ({ context, stick }) => {
  const tab = await open(context, stick, { device: 'pad' });
  await tab.choose('title.about', 'about.all-credits');
  await expect(main(tab)).toContainText('creativecommons.org/licenses/by/4.0');
  await tab.choose('credits.later');
  const end = tab.page.locator('.credit > p').last();
  await expect(end).toContainText('OTHER DEALINGS IN THE FONT SOFTWARE');
  await expect(end).not.toBeInViewport();
  await expect(async () => {
    await tab.hands.press('down');
    await expect(end).toBeInViewport({ ratio: 0.95, timeout: 200 });
  }).toPass({ intervals: [0], timeout: 60_000 });

  await tab.hands.press('check');
  await expect(tab.page.getByRole('heading', { name: 'The KaTeX fonts' })).toBeInViewport();
});
