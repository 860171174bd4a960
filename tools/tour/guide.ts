import type { Page } from '@playwright/test';
import { TICK_MS } from '../../src/engine/core/rules.ts';
import type { Bindable } from '../../src/formats/controls.ts';
import { MAX_NAME_LENGTH, type Player } from '../../src/formats/player.ts';
import { playerKey } from '../../src/storage/tables.ts';
import { writeRow } from '../driver/database.ts';
import { chooseSkill, type Sitting } from '../driver/practice.ts';
import { seedLearner, type Start } from '../driver/record.ts';
import { scriptOf } from '../driver/script.ts';
import { continueGame, saveAt, seedPlayer, type Standing } from '../driver/seed.ts';
import type { AppServer } from '../driver/server.ts';
import { look } from '../driver/sight.ts';
import { solve } from '../driver/solve.ts';
import type { Tab, TabOptions } from '../driver/tab.ts';
import type { Stop } from './stop.ts';

export const WIDEST_NAME = 'W'.repeat(MAX_NAME_LENGTH);

/** A click of the left stick, which means nothing to any screen. */
export const IDLE_BUTTON = 10;

declare const stillLife: { now: number; seed: number };

/** Runs in the page. It takes out time and chance, so that a stop lasts, and looks the same at every visit. */
function holdStill(): void {
  const LONGEST_WAIT_MS = 3000;
  const still = { now: 0, seed: 1 };
  const wait = setTimeout.bind(window);
  const randomize = crypto.getRandomValues.bind(crypto);
  performance.now = () => still.now;
  Date.now = () => Date.UTC(2026, 0);
  Object.assign(crypto, {
    getRandomValues: (array: Uint8Array<ArrayBuffer> | Uint32Array<ArrayBuffer>) =>
      array instanceof Uint32Array && array.length === 1 ? array.fill(still.seed) : randomize(array),
  });
  Object.assign(window, {
    stillLife: still,
    setTimeout: (callback: () => void, ms = 0) => (ms > LONGEST_WAIT_MS ? 0 : wait(callback, ms)),
  });
}

/** Waits until the page has been laid out and drawn as it now stands. */
export async function untilDrawn(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    // The world is framed around the page's layout, and so comes a frame after it.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime === Infinity) animation.pause();
      else animation.finish();
    }
  });
}

/** The moves that lead from one stop of the tour to the next. */
export class Guide {
  private hero: Player | null = null;
  private revisions = 0;

  private constructor(
    readonly tab: Tab,
    readonly server: AppServer,
    readonly device: TabOptions['device'],
  ) {}

  static async join(tab: Tab, server: AppServer, device: TabOptions['device']): Promise<Guide> {
    await tab.page.addInitScript(scriptOf(holdStill));
    return new Guide(tab, server, device);
  }

  /** The player whose game it is, who is made on first need. */
  async player(name = 'Ada'): Promise<Player> {
    return (this.hero ??= await seedPlayer(this.tab, { name }));
  }

  /** Writes the player's slots, as another window would. They may be damaged. */
  async store(save: unknown, resume: unknown = null): Promise<void> {
    const key = playerKey((await this.player()).id, 'quest');
    await writeRow(this.tab.page, 'saves', key, { save, resume, revision: `tour-${this.revisions++}` });
  }

  /** Opens the quest with these slots stored. */
  async openQuest(save: unknown, resume?: unknown): Promise<void> {
    // A move that was frozen must end first, or its autosave would come after these slots.
    await this.resume();
    await this.store(save, resume);
    await this.tab.follow('#/quest');
  }

  /** Plays on from anywhere in the dungeon. */
  async jumpTo(standing: Standing, start?: Start): Promise<void> {
    await this.openQuest(saveAt(standing));
    if (start) await this.fix(start);
    await continueGame(this.tab);
  }

  /** Opens Practice for a child with this record, and brings up the first problem on a skill. */
  async practice(sitting: Sitting): Promise<void> {
    await this.player();
    await this.tab.follow('#/practice');
    await this.fix(sitting);
    await chooseSkill(this.tab, sitting.skill);
    await this.choose('battle.attack');
  }

  /** Decides the problems of the next sitting on this page. */
  private async fix({ learner, seed }: Start): Promise<void> {
    await seedLearner(this.tab, await this.player(), learner);
    await this.tab.page.evaluate((chosen) => void (stillLife.seed = chosen), seed);
  }

  /** Works the controls that these messages label. */
  choose(...keys: string[]): Promise<void> {
    return this.tab.choose(...keys);
  }

  async press(...actions: Bindable[]): Promise<void> {
    for (const action of actions) await this.tab.hands.press(action);
  }

  /** Hands a text file to the screen's file chooser. */
  async openFile(name: string, text: string): Promise<void> {
    const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
    await this.tab.page.locator('input[type=file]').setInputFiles(file);
  }

  async answerRightly(): Promise<void> {
    await this.tab.hands.answer(solve((await look(this.tab.page)).problem));
  }

  /** Makes a move, and stops the animation that it starts so many ticks in. `resume` lets it end. */
  async freeze(ticks: number, move: () => Promise<unknown>): Promise<void> {
    await this.tab.clock.holdAnimations();
    await move();
    await this.showLater(ticks);
  }

  async resume(): Promise<void> {
    await this.tab.clock.skipAnimations();
    await this.tab.settle();
  }

  /** Moves the picture on, though not the rules. */
  showLater(ticks: number): Promise<void> {
    return this.tab.page.evaluate((ms) => void (stillLife.now += ms), ticks * TICK_MS);
  }

  async arriveAt({ screen, shows = '' }: Stop): Promise<void> {
    const { page } = this.tab;
    const sign = page.locator(`:has(> main[data-screen="${screen}"]) ${shows}`);
    await sign.first().waitFor({ state: 'attached' });
    await this.pickUpDevice();
    await untilDrawn(page);
  }

  /** Tells a page that a pad is in hand, if it does not know. The button does nothing else. */
  async pickUpDevice(): Promise<void> {
    const { page, pad } = this.tab;
    if (this.device === 'pad' && (await page.locator('html').getAttribute('data-device')) !== 'pad')
      await pad.tap(IDLE_BUTTON);
  }
}
