import { chmod, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { dependencies } from '../package.json';

const COMMAND = 'fortune-hunter.js';
const PARTS = 'parts';

const root = fileURLToPath(new URL('..', import.meta.url));
// Tests name a folder of their own, so that they never race a real build.
const outDir = resolve(process.argv[2] ?? join(root, 'build'));

await rm(join(outDir, PARTS), { recursive: true, force: true });
await build({
  configFile: false,
  root,
  publicDir: false,
  logLevel: 'warn',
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
