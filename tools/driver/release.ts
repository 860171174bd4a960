import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from '@playwright/test';
import { APP_DIR } from './server.ts';

const renamed = (file: string): string => file.replace(/\.\w+$/, '-next$&');

/**
 * Makes a later release from the built app, without a second build. Every script and pack has a new name, as
 * if all had changed. `editLevel` may rewrite the text of each level file.
 */
export function makeNextRelease(folder: string, editLevel = (text: string): string => text): string {
  cpSync(APP_DIR, folder, { recursive: true });
  const hashed = ['assets', 'packs']
    .flatMap((part) => readdirSync(join(folder, part)).map((name) => join(folder, part, name)))
    .filter((file) => /\.js(on)?$/.test(file));
  const rewrite = (file: string, edit: (text: string) => string): void =>
    writeFileSync(file, edit(readFileSync(file, 'utf8')));
  const withNewNames = (text: string): string =>
    hashed.reduce((sofar, file) => sofar.replaceAll(basename(file), basename(renamed(file))), text);

  for (const file of hashed) {
    if (file.endsWith('.js')) rewrite(file, withNewNames);
    if (/^quest-\w+\.json$/.test(basename(file))) {
      rewrite(file, (text) => {
        const pack = JSON.parse(text);
        return JSON.stringify({ ...pack, levelFiles: pack.levelFiles.map(editLevel) });
      });
    }
    renameSync(file, renamed(file));
  }
  rewrite(join(folder, 'index.html'), withNewNames);
  rewrite(join(folder, 'service-worker.js'), (text) => withNewNames(text).replace(/"revision":"/g, '$&next'));
  return folder;
}

/** Which of the two releases a page is running. */
export async function releaseOf(page: Page): Promise<'first' | 'next'> {
  const script = await page.locator('script[src]').first().getAttribute('src');
  return script?.endsWith('-next.js') ? 'next' : 'first';
}
