import { DEFAULT_SETTINGS } from '../../src/game/party/rules/pace.ts';
import { MainScreen } from '../../tools/driver/party.ts';
import { isShape } from '../../tools/driver/party-words.ts';
import { PretendRelay } from '../../tools/driver/pretend-relay.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { expect, longTest, say, test } from './party-fixtures.ts';

const troubleOf = (kind) => say(`party.phone.trouble.${kind}.title`);

test('a long name narrows in the lobby, and is broken only between its words', async ({ party }) => {
  const { main, knock } = await party();
  const names = ['Ada', 'Maximiliana Rose', 'Christopher', 'Muhammad'];
  for (const name of names) await knock(name);
  await expect(main.find('.host-name')).toHaveText(names);
  const brokenWords = () =>
    main.find('.host-name bdi').evaluateAll((labels) =>
      labels.flatMap((label) =>
        [...label.textContent.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(label.firstChild, index);
          range.setEnd(label.firstChild, index + word.length);
          return range.getClientRects().length > 1 || label.scrollWidth > label.clientWidth ? [word] : [];
        }),
      ),
    );
  for (const [width, height] of [
    [640, 480],
    [1024, 768],
    [1280, 720],
  ]) {
    await main.tab.page.setViewportSize({ width, height });
    await expect.poll(brokenWords, { message: `${width}x${height}` }).toEqual([]);
  }
});

longTest(
  'names stay as they were typed, a rude one is replaced, and a ninth is refused',
  async ({ party, phoneAt }) => {
    const { main, code, address, phones, knock } = await party({ names: ['<b>Al</b>'] });
    const names = ['Cassandra', 'Scunthorpe', 'Zoë', '李明', "O'Neil", '=1+1'];
    for (const name of names) await knock(name);
    await expect(main.find('.host-name')).toHaveText(['<b>Al</b>', ...names]);
    await expect(phones[0].find('.phone-who bdi')).toHaveText('<b>Al</b>');

    const eighth = await phoneAt(address.replace(`/${code}`, ''));
    await eighth.waitFor('code');
    await eighth.enter(code.toLowerCase());
    await eighth.waitFor('name');
    await eighth.enter('shit');
    await expect(eighth.find('')).toContainText(say('party.phone.name-unfit'));
    await eighth.tab.hands.choose(say('party.phone.name.offer', { name: '' }).trim());
    await eighth.waitFor('lobby');
    await expect(main.find('.host-name').last()).toHaveText(await eighth.find('.phone-who bdi').innerText());
    await expect(main.find('h2')).toHaveText(say('party.host.full'));

    const ninth = await phoneAt(await main.scan());
    await ninth.waitFor('name');
    await ninth.enter('Ivy');
    await expect(ninth.find('h1')).toHaveText(troubleOf('full'));
    await expect(main.find('.host-name')).toHaveCount(8);
  },
);

longTest(
  'with a pad, the host locks the room, removes a player for good, and ends it',
  async ({ party, phoneAt }) => {
    const { main, code, address, phones, knock } = await party({ names: ['Ada', 'Eve'] });
    const [ada, eve] = phones;
    main.tab.use('pad');
    await main.manage();
    await main.tab.choose('party.host.lock');
    expect((await knock('Ben')).heard).toMatchObject([{ why: 'locked' }]);
    await main.tab.choose('party.host.unlock');
    await main.tab.hands.choose('Eve');
    await main.tab.choose('party.host.remove');
    await expect(main.find('')).toContainText(say('party.host.remove.text'));
    await main.tab.choose('party.host.remove', 'back');
    await expect(eve.find('h1')).toHaveText(troubleOf('removed'));
    await expect(main.find('.host-name')).toHaveText(['Ada']);
    await expect(main.find('h2')).toHaveText(say('party.host.locked'));

    const privateTab = await phoneAt(address);
    await privateTab.waitFor('name');
    await privateTab.enter('Evie');
    await expect(privateTab.find('h1')).toHaveText(troubleOf('locked'));
    await main.manage();
    await main.tab.choose('party.host.unlock');
    await eve.tab.visit(`#/room/${code}`);
    await expect(eve.find('h1')).toHaveText(troubleOf('removed'));

    await main.tab.choose('party.host.end', 'party.host.end');
    await expect(ada.find('h1')).toHaveText(troubleOf('ended'));
    await main.tab.waitFor('party/menu');
    expect(await main.tab.page.evaluate('sessionStorage.length')).toBe(0);
  },
);

