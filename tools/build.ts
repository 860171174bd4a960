import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import appConfig, { BROWSERS } from '../vite.config.ts';
import { buildCommand } from './command.ts';
import { bundled } from './credits/bundled.ts';
import { creditsFor } from './credits/credits.ts';
import { buildOneFile } from './one-file/page.ts';

const CREDITS = 'CREDITS.md';

// The settings are passed in, not found by Vite, so that their plugins note packages in this process's list.
const buildApp = (): Promise<unknown> => build({ ...appConfig(), configFile: false, logLevel: 'warn' });

await buildApp();
await buildCommand();

const credits = creditsFor(bundled);
if (credits !== readFileSync(CREDITS, 'utf8')) {
  writeFileSync(CREDITS, credits);
  console.warn(`The bundled packages have changed, so ${CREDITS} has too. Commit it.`);
  // The game shows that file.
  await buildApp();
}
writeFileSync('dist/credits.txt', credits);

mkdirSync('release', { recursive: true });
writeFileSync('release/fortune-hunter.html', await buildOneFile('dist', BROWSERS));
