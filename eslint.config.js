import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import esX from 'eslint-plugin-es-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { PURE_FOLDERS } from './tools/pure-folders.js';

/** These differ in their last digit between JavaScript engines, which would break replays. */
const INEXACT_MATH = [
  ...['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'sinh', 'cosh', 'tanh'],
  ...['exp', 'expm1', 'log', 'log2', 'log10', 'log1p', 'pow', 'hypot', 'cbrt'],
];

/** The build lowers newer syntax but adds no library, so built-ins that Safari 14 lacks are refused. */
const NEWER_BUILT_INS = [
  ...['no-array-prototype-at', 'no-string-prototype-at', 'no-object-hasown', 'no-object-groupby'],
  ...['no-array-prototype-findlast-findlastindex', 'no-array-prototype-toreversed', 'no-map-groupby'],
  ...['no-array-prototype-tosorted', 'no-array-prototype-tospliced', 'no-array-prototype-with'],
  ...['no-array-fromasync', 'no-promise-withresolvers', 'no-weakrefs', 'no-regexp-lookbehind-assertions'],
  ...['no-regexp-d-flag', 'no-regexp-v-flag', 'no-top-level-await', 'no-intl-segmenter'],
];
const NEWER_GLOBALS = ['structuredClone', 'BroadcastChannel', 'OffscreenCanvas', 'requestIdleCallback'];
const NEWER_MEMBERS = ['randomUUID', 'showModal', 'inert', 'locks', 'roundRect', 'checkVisibility'].map(
  (property) => ({ property, message: 'Missing in Safari 14 or over plain http.' }),
);

const PLATFORM_GLOBALS = [
  ...['window', 'document', 'navigator', 'self', 'globalThis', 'process', 'fetch', 'crypto'],
  ...['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame'],
  ...['localStorage', 'sessionStorage', 'indexedDB'],
];

export default defineConfig(
  { ignores: ['dist', 'build', 'release', 'screenshots', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['{src,tools,bench}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**'],
    ignores: ['src/cli/**', 'src/server/**'],
    plugins: { compat, 'es-x': esX },
    settings: { 'es-x': { aggressive: true } },
    rules: {
      'compat/compat': 'error',
      ...Object.fromEntries(NEWER_BUILT_INS.map((rule) => [`es-x/${rule}`, 'error'])),
      'no-restricted-globals': ['error', ...NEWER_GLOBALS],
      'no-restricted-properties': ['error', ...NEWER_MEMBERS],
    },
  },
  {
    files: PURE_FOLDERS.map((folder) => `${folder}/**`),
    rules: {
      'no-restricted-globals': ['error', ...NEWER_GLOBALS, ...PLATFORM_GLOBALS],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use the seeded generator in engine/core.' },
        ...INEXACT_MATH.map((property) => ({
          object: 'Math',
          property,
          message: 'Differs between engines.',
        })),
      ],
      'es-x/no-exponential-operators': 'error',
    },
  },
  {
    files: ['tests/**'],
    languageOptions: { globals: globals.mocha },
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
