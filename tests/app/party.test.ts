import { ARTIST_MS, DRAW_MS, RESULTS_MS } from '../../src/game/party/rules/pace.ts';
import { isShape } from '../../tools/driver/party-words.ts';
import { expect, longTest, say, test } from './party-fixtures.ts';

const DOODLE = [[100, 300, 500, 310]];

const nameOf = (word) => say(`party.word.${word}`);
const tileOf = (main, name) => main.find('.host-tile', name);

async function win(main, phone, name, place) {
  await phone.drawPrompt();
  await expect.poll(async () => (await main.player(name)).place).toBe(place);
}

test('a phone joins by the QR code in a screenshot, and wins a round by drawing', async ({
  party,
  phoneAt,
}) => {
  const { main, address } = await party({ rounds: 1, players: 1, words: [isShape] });
  const scanned = await main.scan();
  expect(scanned).toBe(address);
  const phone = await phoneAt(scanned);
  expect(await phone.tab.page.evaluate('isSecureContext')).toBe(false);
  await phone.join('Ada');
  await main.start();
  await win(main, phone, 'Ada', 1);
  await main.tab.waitFor('party/results');
  await main.tab.choose('party.next');
  await expect(main.find('h1')).toHaveText(say('party.wins', { name: 'Ada' }));
  await expect(phone.find('.phone-lines')).toContainText(say('party.phone.total', { points: 5 }));
});

longTest('players draw, from the lobby to the gallery, and play again', async ({ party }) => {
  const { main, code, phones } = await party({
    rounds: 3,
    names: ['Ada', 'Ben', 'Cy'],
    words: [isShape, isShape],
  });
  const [ada, ben, cy] = phones;
  await ada.draw(DOODLE);
  await expect(tileOf(main, 'Ada').locator('.sketch path')).not.toHaveCount(0);
  await ada.tab.choose('party.phone.ready');
  await expect(main.find('.host-tile[data-done]')).toHaveText([/Ada/]);
  for (const phone of [ben, cy]) await phone.tab.choose('party.phone.ready');
  await main.tab.waitFor('party/starting');
  await main.passUntil('round');
  await expect(main.find('.sketch path')).toHaveCount(0);
  await expect(main.find('h1')).toContainText(nameOf(await main.word()));
  expect(await main.code()).toBe(code);

  await win(main, ben, 'Ben', 1);
  await expect(ben.find('.party-resting')).toBeVisible();
  await expect(main.find('.host-tile[data-done]')).toHaveText([/Ben/]);
  await win(main, ada, 'Ada', 2);
  await cy.draw([[300, 300, 302, 301]]);
  await expect(tileOf(main, 'Cy').locator('.sketch path')).not.toHaveCount(0);
  await main.pass(DRAW_MS);
  await main.tab.waitFor('party/results');
  await expect(main.find('.party-frame')).toHaveText([/^Ben/, `Cy${say('party.host.puzzling')}`]);
  await expect(main.find('.host-scores b')).toHaveText(['5', '3', '0']);
  await expect(cy.find('h1')).toHaveText(say('party.time-up'));

  await main.pass(RESULTS_MS - 2000);
  expect(await main.tab.screen()).toBe('party/results');
  await main.pass(2000);
  await main.tab.waitFor('party/starting');
  await main.passUntil('round');
  for (const [place, name] of ['Ada', 'Cy', 'Ben'].entries())
    await win(main, { Ada: ada, Ben: ben, Cy: cy }[name], name, place + 1);
  await main.passUntil('final');
  await expect(main.find('.party-step')).toHaveText(['1Ada8 points', '2Ben7 points', '3Cy3 points']);
  await expect(ben.find('.phone-gain')).toHaveText(say('party.phone.rank', { rank: 2, players: 3 }));

  const { history } = await main.view();
  await main.tab.choose('party.gallery.title');
  await expect(main.find('h1')).toHaveText(nameOf(history[0].word));
  await expect(main.find('.party-frame:has(path)')).toHaveText(['Ben', 'Ada', 'Cy']);
  await main.tab.choose('party.gallery.next');
  await expect(main.find('.party-frame:has(path)')).toHaveText(['Ada', 'Cy', 'Ben']);
  await main.tab.choose('back', 'party.again');
  await expect(main.find('.host-name')).toHaveText(['Ada', 'Ben', 'Cy']);
  expect(await main.code()).toBe(code);
  await cy.waitFor('lobby');
});

