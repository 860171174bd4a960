import {
  bankQuestions,
  Delver,
  openQuiz,
  quizSaveAt,
  storedQuiz,
  waitingWith,
} from '../../tools/driver/quiz.ts';
import { readRows, writeRow } from '../../tools/driver/database.ts';
import { seedPlayer } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { withSlot } from '../../src/game/quiz/rules/saves.ts';
import { DOUBLE_TAP_MS } from '../../src/game/ui/eager-hands.ts';
import { expect, longTest, test } from './fixtures.ts';
import { layoutFaults } from './screens-layout.ts';

const PLAIN = { id: 'seeded', topic: null, difficulty: null, pictures: [], explanation: '', markup: false };
const DOT =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** The mean of the world's colours, from 0 to 255. */
const lightOf = ({ page }) =>
  page.locator('canvas.world').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.reduce((sum, value, i) => (i % 4 === 3 ? sum : sum + value), 0) / (data.length * 0.75);
  });

async function askOnly(tab, question, seed = {}) {
  await openQuiz(tab, await seedPlayer(tab, seed), quizSaveAt({}, { waiting: waitingWith(question) }));
  await tab.choose('quiz.continue');
  await new Delver(tab).open();
}

test.describe('by pad', () => {
  test.use({ tabOptions: { device: 'pad' } });

  test('a first visit leads into play, and all ten rooms are won', async ({ tab }) => {
    const main = tab.page.locator('main');
    await tab.visit('#/quiz');
    for (let presses = 0; presses < 8 && (await tab.screen()) !== 'quiz/room'; presses++)
      await tab.hands.press('check');
    const delver = new Delver(tab);
    for (let room = 1; room <= 10; room++) {
      await expect(main).toContainText(tab.say('quiz.room-number', { room, rooms: 10 }));
      for (let chest = 0; chest < 3; chest++) await delver.chest();
      await tab.hands.press('square');
    }
    expect(await tab.screen()).toBe('quiz/victory');
    await expect(main).toContainText(tab.say('quiz.end.won.text', { right: 30, asked: 30 }));
    await expect(main.getByRole('listitem')).toHaveCount(7);
    const log = Object.values(await readRows(tab.page, 'answers')).map(({ answer }) => answer);
    expect(new Set(log.filter(({ game }) => game === 'quiz').map(({ question }) => question)).size).toBe(30);

    await tab.choose('quiz.boss.fight', 'quiz.boss.ready');
    await tab.clock.advance(60_000);
    await expect(main).toContainText(tab.say('quiz.out-of-time'));
  });

  longTest('the world darkens, no slot or reload helps, and the fifth miss ends the run', async ({ tab }) => {
    const main = tab.page.locator('main');
    await openQuiz(tab, await seedPlayer(tab), quizSaveAt());
    await tab.choose('quiz.continue');
    await tab.hands.press('x');
    await tab.choose('quiz.save');
    await tab.hands.press('check');
    await tab.choose('quiz.resume');
    const delver = new Delver(tab);
    const missed = [];
    for (const percent of [80, 60, 40, 20]) {
      const before = await lightOf(tab);
      missed.push(await delver.chest('wrong'));
      await expect(main.getByRole('img', { name: tab.say('quiz.brightness', { percent }) })).toBeVisible();
      await expect.poll(() => lightOf(tab)).toBeLessThan(before * 0.92);
    }

    await tab.visit('#/quiz');
    await tab.choose('quiz.load');
    await tab.hands.press('check');
    await tab.waitFor('quiz/room');
    await delver.chest('wrong');
    expect(await tab.screen()).toBe('quiz/game-over');
    await tab.hands.choose(tab.say('quiz.reread', { count: 5 }));
    await expect(main.locator('.answer-row.right')).toBeVisible();
    await expect(main).toContainText(missed[0].question.prompt.split(/[$`]/)[0]);
    await tab.hands.press('x');
    await tab.choose('main-menu', 'quiz.load');
    await expect(main.getByRole('button', { name: tab.say('quiz.standing.lost') })).toBeDisabled();
  });

  longTest(
    'a number is typed with a minus and a point, under its picture, and plain text stays text',
    async ({ tab }) => {
      const prompt = 'Is 3 <b and b> 2? It costs $1 or $2.';
      const pictures = [{ url: `data:image/png;base64,${DOT}`, alt: 'A dot' }];
      await askOnly(tab, { ...PLAIN, prompt, pictures, kind: 'number', answer: -2.5, tolerance: 0.1 });
      await expect(tab.page.locator('main')).toContainText(prompt);
      await expect(tab.page.getByRole('img', { name: 'A dot' })).toHaveJSProperty('naturalWidth', 1);
      await tab.hands.press('circle');
      await expect(tab.page.locator('main')).toContainText(tab.say('quiz.retype'));
      await tab.choose('quiz.minus');
      await tab.hands.answer('2.4');
      await expect(tab.page.getByRole('heading', { name: tab.say('quiz.right') })).toBeVisible();
    },
  );

  longTest('an imported pack of two true-or-false questions is a dungeon of one room', async ({ tab }) => {
    const questions = [true, false].map((answer) => ({
      ...PLAIN,
      id: `is-${answer}`,
      prompt: 'Is it?',
      kind: 'true-false',
      answer,
    }));
    const label = { id: 'tiny', title: 'Tiny', count: 2 };
    await seedPlayer(tab);
    await writeRow(tab.page, 'questionPacks', 'label/tiny/', { version: 1, label });
    await writeRow(tab.page, 'questionPacks', 'text/tiny/', {
      version: 1,
      json: JSON.stringify({ title: 'Tiny', questions }),
    });
    await tab.visit('#/quiz');
    await tab.choose('quiz.packs');
    await tab.hands.choose('Tiny');
    await tab.hands.press('check');
    await tab.choose('quiz.setup.enter');
    const delver = new Delver(tab, questions);
    await delver.chest();
    await tab.visit('#/quiz');
    await tab.choose('quiz.continue');
    await delver.chest();
    await tab.hands.press('square');
    expect(await tab.screen()).toBe('quiz/victory');
  });

  for (const [check, textSize, viewport] of [
    [test, 200, { width: 640, height: 480 }],
    [longTest, 100, { width: 320, height: 240 }],
  ]) {
    check(
      `all of the longest question is reached at ${textSize}% in ${viewport.width}x${viewport.height}`,
      async ({ tab }) => {
        const size = ({ prompt, options }) =>
          (prompt + options.join()).length + 40 * prompt.split('\n').length;
        const longest = bankQuestions().reduce((a, b) => (size(b) > size(a) ? b : a));
        await tab.page.setViewportSize(viewport);
        await askOnly(tab, longest, { preferences: { textSize } });
        expect(await tab.page.evaluate(layoutFaults, { mayScroll: true, leastTextSize: 0 })).toEqual([]);
        const window = () =>
          tab.page
            .locator('.quiz-page')
            .evaluate((page) => [page.scrollTop, page.scrollTop + page.clientHeight, page.scrollHeight]);
        const more = tab.page.locator('.quiz-page[data-more]');
        await expect(more).toHaveCount(textSize === 200 ? 1 : 0);
        let seen = 0;
        for (let presses = 0; presses < 15; presses++) {
          const [top, bottom, all] = await window();
          expect(top).toBeLessThanOrEqual(seen);
          seen = Math.max(seen, bottom);
          if (bottom >= all - 1) await expect(more).toHaveCount(0);
          await tab.hands.press('down');
        }
        expect(seen).toBeGreaterThanOrEqual((await window())[2] - 1);
      },
    );
  }
});

test('arrow keys walk to a chest, Space opens and closes it, and code and formulas are set', async ({
  tab,
}) => {
  const { page } = tab;
  const prompt = 'Is `a<b` in $x^2$, $\\nope{$ or $\\href{https://example.com}{y}$?';
  const question = {
    ...PLAIN,
    prompt,
    markup: true,
    kind: 'choice',
    options: ['No', 'Yes'],
    feedback: ['Look again.', ''],
    answer: 1,
    ordered: true,
  };
  const { '0/0': dealt } = waitingWith(question);
  await openQuiz(tab, await seedPlayer(tab), quizSaveAt({}, { waiting: { '0/1': dealt } }));
  await tab.choose('quiz.continue');
  await page.keyboard.down('ArrowUp');
  await page.locator('.usable').waitFor();
  await page.keyboard.up('ArrowUp');
  await page.keyboard.press('Space');
  await expect(page.locator('main code')).toHaveText('a<b');
  await expect(page.locator('main math msup')).toBeAttached();
  await expect(page.locator('main')).toContainText('$\\nope{$');
  await expect(page.locator('main a')).toHaveCount(0);

  await page.keyboard.press('Space');
  await tab.waitFor('quiz/room');
  await page.keyboard.press('Escape');
  await tab.waitFor('quiz/pause');
  await tab.hands.press('x');
  await tab.hands.press('check');
  await new Delver(tab).reply('wrong');
  await expect(
    page.getByRole('group', { name: /Wrong.*Your answer.*No.*right answer.*Yes.*Look again/ }),
  ).toBeVisible();
});

longTest('formulas are set, in their own fonts, with no server', async ({ tab, server }) => {
  await tab.waitForOffline();
  await server.kill();
  await askOnly(tab, { ...PLAIN, prompt: 'Is $x^2$ even?', markup: true, kind: 'true-false', answer: true });
  await expect(tab.page.locator('main math msup')).toBeAttached();
  const loaded = () =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family);
  await expect.poll(() => tab.page.evaluate(loaded)).toContain('KaTeX_Math');
});

longTest('the news of a save follows a change of language', async ({ tab }) => {
  await openQuiz(tab, await seedPlayer(tab), quizSaveAt());
  await tab.choose('quiz.continue');
  await tab.waitFor('quiz/room');
  await tab.hands.press('x');
  await tab.choose('quiz.save');
  await tab.waitFor('quiz/save');
  await tab.hands.press('check');
  const news = tab.page.locator('main .words');
  await expect(news).toHaveText(tab.say('quiz.saved', { slot: 1 }));
  await tab.choose('quiz.settings');
  await tab.page.getByRole('slider', { name: tab.say('options.language') }).click();
  await expect(tab.page.locator('html')).toHaveAttribute('lang', 'es-419');
  await tab.hands.press('x');
  await expect(news).toHaveText('Guardado en el espacio 1.');
});

longTest('a true-or-false answer gets its own feedback', async ({ tab }) => {
  const feedback = ['Seven is odd.', 'Well spotted.'];
  await askOnly(tab, { ...PLAIN, prompt: 'Seven is even.', kind: 'true-false', answer: false, feedback });
  await new Delver(tab).reply('wrong');
  await expect(tab.page.locator('.teaching')).toHaveText([feedback[0]]);
});

longTest('keeping this window’s game undoes no miss made in another', async ({ tab, context, server }) => {
  await openQuiz(tab, await seedPlayer(tab), quizSaveAt());
  await tab.choose('quiz.continue');
  const other = await Tab.blank(context, server.url());
  await other.visit('#/quiz');
  await other.choose('quiz.continue');
  const missed = await new Delver(other).chest('wrong');
  await other.page.close();

  await tab.hands.press('square');
  await tab.hands.press('check');
  await tab.waitFor('quiz/other-window');
  await tab.choose('clash.stay', 'quiz.continue');
  await expect(
    tab.page.getByRole('img', { name: tab.say('quiz.brightness', { percent: 80 }) }),
  ).toBeVisible();
  expect((await new Delver(tab).chest()).question.id).not.toBe(missed.question.id);
});

longTest('the boss’s clock is saved as it runs, and its answers are not the dungeon’s', async ({ tab }) => {
  const waiting = { boss: waitingWith(bankQuestions()[0])['0/0'] };
  const save = quizSaveAt(
    { stage: 10 },
    { won: true, waiting, boss: { hits: 4, misses: 0, spent: 20 * 60 } },
  );
  await openQuiz(tab, await seedPlayer(tab), save);
  await tab.choose('quiz.continue', 'quiz.boss.fight', 'quiz.boss.ready');
  expect(Number(await tab.page.getByRole('timer').textContent())).toBeLessThanOrEqual(40);
  await expect.poll(async () => (await storedQuiz(tab)).runs[0].boss.spent).toBeGreaterThan(20 * 60);
  await new Delver(tab).reply();
  await tab.choose('quiz.go-on', 'quiz.go-on');
  await expect(tab.page.locator('main')).toContainText(tab.say('quiz.end.won.text', { right: 0, asked: 0 }));
});

longTest(
  'Load warns of the run that it would end, and a run whose quiz has gone says so',
  async ({ tab }) => {
    const [other, latest] = [quizSaveAt({}, { id: 2, pack: 'removed' }), quizSaveAt()];
    const save = withSlot({ ...latest, runs: [...latest.runs, ...other.runs] }, 0, other.latest);
    await openQuiz(tab, await seedPlayer(tab), save);
    await tab.choose('quiz.load');
    await expect(tab.page.locator('main')).toContainText(tab.say('quiz.load.replaces'));
    await tab.hands.press('check');
    await tab.waitFor('quiz/no-pack');
    expect(await storedQuiz(tab)).toEqual(save);
  },
);

test.describe('on an upright phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 }, tabOptions: { device: 'touch' } });

  test('a finger taps a chest, answers it, and studies', async ({ tab }) => {
    await openQuiz(tab, await seedPlayer(tab), quizSaveAt());
    await tab.choose('quiz.continue');
    // The second chest is in the middle of the first room.
    await tab.page.touchscreen.tap(195, 435);
    await tab.waitFor('quiz/question');
    // An option opens under that finger, and a quick tap on it would be taken for a slip.
    await tab.page.waitForTimeout(DOUBLE_TAP_MS);
    await new Delver(tab).reply();
    expect((await storedQuiz(tab)).latest.opened).toEqual([1]);

    await tab.visit('#/quiz');
    await tab.choose('quiz.study', 'quiz.setup.none', 'quiz.topic.nlp', 'quiz.setup.begin');
    await expect(tab.page.getByRole('heading', { name: tab.say('quiz.topic.nlp') })).toBeVisible();
    expect((await storedQuiz(tab)).met).toHaveLength(2);
  });
});
