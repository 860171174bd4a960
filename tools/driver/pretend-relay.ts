import type { Page, WebSocketRoute } from '@playwright/test';
import type { RelayEvents } from '../../src/formats/party/relay.ts';

const OPENING = { sid: 'pretend', upgrades: [], pingInterval: 1e8, pingTimeout: 1e8, maxPayload: 1e6 };

/**
 * Stands in for the server's relay, for a page that a static host serves. It speaks just enough Socket.IO to
 * let the page in, and then says only what it is told to.
 */
export class PretendRelay {
  private socket: WebSocketRoute | null = null;
  private onCaller: (() => void) | null = null;
  /** While the relay is down, those who have called since. */
  private waiting: WebSocketRoute[] | null = null;

  /** The page must be loaded afterwards. */
  static async attach(page: Page): Promise<PretendRelay> {
    const relay = new PretendRelay();
    await page.addInitScript(() =>
      addEventListener(
        'readystatechange',
        () => {
          const mark = Object.assign(document.createElement('meta'), { name: 'fortune-hunter-server' });
          document.head.append(mark);
        },
        true,
      ),
    );
    await page.routeWebSocket(/\/api\/party\//, (socket) => relay.answer(socket));
    return relay;
  }

  /** Does something that makes the page connect, and waits until it has. */
  async admit(cause: () => Promise<unknown>): Promise<void> {
    const called = new Promise<void>((resolve) => (this.onCaller = resolve));
    const callers = this.waiting ?? [];
    this.waiting = null;
    for (const caller of callers) this.answer(caller);
    await cause();
    await called;
  }

  emit<Name extends keyof RelayEvents>(name: Name, ...args: Parameters<RelayEvents[Name]>): void {
    this.socket?.send(`42${JSON.stringify([name, ...args])}`);
  }

  /** Hangs up, and keeps callers waiting until `admit`. */
  async goDown(): Promise<void> {
    this.waiting = [];
    await this.socket?.close();
  }

  private answer(socket: WebSocketRoute): void {
    if (this.waiting) return void this.waiting.push(socket);
    socket.onMessage((message) => {
      if (!String(message).startsWith('40')) return;
      this.socket = socket;
      socket.send('40{"sid":"pretend"}');
      this.onCaller?.();
    });
    socket.send(`0${JSON.stringify(OPENING)}`);
  }
}
