import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { threadId } from 'node:worker_threads';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export const CACHE_FOLDER = pathOf('../../node_modules/.cache/art/');

export function hashFiles(files: string[], salt = ''): string {
  const hash = createHash('sha256').update(salt);
  for (const file of files) hash.update('\0').update(readFileSync(file));
  return hash.digest('hex');
}

/** Everything besides the art that decides a pixel. The lock file stands for the rasteriser's version. */
export function pipelineFiles(): string[] {
  const own = readdirSync(pathOf('./')).map((file) => `./${file}`);
  const borrowed = [
    '../../src/formats/frame.ts',
    '../../src/engine/core/random.ts',
    '../../package-lock.json',
  ];
  return [...own.sort(), ...borrowed].map(pathOf);
}

export function cached<T>(folder: string, key: string, make: () => T): T {
  const file = join(folder, `${key}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')) as T;
  const value = make();
  // Builds and tests run side by side, so an entry must appear whole or not at all.
  const draft = `${file}.${process.pid}.${threadId}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(draft, JSON.stringify(value));
  renameSync(draft, file);
  return value;
}
