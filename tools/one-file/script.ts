import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';

const STAND_INS = fileURLToPath(new URL('../../src/one-file.ts', import.meta.url));
/** How Vite lists the files that a lazy part needs first. */
const PRELOADS = /__vite__mapDeps\(\[[\d,]*\]\)/g;

export interface Script {
  code: string;
  /** The names of the built files that went into it. */
  joined: string[];
}

/**
 * Joins the built app's modules into one classic script, since browsers load no module from a `file:` address.
 * A lazy part is still run only when it is first imported.
 */
export async function joinScripts(entry: string, browsers: string[]): Promise<Script> {
  const joined: string[] = [];
  const bundle = await rolldown({
    input: resolve(entry),
    checks: { bundlerTimings: false },
    transform: {
      target: browsers,
      define: { 'import.meta.url': 'document.baseURI', 'import.meta.resolve': 'undefined' },
      inject: { Worker: [STAND_INS, 'EmbeddedWorker'], __addSheets: [STAND_INS, 'addSheets'] },
    },
    plugins: [
      {
        name: 'embedded-sheets',
        transform(code, id) {
          joined.push(basename(id));
          return code.replace(PRELOADS, '__addSheets($&)');
        },
      },
    ],
  });
  const { output } = await bundle.generate({
    format: 'iife',
    name: 'fortuneHunter',
    strict: true,
    codeSplitting: false,
    minify: true,
  });
  await bundle.close();
  return { code: output[0].code, joined };
}
