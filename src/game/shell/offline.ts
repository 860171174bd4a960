import { Workbox } from 'workbox-window';
import { isOneFile } from '../../storage/embedded.ts';
import type { Packs } from '../../storage/packs.ts';
import { Watched } from '../ui/watched.ts';

/**
 * `unavailable`: this address cannot work offline, as over plain http. `interrupted`: it will try again.
 * `one-file`: the page holds everything, and there is nothing to fetch.
 */
export type OfflineState = 'preparing' | 'ready' | 'interrupted' | 'unavailable' | 'one-file';

const LOOK_FOR_UPDATES_MS = 60 * 60 * 1000;

function firstState(): OfflineState {
  if (isOneFile()) return 'one-file';
  return 'serviceWorker' in navigator ? 'preparing' : 'unavailable';
}

/** Gets the app ready for offline play, and brings in new releases when the player is at a menu. */
export class Offline {
  readonly state = new Watched(firstState());
  /** `waiting`: a whole new release has arrived. `stale`: this page can no longer load all of its parts. */
  readonly update = new Watched<'none' | 'waiting' | 'stale'>('none');
  private workbox: Workbox | null = null;
  private started = false;
  private held = false;
  private wasInterrupted = false;

  constructor(private readonly packs: Packs) {
    if (this.state.value !== 'preparing') return;
    let controlled = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (controlled || this.update.value === 'waiting') this.update.set('stale');
      controlled = true;
    });
  }

  start(): void {
    this.started = true;
    this.prepare();
    addEventListener('online', () => this.prepare());
    setInterval(() => this.prepare(), LOOK_FOR_UPDATES_MS);
  }

  /** No download begins while it is held. */
  hold(held: boolean): void {
    const released = this.held && !held;
    this.held = held;
    if (released) this.prepare();
  }

  /** Fetches what is missing, and looks for a new release. */
  prepare(): void {
    if (!this.started || this.held || this.state.value === 'one-file') return;
    const work = this.state.value === 'unavailable' ? this.stockWithoutWorker() : this.install();
    work.catch((error: unknown) => {
      console.warn(error);
      this.interrupt();
    });
  }

  /** Call only where a reload loses nothing. */
  applyUpdate(): void {
    if (this.update.value === 'waiting') this.workbox?.messageSkipWaiting();
    else if (this.update.value === 'stale') location.reload();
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
    this.workbox = new Workbox('service-worker.js');
    this.workbox.addEventListener('waiting', () => this.update.set('waiting'));
    const registration = await this.workbox.register({ immediate: true });
    if (registration) {
      this.followDownload(registration);
      registration.onupdatefound = () => this.followDownload(registration);
    }
    await navigator.serviceWorker.ready;
    // The worker has fetched these already, unless the browser has since cleared them.
    await this.packs.shelf.stock(Object.values(this.packs.files));
    this.state.set('ready');
    // The break may have cost this page its sound or its art, and a browser remembers a script that failed.
    if (this.wasInterrupted) this.update.set('stale');
  }

  /** Workbox misses a download that began before it was asked, and every one after a first that failed. */
  private followDownload(registration: ServiceWorkerRegistration): void {
    const worker = registration.installing;
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'installed' && registration.active) this.update.set('waiting');
      else if (worker.state === 'redundant' && !registration.active) this.interrupt();
    });
  }

  private interrupt(): void {
    if (this.state.value !== 'preparing') return;
    this.wasInterrupted = true;
    this.state.set('interrupted');
  }
}
