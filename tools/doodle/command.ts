import { resolve } from 'node:path';

/** Runs a tool that takes one folder of drawings, and ends a failure in one line. */
export function runOnFolder(script: string, work: (folder: string) => void): void {
  const [folder, ...extra] = process.argv.slice(2);
  try {
    if (folder === undefined || extra.length > 0) throw new Error(`Usage: npm run -s ${script} -- FOLDER`);
    // npm runs a script in the project's root, wherever it was typed.
    work(resolve(process.env['INIT_CWD'] ?? '.', folder));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
