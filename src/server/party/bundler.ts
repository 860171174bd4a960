import type { FromPhone } from '../../formats/party/messages.ts';
import type { Bundle } from '../../formats/party/relay.ts';

/** Less than the time between one phone's batches, so that a player who draws alone never waits. */
const BUNDLE_MS = 20;

/**
 * Gathers a room's ink on its way to the main screen. Eight phones send 320 batches a second, and merely
 * receiving so many messages would take most of a slow device's time.
 */
export class Bundler {
  private gathered: Bundle = [];
  private rest: NodeJS.Timeout | null = null;
  private readonly send: (bundle: Bundle) => void;

  constructor(send: (bundle: Bundle) => void) {
    this.send = send;
  }

  add(seat: string, message: FromPhone): void {
    this.gathered.push([seat, message]);
    if (!this.rest) this.flush();
  }

  /** Call it before sending anything that must not overtake the ink. */
  flush(): void {
    if (this.rest) clearTimeout(this.rest);
    this.rest = null;
    if (this.gathered.length === 0) return;
    this.rest = setTimeout(() => this.flush(), BUNDLE_MS);
    this.send(this.gathered.splice(0));
  }
}
