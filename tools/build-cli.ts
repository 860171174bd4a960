import { chmod } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const COMMAND = 'fortune-hunter.js';

const root = fileURLToPath(new URL('..', import.meta.url));
// Tests name a folder of their own, so that they never race a real build.
const outDir = resolve(process.argv[2] ?? join(root, 'build'));

await build({
  configFile: false,
  root,
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir,
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: COMMAND, postBanner: '#!/usr/bin/env node' } },
  },
});
await chmod(join(outDir, COMMAND), 0o755);
