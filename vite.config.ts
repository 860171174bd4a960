import { readFileSync } from 'node:fs';
import type { UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { contentPlugin } from './tools/content-plugin.ts';
import { noteBundled } from './tools/credits/bundled.ts';
import { compileEagerly } from './tools/eager-plugin.ts';

export const BROWSERS = ['chrome90', 'edge90', 'firefox88', 'safari14'];

export default (): UserConfig => ({
  // Every address is relative, so the app works under any path.
  base: './',
  appType: 'mpa',
  build: { target: BROWSERS, rolldownOptions: { checks: { bundlerTimings: false } } },
  worker: { format: 'iife', plugins: () => [noteBundled('game')] },
  plugins: [
    contentPlugin(),
    compileEagerly(),
    noteBundled('game'),
    VitePWA({
      manifest: JSON.parse(readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8')),
      includeManifestIcons: false,
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src/workers',
      filename: 'service-worker.ts',
      injectManifest: {
        rollupFormat: 'iife',
        target: BROWSERS,
        buildPlugins: { vite: [noteBundled('game')] },
        // The quest's art is past the default limit, though it travels far smaller.
        maximumFileSizeToCacheInBytes: 8_000_000,
        globPatterns: ['**/*.{html,js,css,json,png,woff2}'],
      },
    }),
  ],
});
