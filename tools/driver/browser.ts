import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type LaunchOptions,
} from '@playwright/test';
import { CHROME_FLAGS, findChrome } from '../chrome.js';

/** Leads to loopback, but the browser treats it as plain http on a classroom's network. */
export const LAN_HOST = 'class.test';

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChrome(),
    args: [...CHROME_FLAGS, '--no-proxy-server', `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
  };
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions());
}

/** A browser that keeps its storage in `folder`, so that it can be closed and started again. */
export function launchProfile(folder: string, options: BrowserContextOptions = {}): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, { ...launchOptions(), ...options });
}
