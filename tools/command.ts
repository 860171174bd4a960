import { chmod, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { dependencies } from '../package.json';
import { noteBundled } from './credits/bundled.ts';

const COMMAND = 'fortune-hunter.js';
const PARTS = 'parts';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Bundles the `fortune-hunter` command. */
export async function buildCommand(folder = join(root, 'build')): Promise<void> {
  const outDir = resolve(folder);
  await rm(join(outDir, PARTS), { recursive: true, force: true });
  await build({
    configFile: false,
    root,
    publicDir: false,
    logLevel: 'warn',
    plugins: [noteBundled('command')],
    // The server's packages are installed with the command. All others are bundled.
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: {
      ssr: 'src/cli/main.ts',
      target: 'node20',
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        output: {
          entryFileNames: COMMAND,
          chunkFileNames: `${PARTS}/[name].js`,
          postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  });
  await chmod(join(outDir, COMMAND), 0o755);
}
