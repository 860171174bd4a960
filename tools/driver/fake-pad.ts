import type { Page } from '@playwright/test';
import { scriptOf } from './script.ts';

export type PadModel = { id: string; mapping: '' | 'standard' };

const STANDARD_PAD: PadModel = { id: 'Test pad (STANDARD GAMEPAD)', mapping: 'standard' };

declare const padSocket: {
  /** Resolves once the app has read the new state. Null is an empty socket. */
  show(state: (PadModel & { down: number[] }) | null): Promise<void>;
};

/** Runs in the page. */
function installSocket(): void {
  let pad: object | null = null;
  let readers: (() => void)[] = [];
  navigator.getGamepads = () => {
    readers.forEach((read) => read());
    readers = [];
    // The first slot is often empty on a real device.
    return [null, pad as Gamepad | null];
  };
  const socket: typeof padSocket = {
    show(state) {
      const buttons = Array.from({ length: 17 }, (_, index) => {
        const pressed = state?.down.includes(index) ?? false;
        return { pressed, touched: pressed, value: Number(pressed) };
      });
      pad = state && {
        id: state.id,
        mapping: state.mapping,
        index: 1,
        connected: true,
        axes: [0, 0, 0, 0],
        buttons,
      };
      return new Promise((resolve) => readers.push(resolve));
    },
  };
  Object.assign(window, { padSocket: socket });
}

/** A gamepad behind `navigator.getGamepads`. As in a browser, the app sees none until its first press. */
export class FakePad {
  model = STANDARD_PAD;

  private constructor(private readonly page: Page) {}

  static async attach(page: Page): Promise<FakePad> {
    await page.addInitScript(scriptOf(installSocket));
    return new FakePad(page);
  }

  /** Holds just these buttons down. With none, it lets go. */
  hold(...down: number[]): Promise<void> {
    return this.page.evaluate((state) => padSocket.show(state), { ...this.model, down });
  }

  tap(button: number): Promise<void> {
    return this.page.evaluate(
      async (state) => {
        await padSocket.show(state);
        await padSocket.show({ ...state, down: [] });
      },
      { ...this.model, down: [button] },
    );
  }

  unplug(): Promise<void> {
    return this.page.evaluate(() => padSocket.show(null));
  }
}
