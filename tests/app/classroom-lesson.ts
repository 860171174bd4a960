import { enterKey, overheardProblem } from '../../tools/driver/entries.ts';
import { Player } from '../../tools/driver/player.ts';
import { expect } from './fixtures.ts';

/** Last names come first, and the emails must not be kept. */
export const ROSTER =
  'Last name,First name,Email\r\nOakes,Mira,mo@school.example\r\nRuiz,José,jr@school.example\r\n';
export const MISTAKEN = 'Mira Oakes';
export const CAREFUL = 'José Ruiz';
export const STANDARD = '3.OA.A.4';
export const MISTAKE = 'subtracts-for-divide';

/** A small screen is quick to draw, and a device that stays online need not store the whole app. */
export const CHEAP_DEVICES = { viewport: { width: 320, height: 240 }, serviceWorkers: 'block' } as const;

/** From the title to the assignment's summary. Wherever a problem allows `mistake`, it is made. Gives those answers. */
export async function playAssignment(tab, mistake = null) {
  // A sitting's seed is the one random number of this size. With it fixed, every run has the same problems.
  await tab.page.evaluate(() => {
    const randomize = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) =>
      array instanceof Uint32Array && array.length === 1 ? array.fill(1) : randomize(array);
  });
  await tab.choose('title.assignment', 'assignment.start');
  const player = new Player(tab);
  const slips = [];
  for (;;) {
    const { screen } = await player.playUntil(
      (sight) => sight.problem !== '' || sight.screen === 'assignment/finished',
    );
    if (screen === 'assignment/finished') return slips;
    const problem = await overheardProblem(tab);
    const slip = problem.slips.find((one) => one.mistake === mistake);
    if (slip) slips.push(slip.response);
    await enterKey(tab, { ...problem, answer: slip?.response ?? problem.answer });
  }
}

/** The overview has one thing to teach: the mistake, to the pupil who made it, with an answer of her own. */
export async function expectMistakeNamed({ page, tab }, slips) {
  const group = page.locator('[data-mistake]');
  await expect(group.getByRole('heading')).toHaveText([tab.say(`mistake.${MISTAKE}.name`)]);
  await expect(group.getByRole('rowheader')).toHaveText([MISTAKEN]);
  await expect(group).not.toContainText(CAREFUL);
  const cells = await group.getByRole('cell').allInnerTexts();
  expect(cells.filter((cell) => slips.includes(cell.trim()))).not.toEqual([]);
}
