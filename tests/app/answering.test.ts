// The problems here are known by running the same rules on the same seed. Entering the answer is the point.
import { squareAt } from '../../src/game/maths/entry.ts';
import { numberLine, tickPlace } from '../../src/game/maths/figures/number-line.ts';
import { chooseCard } from '../../tools/driver/entries.ts';
import { sittingWhere } from '../../tools/driver/practice.ts';
import { look } from '../../tools/driver/sight.ts';
import { wordsOf } from '../../tools/driver/words.ts';
import { sittingFor, sittingWithMistake } from '../../tools/tour/legs/entries.ts';
import { expect, longTest, test } from './fixtures.ts';
import { atProblem } from './guided.ts';
import { main } from './moves.ts';
import { storedAnswers } from './stored.ts';

test.use({ hasTouch: true });

/** Presses one way for a positive count, and the other for a negative one. */
async function pressTimes(tab, count, forward, backward?) {
  for (let i = 0; i < Math.abs(count); i++) await tab.hands.press(count > 0 ? forward : backward);
}

/** Every digit that is written in a long division, in order. */
function longDivision({ top, bottom }) {
  let [left, written] = [0, ''];
  for (const digit of String(top)) {
    left = left * 10 + Number(digit);
    const times = Math.floor(left / bottom);
    if (times > 0 || written) written += `${times}${times * bottom}${left % bottom}`;
    left %= bottom;
  }
  return written + (left || '');
}

const typing = (tab, { answer }) => tab.hands.answer(answer);

const WAYS = {
  number: ['touch', typing],
  fraction: ['pad', typing],
  columns: ['keyboard', (tab, { entry }) => tab.hands.answer(longDivision(entry))],
  line: [
    'touch',
    async (tab, { entry, answer }) => {
      const { x, y, width, height } = await tab.page.locator('.board svg').boundingBox();
      const share = tickPlace(entry, Number(answer)) / numberLine(entry, null).width;
      await tab.page.touchscreen.tap(x + width * share, y + height / 2);
      await tab.choose('pad.submit');
    },
  ],
  shade: [
    'keyboard',
    async (tab, { answer }) => {
      await pressTimes(tab, Number(answer), 'right');
      await tab.hands.press('check');
    },
  ],
  order: [
    'touch',
    async (tab, { entry, answer }) => {
      for (const id of answer.split(',')) await chooseCard(tab, entry, id);
      await tab.choose('pad.submit');
    },
  ],
  choice: [
    'pad',
    async (tab, { entry, answer }) => {
      await chooseCard(tab, entry, answer);
      await tab.hands.press('check');
    },
  ],
  protractor: [
    'pad',
    async (tab, { entry, answer }) => {
      const wider = entry.base === 'right' ? 'left' : 'right';
      await pressTimes(tab, Math.floor(Number(answer) / 30), wider);
      await tab.hands.press('down');
      await pressTimes(tab, (Number(answer) % 30) / 5, wider);
      await tab.hands.press('check');
    },
  ],
  grid: [
    'keyboard',
    async (tab, { answer }) => {
      for (const to of answer.split(' ').map(squareAt)) {
        const from = squareAt((await tab.page.locator('.cursor').textContent()).split(',')[0]);
        await pressTimes(tab, to.x - from.x, 'right', 'left');
        await pressTimes(tab, to.y - from.y, 'down', 'up');
        await tab.hands.press('check');
      }
      await tab.hands.press('circle');
    },
  ],
} as const;

for (const kind of Object.keys(WAYS) as (keyof typeof WAYS)[]) {
  const [device, enter] = WAYS[kind];
  // tests/browser/answering/ works every entry on every device, so the quick tests take one for each device.
  (['fraction', 'columns', 'line'].includes(kind) ? test : longTest)(
    `the ${kind} entry takes a right answer by ${device}`,
    async ({ context, server }) => {
      const sitting = sittingFor(kind);
      const { skill, params, answer } = sitting.problem;
      const tab = await atProblem(context, server, device, sitting);
      await expect(tab.page.locator('.problem-card')).toHaveAttribute('data-entry', kind);
      await enter(tab, sitting.problem);
      expect(await storedAnswers(tab)).toMatchObject([{ skill, params, response: answer, verdict: 'right' }]);
    },
  );
}

test('a named mistake gets its own sentence, and goes on record', async ({ context, server }) => {
  const sitting = sittingWithMistake('rounding');
  const { mistake, response } = sitting;
  const tab = await atProblem(context, server, 'keyboard', sitting);
  await tab.hands.answer(response);
  await expect(tab.page.locator('.advice')).toHaveText(tab.say(`mistake.${mistake}`));
  await expect(tab.page.locator('.steps li')).toHaveCount(sitting.problem.steps.length);
  expect(await storedAnswers(tab)).toMatchObject([{ game: 'practice', response, verdict: 'wrong', mistake }]);
});

longTest(
  'a maths word opens its picture, and square gives a hint and then the steps',
  async ({ context, server }) => {
    const sitting = sittingWhere('perimeter', ({ prompt }) =>
      /perimeter/.test(wordsOf('en')(prompt.key, prompt.params)),
    );
    const { hint, steps } = sitting.problem;
    const tab = await atProblem(context, server, 'pad', sitting);
    await tab.hands.choose('7');
    await tab.hands.choose('perimeter');
    await expect(main(tab)).toHaveAttribute('data-screen', 'glossary');
    await expect(tab.page.getByRole('heading')).toHaveText(/perimeter/i);
    await expect(main(tab).getByRole('img')).toBeVisible();
    await tab.hands.press('x');
    await expect(tab.page.getByRole('textbox')).toHaveValue('7');

    await tab.hands.press('square');
    await expect(tab.page.locator('.note')).toHaveText(tab.say(hint.key, hint.params));
    expect(await storedAnswers(tab)).toEqual([]);
    await tab.hands.press('square');
    await expect(tab.page.locator('.steps li')).toHaveText(
      steps.map(({ key, params }) => tab.say(key, params)),
    );
    expect(await storedAnswers(tab)).toMatchObject([{ response: '', hinted: true, mistake: null }]);
    await tab.hands.press('check');
    await tab.hands.press('check');
    expect((await look(tab.page)).problem).not.toBe('');
  },
);
