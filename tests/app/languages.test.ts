import { overheardProblem } from '../../tools/driver/entries.ts';
import { Player } from '../../tools/driver/player.ts';
import { chooseSkill } from '../../tools/driver/practice.ts';
import { seedPlayer } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { wordsOf } from '../../tools/driver/words.ts';
import { expect, longTest } from './fixtures.ts';
import { main } from './moves.ts';
import { storedAnswers } from './stored.ts';

const [english, spanish] = [wordsOf('en'), wordsOf('es')];
const LEFT_SHOULDER = 4;
const pageLanguage = (tab) => tab.page.locator('html').getAttribute('lang');

longTest(
  'a child finds Spanish, plays it offline, and flips a problem without losing her work',
  async ({ tab, context, server }) => {
    await seedPlayer(tab);
    tab.use('pad');
    await tab.hands.choose('Español');
    await expect(main(tab)).toContainText(spanish('title.play'));
    await tab.waitForOffline();
    await tab.page.close();
    await server.kill();

    // Her stored choice counts, whatever the browser's language is.
    const offline = await Tab.blank(context, server.url(), { device: 'pad', language: 'es' });
    await offline.page.addInitScript(() => Reflect.deleteProperty(navigator, 'languages'));
    await offline.visit();
    expect(await offline.page.evaluate(() => navigator.languages[0])).toMatch(/^en/);
    expect(await pageLanguage(offline)).toBe('es-419');
    await offline.choose('title.practice');
    await chooseSkill(offline, 'comparison-stories');
    await new Player(offline).reachProblem();
    const { prompt, hint, answer } = await overheardProblem(offline);
    const shows = async (say) => {
      await expect(offline.page.locator('.prompt')).toContainText(
        say(prompt.key, prompt.params).slice(0, 20),
      );
      await expect(offline.page.locator('.note')).toContainText(say(hint.key, hint.params).slice(0, 15));
    };
    await offline.hands.press('square');
    await offline.page.keyboard.type(answer);
    await shows(spanish);

    await offline.page.keyboard.press('l');
    await shows(english);
    expect(await pageLanguage(offline)).toBe('en');
    await offline.pad.tap(LEFT_SHOULDER);
    await shows(spanish);
    await offline.hands.choose('English');
    await shows(english);

    await offline.hands.press('circle');
    expect(await storedAnswers(offline)).toMatchObject([{ response: answer, verdict: 'right' }]);
    await expect.poll(() => pageLanguage(offline)).toBe('es-419');
  },
);

longTest(
  'a Spanish browser gets Spanish, which its first player keeps when the teacher chooses English',
  async ({ context, server }) => {
    const tab = await Tab.open(context, server.url(), { language: 'es' });
    await tab.choose('title.play');
    await tab.hands.press('check');
    await tab.hands.press('check');
    await tab.visit('#/class');
    await tab.page.getByRole('button', { name: 'English' }).click();
    await expect(tab.page.locator('h1')).toHaveText(english('class.home.title'));
    await tab.page.getByRole('button', { name: english('class.exit') }).click();
    await expect(tab.page.locator('.playing')).toBeVisible();
    await expect(main(tab)).toContainText(spanish('title.play'));
  },
);
