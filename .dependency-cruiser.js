import { existsSync, readdirSync } from 'node:fs';
import { PURE_FOLDERS } from './tools/pure-folders.js';

const PURE = PURE_FOLDERS.map((folder) => `^${folder.replace('*', '[^/]+')}/`);
const FILE_READERS = '^src/formats/(question-file/|roster-file/|sheet/|decode\\.ts)';
const PARSERS = 'chardet|iconv-lite|papaparse|read-excel-file|fflate|@rgrove/parse-xml|entities';
const GAME_FOLDER = new URL('./src/game/', import.meta.url);
/** A game is a folder that has rules. */
const GAMES = readdirSync(GAME_FOLDER)
  .filter((name) => existsSync(new URL(`${name}/rules`, GAME_FOLDER)))
  .join('|');

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-missing-imports', {}, { couldNotResolve: true, pathNot: '^virtual:' }),
    forbid(
      'pure-imports-only-pure',
      { path: PURE, pathNot: FILE_READERS },
      { pathNot: [...PURE, '^content/.+\\.json$', 'node_modules/(zod|fraction\\.js|obscenity)/'] },
    ),
    forbid(
      'file-readers-import-only-parsers',
      { path: FILE_READERS },
      { pathNot: [...PURE, `node_modules/(zod|${PARSERS})/`] },
    ),
    forbid('core-stands-alone', { path: '^src/engine/core/' }, { pathNot: '^src/engine/core/' }),
    forbid('engine-and-input-know-no-game', { path: '^src/(engine|input)/' }, { path: '^src/game/' }),
    forbid(
      'no-game-imports-another',
      { path: `^src/game/(${GAMES})/` },
      { path: `^src/game/(${GAMES})/`, pathNot: '^src/game/$1/' },
    ),
    forbid(
      'shared-code-knows-no-game',
      { path: ['^src/game/(maths|learning|ui)/', '^src/(formats|text|storage)/'] },
      { path: `^src/game/(${GAMES}|shell)/` },
    ),
    forbid(
      'classroom-shows-no-game',
      { path: '^src/game/classroom/' },
      { path: `^src/game/(${GAMES})/view/` },
    ),
    forbid(
      'app-imports-no-program',
      { path: '^src/', pathNot: '^src/(cli|server)/' },
      { path: '^src/(cli|server)/' },
    ),
    forbid('server-knows-no-command', { path: '^src/server/' }, { path: '^src/cli/' }),
    forbid(
      'programs-import-only-pure',
      { path: '^src/(cli|server)/' },
      { path: '^src/', pathNot: [...PURE, '^src/(cli|server)/'] },
    ),
    forbid('app-imports-no-tools', { path: '^src/' }, { path: '^(tools|tests|bench)/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
