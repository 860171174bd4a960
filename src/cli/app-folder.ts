import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from './failure.ts';

/** The built app. This code is two folders down in the package, both here and once built into build/parts/. */
export function appFolder(): string {
  const folder = join(fileURLToPath(import.meta.url), '../../../dist');
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new Failure(`The game has not been built: ${folder} has no index.html. Run "npm run build" first.`);
}