longTest('a battle royale goes on to its last player, and then to a new party', async ({ party }) => {
  const { main, code, phones } = await party({
    mode: 'royale',
    names: ['Ada', 'Ben', 'Cy'],
    words: [isShape, isShape],
  });
  const [ada, ben, cy] = phones;
  await main.start();
  await win(main, ada, 'Ada', 1);
  await win(main, ben, 'Ben', 2);
  await win(main, cy, 'Cy', 3);
  await expect(main.find('.host-news')).toHaveText(say('party.host.knocked-out', { count: 1, name: 'Cy' }));
  await expect(cy.find('h1')).toHaveText(say('party.phone.task.out.title'));

  await main.passUntil('round');
  await expect(main.find('.host-name')).toHaveText(['Ada', 'Ben']);
  await cy.draw(DOODLE);
  await expect(cy.find('.easel-sheet path')).not.toHaveCount(0);
  await win(main, ben, 'Ben', 1);
  await main.passUntil('final');
  await expect(main.find('h1')).toHaveText(say('party.wins', { name: 'Ben' }));
  await expect(ben.find('h1')).toHaveText(say('party.phone.won.royale'));

  await main.tab.choose('party.host.new-party');
  await expect(ada.find('h1')).toHaveText(say('party.phone.trouble.ended.title'));
  await main.tab.choose('party.host.open');
  expect(await main.code()).not.toBe(code);
  await expect(main.find('.host-free')).toHaveCount(8);
});

/** A word that could not be in a frame for some other reason. */
const isTelling = (word) => /^[a-z]{6,}$/.test(word) && word === nameOf(word);

longTest('the robot draws and players type, and no phone is sent the word', async ({ party }) => {
  const { main, phones } = await party({
    mode: 'guess',
    rounds: 1,
    names: ['Ada', 'Ben'],
    words: [isTelling],
  });
  const [ada, ben] = phones;
  await main.start();
  const word = await main.word();
  await expect(main.find('.sketch-pencil')).toHaveCount(1);
  await main.pass(ARTIST_MS);
  await expect(main.find('.sketch-pencil')).toHaveCount(0);
  await expect(main.find('.sketch path')).not.toHaveCount(0);
  for (const screen of [main, ada]) await expect(screen.find('.party-blank')).toHaveCount(word.length);

  await ben.guess('a wombat');
  await expect(main.find('[role=log] li')).toHaveText(['Ben a wombat']);
  await ada.guess(word);
  await expect(main.find('.host-news')).toHaveText(say('party.host.got-it', { name: 'Ada' }));
  await expect(ada.find('input')).toBeDisabled();
  expect(await main.find('').innerHTML()).not.toContain(word);

  await main.passUntil('results');
  await expect(main.find('h1')).toContainText(word);
  await expect(main.find('.host-scores b')).toHaveText(['5', '0']);
  await main.passUntil('final');
  await main.tab.choose('party.gallery.title');
  await expect(main.find('.party-frame:has(path)')).toHaveText([say('party.host.robot')]);
  for (const phone of phones) {
    await phone.waitFor('final');
    expect(phone.frames.join()).toContain('"phase":"final"');
    expect(phone.frames.join().toLowerCase()).not.toContain(word);
  }
});

longTest(
  'the robot draws and players pick from four words that only the main screen has',
  async ({ party }) => {
    const { main, phones } = await party({ mode: 'guess', rounds: 1, picks: true, names: ['Ada', 'Ben'] });
    await main.start();
    const { id, choices } = (await main.view()).word;
    await expect(main.find('.host-choices b')).toHaveText(choices.map(nameOf));
    const right = choices.indexOf(id);
    for (const [i, phone] of phones.entries()) {
      await phone.waitFor('guess');
      await phone.tab.choose(`party.shape.${(right + 1 - i) % 4}`);
    }
    await main.tab.waitFor('party/results');
    await expect(main.find('.host-scores bdi')).toHaveText(['Ben', 'Ada']);
    await main.passUntil('final');
    for (const phone of phones) {
      await phone.waitFor('final');
      for (const word of choices) expect(phone.frames.join()).not.toContain(`"${word}"`);
    }
  },
);

longTest('“ Ice-Creams ” is right for ice cream, and “ice crem” is close in private', async ({ party }) => {
  const { main, phones } = await party({
    mode: 'guess',
    names: ['Ada', 'Ben'],
    words: [(id) => id === 'ice-cream'],
  });
  const [ada, ben] = phones;
  await main.start();
  await ada.guess('ice crem');
  await expect(ada.find('[role=log]')).toHaveText(say('party.phone.guess.said-close', { text: 'ice crem' }));
  await ada.guess(' Ice-Creams ');
  await expect(main.find('.host-news')).toHaveText(say('party.host.got-it', { name: 'Ada' }));
  await expect(main.find('[role=log] li')).toHaveCount(0);
  expect(ben.frames.join()).not.toContain('crem');
});

longTest('a claim that the strokes do not bear out wins nothing', async ({ party }) => {
  const { main, phones, knock } = await party({ names: ['Ada'], players: 2, words: [isShape] });
  const eve = await knock('Eve');
  await main.start();
  const { sheet } = await main.player('Eve');
  eve.say({ kind: 'claim', sheet });
  eve.say({ kind: 'ink', sheet, inks: [{ kind: 'line', width: 5, points: [300, 300] }] });
  eve.say({ kind: 'claim', sheet });
  await expect(tileOf(main, 'Eve').locator('.sketch path')).not.toHaveCount(0);
  await win(main, phones[0], 'Ada', 1);
  expect(await main.player('Eve')).toMatchObject({ place: null, points: 0 });
});
