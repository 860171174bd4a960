import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Keeps the browser from reaching for the network on its own account. */
export const CHROME_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const IS_ROOT = process.getuid?.() === 0;

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

function candidates() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsRoots = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(Boolean);
  return [
    ...PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    ...['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium'].map((name) => join(folder, `${name}.app/Contents/MacOS`, name)),
    ),
    ...windowsRoots.map((root) => join(root, 'Google/Chrome/Application/chrome.exe')),
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
    chromium.executablePath(),
  ];
}

const succeeds = (command) => spawnSync(command, { stdio: 'inherit', shell: true }).status === 0;

function install() {
  console.log('No Chrome or Chromium found. Installing Chromium.');
  const fromApt = IS_ROOT && existsSync('/usr/bin/apt-get');
  if (fromApt && succeeds('apt-get update -qq && apt-get install -y -qq chromium')) return;
  succeeds('npx playwright install --no-shell chromium');
}

/**
 * The path of a Chrome or Chromium to drive, installing one if there is none.
 * @returns {string}
 */
export function findChrome() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
    return chosen;
  }
  if (!candidates().some(existsSync)) install();
  const found = candidates().find(existsSync);
  if (found) return found;
  throw new Error(
    'No Chrome or Chromium was found, and none could be installed. Install one (on Debian: ' +
      '"sudo apt-get install chromium"), or set CHROME_PATH to its program file, then try again.',
  );
}
