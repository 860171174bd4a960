/** Folders whose code runs the same in a page, a worker and Node. The linter and the import rules both read this. */
export const PURE_FOLDERS = [
  'src/engine/core',
  'src/game/*/rules',
  'src/game/*/bots',
  'src/game/party/ai',
  'src/game/maths',
  'src/game/learning',
  'src/formats',
  'src/text',
];
