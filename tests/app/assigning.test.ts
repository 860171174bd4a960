import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { readLink } from '../../src/formats/class/assignment-code.ts';
import { readAssignmentFile } from '../../src/formats/class/assignment-file.ts';
import { sleepFor } from '../../tools/driver/assignments.ts';
import { ClassServer } from '../../tools/driver/class-server.ts';
import { joinClass, pickPictures } from '../../tools/driver/joining.ts';
import { Player } from '../../tools/driver/player.ts';
import { TEACHER } from '../../tools/driver/seed-class.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { expect, longTest, test } from './fixtures.ts';
import { main } from './moves.ts';

const QUESTIONS = {
  name: 'Planets.txt',
  mimeType: 'text/plain',
  buffer: Buffer.from(
    'Which planet is red?\nA. Mars\nB. Venus\nANSWER: A\n\nWhich is largest?\nA. Earth\nB. Jupiter\nANSWER: B\n',
  ),
};

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate('axe.run({ preload: false })');
  expect(found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

async function importQuestions(page) {
  await page.getByLabel('A question pack').check();
  await page.getByLabel('Import a question file').setInputFiles(QUESTIONS);
  await expect(page.getByText('Which planet is red?')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Set assignment');
  await expect(page.getByRole('alert')).toContainText('First choose');
  await press(page, 'Use these questions');
  await expect(page.getByLabel('Planets (2 questions)')).toBeChecked();
}

test.use({ viewport: { width: 1280, height: 800 } });

longTest('a teacher with no server sets work, and its link, code and file agree', async ({ tab }) => {
  const { page } = tab;
  await tab.choose('title.class', 'my-class.teacher');
  await page.getByText('Set up a class here').click();
  await page.getByLabel('New PIN', { exact: true }).fill('2468');
  await page.getByLabel('New PIN again').fill('2468');
  await press(page, 'Save the PIN');
  await press(page, 'I have written it down');
  await page.getByLabel('Class name').fill('Room 4');
  await press(page, 'Make the class');
  await page.getByLabel('Names, one on each line').fill('Ada\nBen\nCy');
  await press(page, 'Add these students');
  await page.getByRole('link', { name: 'Assignments', exact: true }).click();

  await press(page, 'Set assignment');
  await expect(page.getByRole('alert')).toHaveText('Pick from 1 to 12 standards.');
  await page.getByLabel('4.NBT.B.5').check();
  await page.getByLabel('Framework').selectOption('massachusetts');
  await page.getByLabel('4.N.12').check();
  await page.getByLabel('Number of problems').fill('8');
  await page.getByLabel('Title').fill('Big products');
  await page.getByLabel('Hide the other games').check();
  await page.getByLabel('Some students').check();
  await page.getByLabel('Ben').check();
  await expectAccessible(page);
  await press(page, 'Set assignment');

  const id = (await page.locator('.assign-code').innerText()).replaceAll(' ', '');
  const work = { kind: 'standards', standards: ['4.N.12', '4.NBT.B.5'] };
  expect(readLink(await page.getByLabel('Link', { exact: true }).inputValue())).toEqual({
    ok: true,
    value: {
      assignment: { id, title: 'Big products', work, problems: 8, timers: false, hidesGames: true },
      wholeClass: false,
    },
  });
  await page.getByText('Results by student').click();
  await expect(page.locator('tbody tr')).toHaveText(['BenNo work received']);
  await expectAccessible(page);
  await press(page, 'Show on a projector');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await press(page, 'Close Big products');
  await expect(page.locator('.assign-code')).toHaveCount(0);

  await press(page, 'New assignment');
  await importQuestions(page);
  await press(page, 'Set assignment');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as a file')]);
  expect(readAssignmentFile(readFileSync(await download.path()))).toMatchObject({
    value: {
      assignment: { id: (await page.locator('.assign-code').innerText()).replaceAll(' ', '') },
      wholeClass: true,
      pack: { questions: [{ prompt: 'Which planet is red?' }, { answer: 1 }] },
    },
  });
});

longTest(
  'work set on a server follows a pupil between devices, and its pack comes with it',
  async ({ context, browser, police }) => {
    const server = await ClassServer.start();
    const { id, code, cards } = await server.seed(['Ada Lovelace', 'Ben']);
    const { page } = await Tab.open(context, server.url());
    await page.goto(`${server.url()}#/class/server/${id}/assignments`);
    await page.getByLabel('Username', { exact: true }).fill(TEACHER.username);
    await page.getByLabel('Password', { exact: true }).fill(TEACHER.password);
    await press(page, 'Sign in');
    await page.getByLabel('Framework').selectOption('common-core-3');
    await page.getByLabel('3.OA.C.7').check();
    await page.getByLabel('Number of problems').fill('2');
    await page.getByLabel('Hide the other games').check();
    await press(page, 'Set assignment');
    await expect(page.getByText('0 of 2 finished')).toBeVisible();

    const devices = [await browser.newContext(), await browser.newContext()];
    async function arrive(device) {
      police(device);
      const tab = await Tab.open(device, server.url());
      await joinClass(tab, code, cards[0]);
      return tab;
    }
    const first = await arrive(devices[0]);
    await new Player(first).answer();
    await sleepFor(first, 1);
    await first.hands.press('check');
    await first.hands.choose('I am Ada');
    await pickPictures(first, cards[0].pictures);
    await first.hands.press('pause');
    await first.choose('main-menu');
    await expect(first.page.locator('[data-sync="sent"]')).toBeVisible();

    const second = await arrive(devices[1]);
    await expect(second.page.locator('.duty')).toHaveText('Assignment1 of 2');
    await new Player(second).playUntil('assignment/finished');
    await expect(second.page.locator('[data-sync="sent"]')).toBeVisible();

    await press(page, 'New assignment');
    await importQuestions(page);
    await press(page, 'Set assignment');
    await expect(page.getByText('1 of 2 finished')).toBeVisible();
    await second.visit();
    await expect(second.page.locator('.duty')).toHaveText('Assignment0 of 20');
    await second.choose('title.class');
    await expect(main(second)).not.toContainText('right answers');
    await second.choose('my-class.unlock');
    await pickPictures(second, cards[0].pictures);
    await expect(main(second)).toContainText('Whole class: 2 right');
    await second.hands.press('x');
    await second.choose('title.assignment', 'assignment.start');
    await second.waitFor('quiz/room');
    for (const device of devices) await device.close();
    await server.kill();
  },
);
