import { DRAW_MS, GUESS_MS } from '../../src/game/party/rules/pace.ts';
import { FIRST_PICK_MS } from '../../src/game/party/rules/table/table.ts';
import { fixSeed, setRounds, trace } from '../../tools/driver/party-page.ts';
import { easyGame, steer, tableView } from '../../tools/driver/party-table.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { expect, longTest, test } from './fixtures.ts';
import { main } from './moves.ts';

const at = (tab, screen) => tab.waitFor(`party/table/${screen}`);
const wordOf = async (tab) => tab.say(`party.word.${(await tableView(tab)).turn.word}`);

/** Sets up a game of one round, and stops at the first player's card. */
async function begin(tab, mode, ...choices) {
  await tab.follow('#/party');
  await tab.waitFor('party/menu');
  await tab.choose('party.menu.table', `party.table.mode.${mode}`, ...choices);
  await setRounds(tab, 1);
  await tab.choose('party.start');
  await at(tab, 'ready');
}

test('alone, the robot knows a figure drawn with the mouse, and the score is there to beat', async ({
  tab,
}) => {
  const { seed, word, figure } = easyGame();
  await tab.page.evaluate(fixSeed, seed);
  await begin(tab, 'draw');
  await expect(main(tab)).toContainText(tab.say(`party.word.${word}`));
  await tab.choose('party.table.go');
  await trace(tab.page, [figure.flat()], 'mouse');
  await at(tab, 'outcome');
  await expect(main(tab)).toContainText(tab.say('party.table.outcome.draw.right'));
  await tab.choose('party.next');
  await expect(main(tab)).toContainText(tab.say('party.table.record'));
  const { players, turn } = await tableView(tab);
  const [{ points }] = players;
  expect(turn.extended).toBe(false);
  await tab.choose('party.table.other', 'party.table.mode.draw');
  await expect(main(tab)).toContainText(tab.say('party.table.to-beat', { best: points }));
});

longTest('with the server gone, both kinds play to their ends by pad', async ({ server, startBrowser }) => {
  const url = server.url();
  await (await Tab.open(await startBrowser(), url)).waitForOffline();
  await server.kill();
  const tab = await Tab.open(await startBrowser(), url, { device: 'pad' });
  const { seed, figure } = easyGame();
  await tab.page.evaluate(fixSeed, seed);
  await begin(tab, 'draw');
  await tab.choose('party.table.go');
  await steer(tab, figure);
  await at(tab, 'outcome');
  await expect(main(tab)).toContainText(tab.say('party.table.outcome.draw.right'));
  expect((await tableView(tab)).turn.extended).toBe(true);
  await tab.choose('party.next');
  await at(tab, 'final');

  await begin(tab, 'guess', 'party.table.answers');
  await tab.choose('party.table.go', 'party.table.spell');
  for (const letter of (await wordOf(tab)).toUpperCase().match(/[A-Z]/g)) await tab.hands.choose(letter);
  await tab.choose('done');
  await expect(main(tab)).toContainText(tab.say('party.table.outcome.guess.right'));
  await tab.choose('party.next');
  await at(tab, 'final');
});

longTest('a typed guess is called close, and the clock stands while the page is away', async ({ tab }) => {
  await begin(tab, 'guess', 'party.table.answers');
  await tab.choose('party.table.go');
  await expect(tab.page.locator('.sketch')).not.toHaveAttribute('data-lines', '0');
  const word = await wordOf(tab);
  await tab.hands.answer(`big ${word}`);
  await expect(main(tab)).toContainText(tab.say('party.table.close', { text: `big ${word}` }));
  await tab.page.keyboard.type(word);
  await tab.page.evaluate(() => dispatchEvent(new Event('blur')));
  await at(tab, 'pause');
  await tab.clock.advance(2 * GUESS_MS);
  await tab.choose('party.resume');
  await tab.hands.press('check');
  await expect(main(tab)).toContainText(tab.say('party.table.outcome.guess.right'));
});

test.describe('passed around on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 }, tabOptions: { device: 'touch' } });

  longTest('one draws the word and one runs out of time, and both are in the gallery', async ({ tab }) => {
    const { seed, figure } = easyGame();
    await tab.page.evaluate(fixSeed, seed);
    await begin(tab, 'draw', 'party.animal.1');
    await tab.choose('party.table.go');
    await trace(tab.page, [figure.flat()], 'touch');
    await at(tab, 'outcome');
    expect((await tableView(tab)).turn.extended).toBe(false);
    await tab.choose('party.next');
    await expect(main(tab)).toContainText(tab.say('party.table.pass', { name: tab.say('party.animal.1') }));
    await tab.choose('party.table.skip', 'party.table.go');
    await trace(tab.page, [[300, 300]], 'touch');
    await tab.clock.advance(DRAW_MS);
    await at(tab, 'outcome');
    await tab.choose('party.next');
    await expect(tab.page.locator('.table-score strong')).toHaveText(['+5', '+0']);
    await tab.choose('party.next');
    await expect(main(tab)).toContainText(tab.say('party.wins', { name: tab.say('party.animal.0') }));
    await tab.choose('party.gallery.title');
    await expect(main(tab)).toContainText(tab.say('party.gallery.page', { page: 1, pages: 2 }));
    await tab.choose('back', 'party.again');
    await at(tab, 'ready');
  });

  longTest('each picks a word of their own, and a wrong pick loses the round', async ({ tab }) => {
    await begin(tab, 'guess', 'party.animal.1');
    await tab.choose('party.table.go');
    await tab.clock.advance(FIRST_PICK_MS);
    const { choices, word } = (await tableView(tab)).turn;
    await tab.choose(`party.word.${choices.find((id) => id !== word)}`, `party.word.${word}`);
    await tab.choose('party.next', 'party.table.go');
    expect((await tableView(tab)).turn.word).not.toBe(word);
    await tab.clock.advance(FIRST_PICK_MS);
    await tab.hands.choose(await wordOf(tab));
    await tab.choose('party.next', 'party.next');
    await expect(main(tab)).toContainText(tab.say('party.wins', { name: tab.say('party.animal.1') }));
  });
});
