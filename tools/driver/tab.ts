import type { BrowserContext, Page } from '@playwright/test';
import type { Language } from '../../src/text/languages.ts';
import { untilQuiet, watchActivity } from './activity.ts';
import { FakePad } from './fake-pad.ts';
import { type DeviceName, type Hands, handsOn } from './hands.ts';
import { RulesClock } from './rules-clock.ts';
import { silence } from './silence.ts';
import { type Say, wordsOf } from './words.ts';

export interface TabOptions {
  device?: DeviceName;
  /** Shows the longer pseudo-language, and makes `say` speak it. */
  pseudo?: boolean;
  /** The browser's language, which the app follows. Seeded players have it too, and `say` speaks it. */
  language?: Language;
  /** Leaves the rules on the real clock, so that animations take their time. `clock` then does nothing. */
  realTime?: boolean;
  /** Has the tunes and effects made, as they always are in real time. */
  sound?: boolean;
}

/** The app in one browser tab, and the hands that play it. */
export class Tab {
  hands: Hands;
  readonly language: Language;
  readonly say: Say;
  readonly clock = new RulesClock();

  private constructor(
    readonly page: Page,
    readonly pad: FakePad,
    private readonly url: string,
    { device = 'keyboard', pseudo, language = 'en', realTime }: TabOptions,
  ) {
    if (pseudo) this.url += '?pseudo';
    this.language = language;
    this.say = wordsOf(pseudo ? 'pseudo' : language);
    this.hands = handsOn(this, device);
    if (!realTime) this.clock.govern(page);
  }

  /** A tab that has not yet gone to the app, so that scripts can still be added to its page. */
  static async blank(context: BrowserContext, url: string, options: TabOptions = {}): Promise<Tab> {
    const page = await context.newPage();
    await watchActivity(page);
    if (options.language)
      await page.addInitScript((language) => {
        Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
      }, options.language);
    if (!options.sound && !options.realTime) await silence(page);
    return new Tab(page, await FakePad.attach(page), url, options);
  }

  static async open(context: BrowserContext, url: string, options: TabOptions = {}): Promise<Tab> {
    const tab = await Tab.blank(context, url, options);
    await tab.visit();
    return tab;
  }

  /** Loads the app afresh, at the title or at a part such as `#/quest`. */
  async visit(hash = ''): Promise<void> {
    // Going to an address that differs only in its hash would load nothing.
    if (hash && this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(this.url + hash);
    await this.settle();
  }

  /** Follows an address such as `#/quest` with no reload, as a link would. That part then starts afresh. */
  async follow(hash: string): Promise<void> {
    await this.page.evaluate((address) => {
      history.replaceState(null, '', address);
      dispatchEvent(new HashChangeEvent('hashchange'));
    }, hash);
    await this.settle();
  }

  /** Waits until the app has nothing left to do but wait for the player. */
  async settle(): Promise<void> {
    await untilQuiet(this.page, 'any');
    await this.clock.idle();
    await untilQuiet(this.page, this.clock.holding ? 'any' : 'ready');
  }

  use(device: DeviceName): void {
    this.hands = handsOn(this, device);
  }

  /** Works the controls that these messages label, one after another. */
  async choose(...keys: string[]): Promise<void> {
    for (const key of keys) await this.hands.choose(this.say(key));
  }

  screen(): Promise<string | null> {
    return this.page.locator('main').getAttribute('data-screen');
  }

  async waitFor(screen: string): Promise<void> {
    await this.page.locator(`main[data-screen="${screen}"]`).waitFor();
    await this.settle();
  }

  /** At the title, waits until it says that the app is ready for offline, and the service worker is in charge. */
  async waitForOffline(): Promise<void> {
    await this.page.locator('[data-offline="ready"]').waitFor();
    await this.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  }
}
