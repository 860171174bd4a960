import type { CDPSession, Locator } from '@playwright/test';
import type { Bindable } from '../../src/formats/controls.ts';
import { DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS } from '../../src/game/ui/eager-hands.ts';
import { isDirection } from '../../src/input/actions.ts';
import { CONTROLS, indexOfLabel, readControls, routeTo } from './controls.ts';
import type { Tab } from './tab.ts';

export type DeviceName = 'pad' | 'keyboard' | 'touch';

/** One way of playing. Each call returns when the app has finished answering it. */
export interface Hands {
  press(action: Bindable): Promise<void>;
  /** Works the control that has this label, or whose label begins so. */
  choose(label: string): Promise<void>;
  /** Types an answer and submits it. A space goes to the next box. */
  answer(text: string): Promise<void>;
}

export const PAD_BUTTONS: Record<Bindable, number> = {
  ...{ check: 0, x: 1, square: 2, circle: 3, pause: 9 },
  ...{ up: 12, down: 13, left: 14, right: 15 },
};

const KEYS: Record<Bindable, string> = {
  ...{ check: 'Enter', x: 'Escape', square: 'KeyM', circle: 'KeyO', pause: 'KeyP' },
  ...{ up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' },
};

/** What the hint bar may call each button. The first that is there counts, since Pause may stand beside Back. */
const TOUCH_HINTS = {
  x: ['story.skip', 'hint.back', 'party.host.tools', 'hint.pause'],
  square: ['hint.map', 'hint.hint', 'hint.steps'],
  circle: ['hint.shop'],
  pause: ['hint.pause'],
};

/** The number pad's keys that are not named by the character that they type. */
export const SIGN_KEYS: Record<string, string> = {
  '.': 'answering.point',
  '/': 'answering.bar',
  ' ': 'answering.next-box',
};

const MOST_ROUTES = 4;

function keyFor({ say }: Tab, character: string): string {
  const sign = SIGN_KEYS[character];
  return sign ? say(sign) : character;
}

/** Hands that reach a control by moving the focus. */
function buttonHands(tab: Tab, push: (action: Bindable) => Promise<void>): Pick<Hands, 'press' | 'choose'> {
  async function press(action: Bindable): Promise<void> {
    await push(action);
    await tab.settle();
  }
  async function choose(label: string): Promise<void> {
    // The first press on a new device can change the layout, so the way is looked at again.
    for (let tries = 0; tries < MOST_ROUTES; tries++) {
      const controls = await readControls(tab.page);
      const route = routeTo(controls, indexOfLabel(controls, label));
      if (route.length === 0) return press('check');
      for (const direction of route) await push(direction);
    }
    throw new Error(`The focus did not reach "${label}".`);
  }
  return { press, choose };
}

function padHands(tab: Tab): Hands {
  const { press, choose } = buttonHands(tab, (action) => tab.pad.tap(PAD_BUTTONS[action]));
  async function answer(text: string): Promise<void> {
    for (const character of text) await choose(keyFor(tab, character));
    await press('circle');
  }
  return { press, choose, answer };
}

function keyboardHands(tab: Tab): Hands {
  const { page } = tab;
  let devTools: CDPSession | undefined;
  async function push(action: Bindable): Promise<void> {
    const key = KEYS[action];
    if (!isDirection(action)) return page.keyboard.press(key);
    // Sent together, since an arrow would repeat if a busy machine were slow to let it go.
    const session = (devTools ??= await page.context().newCDPSession(page));
    await Promise.all(
      (['rawKeyDown', 'keyUp'] as const).map((type) =>
        session.send('Input.dispatchKeyEvent', { type, key, code: key }),
      ),
    );
  }
  const { press, choose } = buttonHands(tab, push);
  async function answer(text: string): Promise<void> {
    await page.keyboard.type(text);
    await press('check');
  }
  return { press, choose, answer };
}

/** The page's context needs `hasTouch`. */
function touchHands(tab: Tab): Hands {
  const { page } = tab;
  let last: { x: number; y: number; time: number } | null = null;
  async function tap(target: Locator): Promise<void> {
    const { x, y } = await target.evaluate((element) => {
      element.scrollIntoView({ block: 'nearest' });
      const { left, top, width, height } = element.getBoundingClientRect();
      const middle = { x: left + width / 2, y: top + height / 2 };
      if (!element.contains(document.elementFromPoint(middle.x, middle.y)))
        throw new Error(`A finger cannot reach ${element.outerHTML}`);
      return middle;
    });
    // The app takes a second quick tap in one place for a slip, if the first has changed the screen.
    if (last && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS)
      await page.waitForTimeout(Math.max(0, last.time + DOUBLE_TAP_MS - Date.now()));
    await page.touchscreen.tap(x, y);
    last = { x, y, time: Date.now() };
    await tab.settle();
  }
  async function choose(label: string): Promise<void> {
    await tap(page.locator(CONTROLS).nth(indexOfLabel(await readControls(page), label)));
  }
  async function press(action: Bindable): Promise<void> {
    if (action === 'check') return tap(page.locator('main .walk-pad .use, main :focus'));
    if (isDirection(action)) {
      const arrow = action === 'left' ? 'previous' : 'next';
      return tap(page.locator(`main .way-${action}, main .pager .key:has(.glyph-${arrow})`));
    }
    const hints = page.locator('main button.hint');
    const labels = await hints.allTextContents();
    const label = TOUCH_HINTS[action].map((key) => tab.say(key)).find((words) => labels.includes(words));
    if (!label) throw new Error(`A finger cannot press ${action} among: ${labels.join(' | ')}`);
    return tap(hints.nth(labels.indexOf(label)));
  }
  async function answer(text: string): Promise<void> {
    for (const character of text) await choose(keyFor(tab, character));
    await choose(tab.say('pad.submit'));
  }
  return { press, choose, answer };
}

export function handsOn(tab: Tab, device: DeviceName): Hands {
  return { pad: padHands, keyboard: keyboardHands, touch: touchHands }[device](tab);
}
