import type { Workbox } from 'workbox-window';
import type { Packs } from '../../storage/packs.ts';
import { Watched } from '../ui/watched.ts';

/** `unavailable`: this address cannot work offline, as over plain http. `interrupted`: it will try again. */
export type OfflineState = 'preparing' | 'ready' | 'interrupted' | 'unavailable';

const LOOK_FOR_UPDATES_MS = 60 * 60 * 1000;

/** Gets the app ready for offline play, and brings in new releases when the player is at a menu. */
export class Offline {
  readonly state = new Watched<OfflineState>('serviceWorker' in navigator ? 'preparing' : 'unavailable');
  /** `waiting`: a whole new release has arrived. `active`: it has taken over, and this page is the old one. */
  readonly update = new Watched<'none' | 'waiting' | 'active'>('none');
  private workbox: Workbox | null = null;
  private started = false;

  constructor(private readonly packs: Packs) {}

  start(): void {
    this.started = true;
    this.prepare();
    addEventListener('online', () => this.prepare());
    setInterval(() => this.prepare(), LOOK_FOR_UPDATES_MS);
  }

  /** Fetches what is missing, and looks for a new release. */
  prepare(): void {
    if (!this.started) return;
    const work = this.state.value === 'unavailable' ? this.stockWithoutWorker() : this.install();
    work.catch((error: unknown) => {
      console.warn(error);
      if (this.state.value === 'preparing') this.state.set('interrupted');
    });
  }

  /** Call only where a reload loses nothing. */
  applyUpdate(): void {
    if (this.update.value === 'waiting') this.workbox?.messageSkipWaiting();
    else if (this.update.value === 'active') location.reload();
  }

  private async stockWithoutWorker(): Promise<void> {
    const files = Object.values(this.packs.files);
    await this.packs.shelf.stock(files);
    await this.packs.shelf.discardAllBut(files);
  }

  private async install(): Promise<void> {
    if (this.workbox && this.state.value === 'ready') {
      // With no network there is simply no news.
      return this.workbox.update().catch(() => undefined);
    }
    if (this.workbox && this.state.value === 'preparing') return;
    this.state.set('preparing');
    const { Workbox } = await import('workbox-window');
    const workbox = (this.workbox = new Workbox('service-worker.js'));
    let controlled = navigator.serviceWorker.controller !== null;
    workbox.addEventListener('waiting', () => this.update.set('waiting'));
    workbox.addEventListener('controlling', () => {
      if (controlled) this.update.set('active');
      controlled = true;
    });
    workbox.addEventListener('redundant', () => {
      if (this.state.value === 'preparing' && !controlled) this.state.set('interrupted');
    });
    await workbox.register({ immediate: true });
    await navigator.serviceWorker.ready;
    // The worker has fetched these already, unless the browser has since cleared them.
    await this.packs.shelf.stock(Object.values(this.packs.files));
    this.state.set('ready');
  }
}
