import { type BrowserContext, expect, type Locator } from '@playwright/test';
import type { Update } from '../../src/engine/driver.ts';
import type { FromPhone, Phase, ToPhone } from '../../src/formats/party/messages.ts';
import { DEFAULT_SETTINGS } from '../../src/game/party/rules/pace.ts';
import type { Party } from '../../src/game/party/rules/party.ts';
import type { PlayerView, Settings, View } from '../../src/game/party/rules/types.ts';
import type { PhoneLink } from '../../src/game/party/view/net/links.ts';
import { openPhoneLink } from '../../src/game/party/view/net/phone-link.ts';
import { fixSeed, setRounds, trace } from './party-page.ts';
import { SHAPES } from './party-words.ts';
import { scan } from './scan.ts';
import type { Language } from '../../src/text/languages.ts';
import { Tab } from './tab.ts';

/** The rules wake this often while a clock runs, and their driver lets a longer leap go as a stall. */
const STEP_MS = 1000;
const LONGEST_PHASE_MS = 120_000;

/** A party's main screen. Its tab must hold animations, so that the game's time passes only when it is told to. */
export class MainScreen {
  constructor(readonly tab: Tab) {}

  /** Goes from the party's menu to the lobby. */
  static async open(
    context: BrowserContext,
    url: string,
    settings: Settings,
    seed: number,
  ): Promise<MainScreen> {
    const tab = await Tab.blank(context, url);
    await tab.page.addInitScript(fixSeed, seed);
    await tab.clock.holdAnimations();
    await tab.visit('#/party');
    await tab.waitFor('party/menu');
    await tab.choose('party.menu.host');
    const screen = new MainScreen(tab);
    await screen.setUp(settings);
    return screen;
  }

  /** On the set-up screen, as it first appears. */
  async setUp({ mode, rounds, picks }: Settings): Promise<void> {
    const { tab } = this;
    if (mode !== DEFAULT_SETTINGS.mode) await tab.choose(`party.host.mode.${mode}`);
    if (rounds !== DEFAULT_SETTINGS.rounds) await setRounds(tab, rounds);
    if (picks) await tab.choose('party.host.guesses');
    await tab.choose('party.host.open');
    await tab.waitFor('party/lobby');
    await this.code();
  }

  find(selector: string, hasText?: string): Locator {
    return this.tab.page.locator(`main ${selector}`, hasText === undefined ? {} : { hasText });
  }

  code(): Promise<string> {
    return this.find(':is(.host-code, .host-small-code) b').innerText();
  }

  async scan(): Promise<string | undefined> {
    return scan(await this.tab.page.screenshot());
  }

  /** What the rules last told the page. */
  async view(): Promise<View> {
    await this.tab.clock.idle();
    // The very first view may go out before the clock is listening, so this waits for one that it has heard.
    const update = await this.tab.clock.overhear<Update<Party> | undefined>();
    return update?.view ?? this.view();
  }

  async player(name: string): Promise<PlayerView | undefined> {
    return (await this.view()).players.find((player) => player.name === name);
  }

  /** The id of this round's word. */
  async word(): Promise<string> {
    return (await this.view()).word?.id ?? '';
  }

  async pass(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= STEP_MS) await this.tab.clock.advance(Math.min(left, STEP_MS));
  }

  async passUntil(phase: Phase): Promise<void> {
    for (let ms = 0; (await this.view()).phase !== phase; ms += STEP_MS) {
      if (ms > LONGEST_PHASE_MS) throw new Error(`The party never came to "${phase}".`);
      await this.pass(STEP_MS);
    }
  }

  async start(): Promise<void> {
    await this.tab.choose('party.start');
    await this.passUntil('round');
  }

  /** Opens the host's tools, and a player's page among them if one is named. */
  async manage(name?: string): Promise<void> {
    await this.tab.hands.press('x');
    await this.tab.waitFor('party/manage');
    if (name !== undefined) await this.tab.hands.choose(name);
  }
}

/** A phone's browser, worked by touch. Its context needs `hasTouch`. */
export class Handset {
  /** Every WebSocket frame that it has received. */
  readonly frames: string[] = [];

  private constructor(readonly tab: Tab) {
    tab.page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => this.frames.push(String(payload))),
    );
  }

  static async open(context: BrowserContext, address: string, language?: Language): Promise<Handset> {
    const { origin, pathname, hash } = new URL(address);
    const handset = new Handset(await Tab.blank(context, origin + pathname, { device: 'touch', language }));
    await handset.tab.visit(hash);
    return handset;
  }

  find(selector: string): Locator {
    return this.tab.page.locator(`main ${selector}`);
  }

  waitFor(screen: string): Promise<void> {
    return this.tab.waitFor(`party/phone/${screen}`);
  }

  /** Fills the screen's text box, and presses the button with this message. */
  async enter(text: string, button = 'party.phone.join'): Promise<void> {
    await this.find('input').fill(text);
    await this.tab.choose(button);
  }

  async join(name: string): Promise<void> {
    await this.waitFor('name');
    await this.enter(name);
    await this.find('.phone-who').waitFor();
  }

  async guess(text: string): Promise<void> {
    await this.waitFor('guess');
    await this.enter(text, 'party.phone.guess.send');
  }

  /** Moves a finger along each line, given in units of the sheet. */
  draw(lines: number[][]): Promise<void> {
    return trace(this.tab.page, lines, 'touch');
  }

  /** Draws the word that the phone shows, which must be one of the shapes. */
  async drawPrompt(): Promise<void> {
    const prompt = await this.find('.phone-word').innerText();
    const shape = Object.entries(SHAPES).find(([id]) => this.tab.say(`party.word.${id}`) === prompt);
    if (!shape) throw new Error(`There is no shape for "${prompt}".`);
    await this.draw(shape[1]);
  }
}

/** A phone with no browser: the app's own link to the relay, and nothing else. */
export class BarePhone {
  readonly heard: ToPhone[] = [];
  private readonly link: PhoneLink;

  private constructor(origin: string, code: string, name: string) {
    this.link = openPhoneLink(
      code,
      {
        onStatus: (status) => status === 'open' && this.say({ kind: 'hello', name }),
        onMessage: (message) => this.heard.push(message),
      },
      origin,
      () => ({ getItem: () => null, setItem: () => undefined }),
    );
  }

  /** Returns once the main screen has answered, with a seat or a refusal. */
  static async knock(origin: string, code: string, name: string): Promise<BarePhone> {
    const phone = new BarePhone(origin, code, name);
    await expect.poll(() => phone.heard.length).toBeGreaterThan(0);
    return phone;
  }

  say(message: FromPhone): void {
    this.link.send(message);
  }

  close(): void {
    this.link.close();
  }
}
