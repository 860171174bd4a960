import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { tsImport } from 'tsx/esm/api';
import { CHROME_FLAGS, findChrome, IS_ROOT } from './tools/chrome.js';

/** howler ships as a script that fills `exports`; this gives it the named exports that the app imports. */
const howlerAsModule = {
  name: 'howler-as-module',
  transform({ path, body }) {
    if (!path.endsWith('/howler.js')) return undefined;
    return `const exports = {};\n${body}\nconst { Howl: A, Howler: B } = exports;\nexport { A as Howl, B as Howler };`;
  },
};

/** Components import their style sheets, as the bundler allows. */
const cssAsModule = {
  name: 'css-as-module',
  transformImport: ({ source }) => (source.endsWith('.css') ? `${source}?module` : undefined),
  transform({ path, query, body }) {
    if (!path.endsWith('.css') || !('module' in query)) return undefined;
    const script = `document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(body)};`;
    return { headers: { 'content-type': 'text/javascript' }, body: script };
  },
};

/** Lets `sample` work in the browser. */
const define = { 'process.env.LONG_TESTS': JSON.stringify(process.env.LONG_TESTS ?? '') };

let nodeSide;

/** Lets a test in the browser have the same rules played in Node, to compare the two. */
const rulesInNode = {
  name: 'rules-in-node',
  async executeCommand({ command, payload }) {
    if (command !== 'in-node') return undefined;
    nodeSide ??= await tsImport('./tests/browser/engine/node-side.ts', import.meta.url);
    return nodeSide[payload.name](...payload.args);
  },
};

export default {
  files: 'tests/browser/**/*.test.{ts,tsx}',
  hostname: '127.0.0.1',
  nodeResolve: { browser: true },
  // One page at a time: a page in the background gets no focus and no animation frames.
  concurrency: 1,
  testFramework: { config: { timeout: 30_000 } },
  plugins: [
    esbuildPlugin({ ts: true, tsx: true, tsconfig: 'tsconfig.json', define }),
    howlerAsModule,
    cssAsModule,
    rulesInNode,
  ],
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: findChrome(),
        args: [...CHROME_FLAGS, ...(IS_ROOT ? ['--no-sandbox'] : [])],
      },
    }),
  ],
};
