import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { skillsOf } from '../../src/game/maths/standards.ts';
import { chooseFromList } from '../../tools/driver/practice.ts';
import { saveAt, seedPlayer } from '../../tools/driver/seed.ts';
import { APP_DIR } from '../../tools/driver/server.ts';
import { expect, longTest, test } from './fixtures.ts';
import { main } from './moves.ts';
import { storedAnswers, storedSaves } from './stored.ts';

const starsIn = (tab, label) =>
  tab.page.locator('main :is(li, button)', { hasText: label }).first().getByRole('img');

test('the scripts of the title hold no skill', () => {
  const page = readFileSync(join(APP_DIR, 'index.html'), 'utf8');
  const scripts = readdirSync(join(APP_DIR, 'assets')).filter((name) => name.endsWith('.js'));
  const withSkills = scripts.filter((name) =>
    readFileSync(join(APP_DIR, 'assets', name), 'utf8').includes('long-division'),
  );
  expect(withSkills.length).toBeGreaterThan(0);
  expect(withSkills.filter((name) => page.includes(name))).toEqual([]);
});

test.describe('with a pad', () => {
  test.use({ tabOptions: { device: 'pad' } });

  test("a round wins stars for the map, and leaves the quest's save alone", async ({ tab, player }) => {
    await seedPlayer(tab, { save: saveAt({ level: 'facts-cellar', hero: { cents: 770 } }) });
    const saves = await storedSaves(tab);
    await tab.choose('title.practice');
    await tab.hands.press('check');
    await tab.hands.press('check');
    expect(await tab.screen()).toBe('quest/battle');
    await player.answer('wrong');
    await player.playUntil('practice/round-done');

    const asked = player.answers.length;
    await expect(main(tab)).toContainText(tab.say('practice.right', { right: asked - 1, asked }));
    const won = await tab.page.locator('.just-won').count();
    expect(won).toBeGreaterThan(0);
    await tab.choose('practice.again');
    await tab.hands.press('pause');
    await expect(main(tab)).not.toContainText(tab.say('pause.save'));

    await tab.choose('practice.another');
    await expect(starsIn(tab, tab.say('skill.times-facts'))).toHaveAccessibleName(
      tab.say('practice.stars', { stars: won, most: 3 }),
    );
    await tab.hands.press('x');
    await expect(starsIn(tab, tab.say('topic.algebra'))).toHaveText(String(won));
    expect((await storedAnswers(tab)).map(({ game, skill }) => [game, skill])).toEqual(
      Array(asked).fill(['practice', 'times-facts']),
    );
    expect(await storedSaves(tab)).toEqual(saves);
  });
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 }, tabOptions: { device: 'touch' } });

  longTest(
    "a standard on a later page is fought on, and the answer has the child's own date",
    async ({ tab }) => {
      await seedPlayer(tab);
      await tab.visit('#/practice');
      const devTools = await tab.page.context().newCDPSession(tab.page);
      await devTools.send('Emulation.setTimezoneOverride', { timezoneId: 'America/New_York' });
      await tab.page.clock.setFixedTime('1970-01-11T23:30:00-05:00');
      await tab.choose('practice.standards', 'framework.common-core');
      await chooseFromList(tab, '4.NF.A.2');
      await tab.choose('battle.attack');
      await tab.hands.press('square');
      await tab.hands.press('square');
      const [{ skill, posed }] = await storedAnswers(tab);
      expect(skillsOf('4.NF.A.2').map(({ id }) => id)).toContain(skill);
      expect(posed?.day).toBe(10);
    },
  );
});

longTest('with no network, a worksheet prints with its key and without the game', async ({ tab, server }) => {
  const { page } = tab;
  await seedPlayer(tab);
  await tab.waitForOffline();
  await server.kill();
  await tab.visit('#/practice');
  await tab.choose('practice.worksheets', 'framework.massachusetts');
  await chooseFromList(tab, '4.N.11');

  const problems = page.locator('.printout .ws-problem');
  const before = await problems.allTextContents();
  await tab.choose('sheet.new');
  expect(await problems.allTextContents()).not.toEqual(before);
  await tab.choose('sheet.count');
  await expect(problems).toHaveCount(30);
  expect(await page.locator('.preview .ws-problem').allTextContents()).toEqual(
    await problems.allTextContents(),
  );

  const printing = page.evaluate(() => new Promise((resolve) => (window.print = () => resolve(true))));
  await tab.choose('sheet.print');
  await printing;

  await page.emulateMedia({ media: 'print' });
  await expect(main(tab)).toBeHidden();
  await expect(page.locator('.world')).toBeHidden();
  await expect(page.locator('.printout .ws-solution:visible')).toHaveCount(30);
  const pdf = (await page.pdf({ format: 'Letter', path: test.info().outputPath('worksheet.pdf') })).toString(
    'latin1',
  );
  // The game's own styles would cut the sheet off at one page.
  expect(pdf.match(/\/Type \/Page\b/g)?.length).toBeGreaterThan(2);
});
