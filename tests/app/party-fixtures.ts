import { DEFAULT_SETTINGS } from '../../src/game/party/rules/pace.ts';
import { LAN_HOST } from '../../tools/driver/browser.ts';
import { ClassServer } from '../../tools/driver/class-server.ts';
import { BarePhone, Handset, MainScreen } from '../../tools/driver/party.ts';
import { seedFor } from '../../tools/driver/party-words.ts';
import { wordsOf } from '../../tools/driver/words.ts';
import { sample } from '../unit/sample.ts';
import { test as base } from './fixtures.ts';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, reducedMotion: 'reduce' } as const;

export const say = wordsOf('en');

export const test = base.extend({
  // Several pages share the machine, and none of these tests is about what hops or blinks.
  contextOptions: { reducedMotion: 'reduce' },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async relay({}, use) {
    const server = await ClassServer.start();
    await use(server);
    await server.kill();
  },

  /** Opens an address on a phone that has never seen the app. */
  async phoneAt({ browser, police }, use) {
    const contexts = [];
    await use(async (address, language) => {
      const context = await browser.newContext(PHONE);
      contexts.push(context);
      police(context);
      return Handset.open(context, address, language);
    });
    for (const context of contexts) await context.close();
  },

  /** Hosts a party over plain http, and seats a phone for each name. `words` has a test for each round's word. */
  async party({ context, relay, phoneAt }, use) {
    const bare = [];
    await use(async ({ names = [], words = [], players = names.length, ...changes } = {}) => {
      const settings = { ...DEFAULT_SETTINGS, ...changes };
      const main = await MainScreen.open(
        context,
        relay.url(LAN_HOST),
        settings,
        seedFor(settings, players, words),
      );
      const code = await main.code();
      const address = `${relay.url(LAN_HOST)}#/room/${code}`;
      const phones = [];
      for (const name of names) {
        phones.push(await phoneAt(address));
        await phones.at(-1).join(name);
      }
      async function knock(name) {
        bare.push(await BarePhone.knock(relay.origin(), code, name));
        return bare.at(-1);
      }
      return { main, code, address, phones, knock };
    });
    for (const phone of bare) phone.close();
  },
});

export const longTest = sample(test.skip, test);

export { expect } from './fixtures.ts';