longTest('a hidden drawing leaves the wall, the results and the gallery', async ({ party }) => {
  const { main, phones } = await party({ rounds: 1, names: ['Ada', 'Eve'], words: [isShape] });
  const [ada, eve] = phones;
  const evesInk = main.find('.host-tile', 'Eve').locator('.sketch path');
  await main.start();
  await eve.waitFor('draw');
  await eve.draw([[300, 300, 302, 301]]);
  await expect(evesInk).not.toHaveCount(0);
  await main.manage('Eve');
  await expect(ada.find('.phone-notice')).toHaveText(say('party.phone.paused'));
  await main.tab.choose('party.host.hide', 'back');
  await main.tab.waitFor('party/round');
  await expect(evesInk).toHaveCount(0);

  await expect(ada.find('.party-resting')).toHaveCount(0);
  await ada.drawPrompt();
  await expect(main.find('.host-tile[data-done]')).toHaveCount(1);
  await main.passUntil('results');
  await expect(main.find('.party-frame')).toHaveText([/^Ada/]);
  await main.passUntil('final');
  await main.tab.choose('party.gallery.title');
  await expect(main.find('.party-frame')).toHaveText(['Ada']);
  await main.tab.choose('party.gallery.hide');
  await main.tab.hands.choose(say('party.gallery.hide-this', { name: 'Ada' }));
  await expect(main.find('.party-frame')).toHaveCount(0);
});

longTest('a pause stops the clock and shows neither word nor drawing', async ({ party }) => {
  const { main, knock } = await party();
  await knock('Ada');
  await main.start();
  await main.tab.hands.press('pause');
  await main.tab.waitFor('party/paused');
  await expect(main.find(':is(.host-word, .sketch)')).toHaveCount(0);
  const { clock } = await main.view();
  await main.tab.clock.advance(60_000);
  await main.tab.choose('party.resume');
  await main.tab.waitFor('party/round');
  expect((await main.view()).clock.msLeft).toBeCloseTo(clock.msLeft, -3);
});

longTest(
  'on loopback alone, check leads to a lobby that says how to open the server',
  async ({ context, relay }) => {
    const tab = await Tab.blank(context, relay.url());
    await tab.visit('#/party');
    for (const screen of ['party/menu', 'party/setup']) {
      await tab.waitFor(screen);
      await tab.hands.press('check');
    }
    await tab.waitFor('party/lobby');
    await expect(tab.page.locator('main code')).toHaveText('fortune-hunter serve --lan');
    expect(await new MainScreen(tab).scan()).toBeUndefined();
  },
);

longTest(
  'a main screen on loopback offers each of the server’s other addresses',
  async ({ context, server }) => {
    const tab = await Tab.blank(context, server.url());
    const relay = await PretendRelay.attach(tab.page);
    const main = new MainScreen(tab);
    await tab.visit('#/party');
    await tab.choose('party.menu.host');
    await relay.admit(() => tab.choose('party.host.open'));
    // These are only shown. Both are set aside for examples.
    const addresses = ['http://192.0.2.7:4173', 'http://198.51.100.9:4173'];
    relay.emit('room', { code: 'BDGHJK', token: 'token', addresses }, []);
    await main.code();
    for (const address of [...addresses, addresses[0]]) {
      expect(await main.scan()).toBe(`${address}/#/room/BDGHJK`);
      await tab.choose('party.host.other-address');
    }
  },
);

longTest('the game can be changed in the lobby, with everyone still in it', async ({ party }) => {
  const { main, code, knock } = await party();
  const ada = await knock('Ada');
  await main.tab.choose('party.host.change', 'party.host.mode.royale', 'party.host.done');
  await expect.poll(() => ada.heard.at(-1).view.mode).toBe('royale');
  await expect(main.find('.host-news')).toHaveText(say('party.host.needs', { count: 1 }));
  expect([await main.code(), (await main.view()).settings]).toEqual([
    code,
    { ...DEFAULT_SETTINGS, mode: 'royale' },
  ]);
});
