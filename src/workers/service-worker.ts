import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { PackShelf } from '../storage/packs.ts';

interface LifecycleEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** The little that is used of a service worker's scope, whose own types clash with the page's. */
declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: LifecycleEvent) => void): void;
  addEventListener(type: 'message', listener: (event: MessageEvent<{ type?: string } | null>) => void): void;
};

const files = self.__WB_MANIFEST;
const packs = files.map(({ url }) => url).filter((url) => url.startsWith('packs/'));
const scope = new URL(self.registration.scope);
const shelf = new PackShelf(scope);

precacheAndRoute(files.filter(({ url }) => !packs.includes(url)));
// Only the app's own address: other pages under the same path, such as a second copy, are left alone.
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && url.pathname === scope.pathname,
  createHandlerBoundToURL('index.html'),
);

// A release is installed only with all of its packs, so a dropped network leaves the old one in charge.
self.addEventListener('install', (event) => event.waitUntil(shelf.stock(packs)));
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), shelf.discardAllBut(packs)])),
);
self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
