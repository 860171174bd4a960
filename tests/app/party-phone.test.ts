import axe from 'axe-core';
import { LAN_HOST } from '../../tools/driver/browser.ts';
import { isShape } from '../../tools/driver/party-words.ts';
import { expect, longTest, say } from './party-fixtures.ts';

async function expectAccessible({ tab: { page } }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
}

async function spell({ tab }, text) {
  for (const letter of text.toUpperCase())
    await tab.hands.choose(letter === ' ' ? say('name.space') : letter);
  await tab.hands.press('circle');
}

longTest(
  'a handheld joins, gets ready, guesses and leaves with a pad alone',
  async ({ party, relay, phoneAt }) => {
    const { main, code } = await party({
      ...{ mode: 'guess', rounds: 1, players: 1 },
      words: [(word) => /^[a-z]{3,4}$/.test(say(`party.word.${word}`))],
    });
    const handheld = await phoneAt(`${relay.url(LAN_HOST)}#/room`);
    const { tab } = handheld;
    await tab.page.setViewportSize({ width: 640, height: 480 });
    await handheld.waitFor('code');
    tab.use('pad');
    await tab.hands.press('down');
    await spell(handheld, code);
    await handheld.waitFor('name');
    expect(tab.page.url()).toContain(`#/room/${code}`);
    await spell(handheld, 'al');
    await handheld.waitFor('lobby');
    await tab.hands.press('check');
    await expect.poll(async () => (await main.player('Al'))?.ready).toBe(true);
    for (const action of ['circle', 'check', 'right', 'check']) await tab.hands.press(action);
    await expect(handheld.find('.easel-sheet [role=img]')).toHaveAccessibleName(
      say('party.easel.drawing', { count: 1 }),
    );

    await main.start();
    await handheld.waitFor('guess');
    await expectAccessible(handheld);
    await spell(handheld, say(`party.word.${await main.word()}`));
    await handheld.waitFor('results');
    await main.passUntil('final');
    await expect(handheld.find('h1')).toHaveText(say('party.phone.won.points'));
    await expectAccessible(handheld);
    await main.tab.choose('party.again');
    await handheld.waitFor('lobby');
    await tab.hands.press('x');
    await tab.choose('party.phone.leave');
    await expect.poll(() => main.player('Al')).toBeUndefined();
  },
);

longTest(
  'the guess box keeps its focus, a word being composed, and a guess that cannot go',
  async ({ party, relay }) => {
    const { main, phones } = await party({ mode: 'guess', names: ['Ada'] });
    const [ada] = phones;
    const { page } = ada.tab;
    const box = ada.find('input');
    await main.start();
    await ada.guess('<b>qqq</b>');
    await expect(ada.find('[role=log]')).toHaveText(
      say('party.phone.guess.said-wrong', { text: '<b>qqq</b>' }),
    );
    await expect(box).toBeFocused();
    await expectAccessible(ada);

    // This is about what a keyboard leaves of a small phone.
    await page.setViewportSize({ width: 320, height: 240 });
    await expect(box).toBeInViewport({ ratio: 1 });
    expect(
      await box.evaluate((input) => parseFloat(getComputedStyle(input).fontSize)),
    ).toBeGreaterThanOrEqual(16);

    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Input.imeSetComposition', { text: 'mao', selectionStart: 3, selectionEnd: 3 });
    await relay.stop();
    await expect(ada.find('.phone-notice')).toHaveText(say('party.phone.outage.lost'));
    await devTools.send('Input.insertText', { text: '猫' });
    await page.keyboard.press('Enter');
    await expect(box).toHaveValue('猫');

    await relay.resume();
    await expect(ada.find('.phone-notice')).toBeEmpty({ timeout: 20_000 });
    await page.keyboard.press('Enter');
    await expect(ada.find('[role=log] p').first()).toContainText('猫');
    await expect(box).toHaveValue('');
  },
);

longTest('a drawing made while the server is away wins when it is back', async ({ party, relay }) => {
  const { main, phones } = await party({ names: ['Ada'], words: [isShape] });
  const [ada] = phones;
  await expectAccessible(ada);
  await main.start();
  await ada.waitFor('draw');
  await expectAccessible(ada);
  await relay.stop();
  await expect(ada.find('.phone-notice')).toHaveText(say('party.phone.outage.lost'));
  await ada.drawPrompt();
  await expect(ada.find('.party-bubble')).toHaveText(say('party.phone.claim.made'));
  await relay.resume();
  await ada.waitFor('results');
  await expect(ada.find('.phone-gain')).toContainText(say('party.phone.gained', { gained: 5 }));
  await expectAccessible(ada);
});

longTest(
  'a wrong code is explained, and a second tab takes the seat until it is asked back',
  async ({ party, relay, phoneAt }) => {
    const { code, address } = await party();
    const phone = await phoneAt(`${relay.url(LAN_HOST)}#/room/hello`);
    await expect(phone.find('.party-bubble')).toHaveText(
      say('party.phone.code.amiss', { length: code.length }),
    );
    await expectAccessible(phone);
    // No room's code has a letter twice running.
    await phone.enter('BBBBBB');
    await expect(phone.find('h1')).toHaveText(say('party.phone.trouble.no-room.title'));
    await expectAccessible(phone);
    await phone.tab.choose('party.phone.trouble.other');
    await phone.enter(` ${code.toLowerCase()} `);
    await phone.waitFor('name');
    await phone.enter('x'.repeat(17));
    await expect(phone.find('.party-bubble')).toHaveText(say('name.too-long', { most: 16 }));
    await phone.tab.choose('party.phone.name.make-up');
    const name = await phone.find('input').inputValue();
    await phone.tab.choose('party.phone.join');
    await expect(phone.find('.phone-who')).toHaveText(name);

    const second = await phone.tab.page.context().newPage();
    await second.goto(address);
    await expect(second.locator('.phone-who')).toHaveText(name);
    await phone.tab.page.bringToFront();
    await phone.waitFor('trouble');
    await phone.tab.choose('party.phone.trouble.here');
    await expect(phone.find('.phone-who')).toHaveText(name);
  },
);
