import { setTimeout as delay } from 'node:timers/promises';
import type { Point } from '../../src/engine/core/grid.ts';
import { DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS } from '../../src/game/ui/eager-hands.ts';
import type { MessageParams } from '../../src/text/message.ts';
import { CONTROLS, indexOfLabel, readControls } from '../driver/controls.ts';
import type { Scriptable, Visiting } from '../driver/script.ts';
import { wordsOf } from '../driver/words.ts';
import { poll } from './poll.ts';
import type { Key, Remote } from './remote.ts';

declare const faults: string[];

/** A second press made while the rules are still answering the first would land on the next screen. */
const PRESS_AGAIN_MS = 3000;

/** Runs in the page. The middle of a control, once it has stopped moving and nothing covers it. */
function middleOf([selector, place]: readonly [string, number]): Point | null {
  const control = document.querySelectorAll(selector)[place];
  if (!control) return null;
  const isArriving = document.getAnimations().some(({ effect, playState }) => {
    const ends = effect?.getComputedTiming().endTime !== Infinity;
    return playState === 'running' && ends && (effect as KeyframeEffect).target?.contains(control);
  });
  control.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const middle = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
  return !isArriving && control.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
}

function scriptable(remote: Remote): Scriptable {
  async function evaluate(work: unknown, argument?: unknown): Promise<unknown> {
    const call = `(async () => JSON.stringify({ value: await (${work})(${JSON.stringify(argument)}) }))()`;
    return JSON.parse(await remote.run(call)).value;
  }
  return { evaluate } as Scriptable;
}

/** Plays the app by keyboard and mouse in any browser. The rules keep real time, so every step waits for a sight. */
export class Visitor implements Visiting {
  readonly language = 'en';
  readonly say = wordsOf(this.language);
  readonly page: Scriptable;
  private arrived = false;
  private lastClick = { x: -Infinity, y: -Infinity, time: 0 };

  constructor(
    readonly remote: Remote,
    private readonly url: string,
    /** Called at each sight that is worth a screenshot. */
    readonly shoot: (name: string) => Promise<void>,
  ) {
    this.page = scriptable(remote);
  }

  /** Loads the app afresh, at the title or at a part such as `#/quest`. */
  async visit(hash = ''): Promise<void> {
    if (this.arrived) await this.checkFaults();
    // Going to an address that differs only in its hash would load nothing.
    await this.remote.goto('about:blank');
    await this.remote.goto(this.url + hash);
    this.arrived = true;
    await this.find('main[data-screen]');
  }

  async checkFaults(): Promise<void> {
    const thrown = await this.page.evaluate(() => (typeof faults === 'undefined' ? null : faults));
    if (!thrown) throw new Error('The browser is not showing the app.');
    if (thrown.length > 0) throw new Error(`The page threw: ${thrown.join('\n')}`);
  }

  /** An app that has thrown may never get there, and its error says more than a timeout would. */
  until<Found>(wanted: string, look: () => Promise<Found | false | null | undefined>): Promise<Found> {
    return poll(wanted, async () => (await look()) || this.checkFaults().then(() => null));
  }

  /** The words of the first element that fits, or null if there is none. */
  text(selector: string): Promise<string | null> {
    return this.page.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? null, selector);
  }

  async has(selector: string): Promise<boolean> {
    return (await this.text(selector)) !== null;
  }

  async find(selector: string): Promise<void> {
    await this.until(selector, () => this.has(selector));
  }

  /** Waits until a screen is up and takes presses. */
  waitFor(screen: string): Promise<void> {
    return this.find(`main[data-screen="${screen}"]:not([data-busy])`);
  }

  /** Waits until the screen shows a message. */
  async read(key: string, params?: MessageParams): Promise<void> {
    const words = this.say(key, params);
    await this.until(`"${words}"`, async () => (await this.text('main'))?.includes(words));
  }

  press(...keys: Key[]): Promise<void> {
    return this.remote.keys(keys.flatMap((key) => [true, false].map((down) => ({ key, down }))));
  }

  /** Presses Enter whenever the element `cue` has something new to say, until it finds what it looks for. */
  enterUntil<Found>(wanted: string, cue: string, look: () => Promise<Found | false>): Promise<Found> {
    let pressed = { on: '', at: 0 };
    return this.until(wanted, async () => {
      const words = await this.text(cue);
      const found = await look();
      if (found || words === null) return found;
      if (words !== pressed.on || Date.now() - pressed.at > PRESS_AGAIN_MS) {
        await this.press('Enter');
        pressed = { on: words, at: Date.now() };
      }
      return null;
    });
  }

  /** Holds a key down until the words of an element change. */
  async holdUntilNew(key: Key, selector: string): Promise<void> {
    const before = await this.text(selector);
    await this.remote.keys([{ key, down: true }]);
    await this.until(`${key} to change ${selector}`, async () => (await this.text(selector)) !== before);
    await this.remote.keys([{ key, down: false }]);
  }

  /** Clicks the control that a message labels, once there is one. */
  async choose(key: string, params?: MessageParams): Promise<void> {
    const words = this.say(key, params);
    await this.until(`a click on "${words}"`, async () => {
      const controls = await readControls(this.page);
      const isThere = controls.some(({ label }) => label.startsWith(words));
      return isThere && this.tryClick(CONTROLS, indexOfLabel(controls, words));
    });
  }

  /** False if the control is gone, covered or on the move. */
  async tryClick(selector: string, place = 0): Promise<boolean> {
    const aim = (): Promise<Point | null> => this.page.evaluate(middleOf, [selector, place] as const);
    const middle = await aim();
    if (!middle) return false;
    await this.remote.mouse([middle]);
    // The app takes a second quick click in one place for a slip, if the first has changed the screen.
    const { x, y, time } = this.lastClick;
    if (Math.hypot(middle.x - x, middle.y - y) < DOUBLE_TAP_PIXELS)
      await delay(Math.max(0, time + DOUBLE_TAP_MS - Date.now()));
    // Taking up the mouse can change the layout.
    const now = await aim();
    if (now?.x !== middle.x || now.y !== middle.y) return false;
    await this.remote.mouse(['down', 'up']);
    this.lastClick = { ...middle, time: Date.now() };
    return true;
  }
}
