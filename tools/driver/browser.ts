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

/**
 * Chromium loads its address bar's pop-ups into every new window, which costs more than starting the app.
 * It heeds only the last list of features, so this one repeats what Playwright's own list turns off.
 */
const UNWANTED_FEATURES = [
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'AimEnabled', 'LensOverlay', 'MediaRouter'],
  ...['OptimizationHints', 'NetworkTimeServiceQuerying', 'PreconnectToSearch', 'PaintHolding'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'ThirdPartyStoragePartitioning'],
  ...['DestroyProfileOnBrowserClose', 'AvoidUnnecessaryBeforeUnloadCheckSync'],
  ...['SuppressFullscreenFromUnfocusedView', 'AvoidCorsURLLoaderRestartOnRedirect'],
];

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChrome(),
    args: [
      ...CHROME_FLAGS,
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
    ],
  };
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions());
}

/** A browser that keeps its storage in `folder`, so that it can be closed and started again. */
export function launchProfile(folder: string, options: BrowserContextOptions = {}): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, { ...launchOptions(), ...options });
}
