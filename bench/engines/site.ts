import { spawnSync } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import type { Pictures } from './atlas.ts';

const HERE = fileURLToPath(new URL('.', import.meta.url));

/** The source of each page, by the folder that it is built into. */
const SOURCES = {
  ours: 'ours.tsx',
  bare: 'bare.ts',
  phaser: 'peers/phaser.ts',
  pixi: 'peers/pixi.ts',
  littlejs: 'peers/littlejs.ts',
};
export type PageName = keyof typeof SOURCES;

const PAGE = `<!doctype html>
<link rel="icon" href="data:," />
<style>
  body { margin: 0; overflow: hidden; }
  canvas { display: block; }
  p { position: fixed; top: 2px; left: 4px; margin: 0; color: #fff; font: 12px sans-serif; }
</style>
<script type="module" src="main.js"></script>`;

function installPeers(): void {
  const script = join(HERE, '../../tools/ensure-installed.js');
  const { status } = spawnSync(process.execPath, [script], { cwd: join(HERE, '..'), stdio: 'inherit' });
  if (status !== 0) throw new Error('The peers could not be installed. Try "npm ci" in bench/.');
}

/** Builds each engine's page as its makers would ship it: for production, tree-shaken and minified. */
export async function buildSite(folder: string, pictures: Pictures): Promise<void> {
  installPeers();
  for (const [name, source] of Object.entries(SOURCES)) {
    const dir = join(folder, name);
    await mkdir(dir);
    await build({
      input: { main: join(HERE, source) },
      resolve: { conditionNames: ['production', 'browser', 'import', 'default'] },
      output: { dir, minify: true },
      logLevel: 'silent',
    });
    for (const [file, body] of Object.entries({ ...pictures.files(), 'index.html': PAGE }))
      await writeFile(join(dir, file), body);
  }
}
