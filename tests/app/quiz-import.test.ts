import { encode } from 'iconv-lite';
import { readFileSync } from 'node:fs';
import { readRows } from '../../tools/driver/database.ts';
import { openPacks, pickFile } from '../../tools/driver/quiz-import.ts';
import { seedPlayer } from '../../tools/driver/seed.ts';
import { expect, longTest, test } from './fixtures.ts';
import { main } from './moves.ts';

test.use({ tabOptions: { device: 'pad' } });

const QUIZ = 'Is “café” French? <b>Yes</b> {T}\r\n\r\nDescribe ice. {}';

test('a quiz is previewed, added, exported and chosen, and a cancelled one changes nothing', async ({
  tab,
}) => {
  const { page } = tab;
  async function saved(key) {
    const [download] = await Promise.all([page.waitForEvent('download'), tab.choose(key)]);
    return readFileSync(await download.path());
  }
  await seedPlayer(tab, {});
  await openPacks(tab);
  expect(page.workers().filter((worker) => worker.url().includes('/import-'))).toEqual([]);

  for (const [content, shown] of [
    [await saved('packs.template'), 'Which is the largest?'],
    [encode(QUIZ, 'utf-16le', { addBOM: true }), '“café”'],
  ]) {
    await pickFile(tab, 'quiz', content);
    await expect(main(tab)).toContainText(shown);
    await tab.hands.press('x');
    await tab.waitFor('quiz/packs');
  }
  expect(await readRows(page, 'questionPacks')).toEqual({});

  await pickFile(tab, 'Words.txt', encode(QUIZ, 'windows-1252'));
  await expect(main(tab)).toContainText('Is “café” French? <b>Yes</b>');
  await tab.choose('packs.see-problems');
  await expect(main(tab)).toContainText(/Line 3.*Describe ice.*essay/);
  await tab.hands.press('x');
  await tab.choose('packs.add');
  await tab.waitFor('quiz/pack');

  await openPacks(tab);
  await tab.hands.press('check');
  expect(String(await saved('packs.save-gift'))).toContain('Is “café” French? <b>Yes</b> {');
  await tab.choose('packs.play');
  await tab.waitFor('quiz/setup');
  await expect(main(tab)).toContainText('Words');
});

longTest('a file that is dropped on the page is previewed, with its text as typed', async ({ tab }) => {
  const { page } = tab;
  await seedPlayer(tab, {});
  await openPacks(tab);
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['Question;A;B;Answer\r\n=1+1 <img src=x>;=2;$3$;A\r\n'], 'Sums.csv'));
    return dropped;
  });
  await main(tab).dispatchEvent('drop', { dataTransfer });
  await expect(main(tab)).toContainText(/=1\+1 <img src=x>.*=2.*\$3\$/);
  await expect(page.locator('.pack-sample img')).toHaveCount(0);
});
