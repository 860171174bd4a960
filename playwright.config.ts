import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/driver/browser.ts';

export default defineConfig({
  testDir: 'tests/app',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // These only end a test that has hung. They are long because a busy machine must not fail one.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: launchOptions(), viewport: { width: 640, height: 480 }, actionTimeout: 60_000 },
});
