import { checkFile, plainReport } from '../check.ts';
import { Misuse } from '../misuse.ts';
import type { Given } from '../options.ts';

export async function run(given: Given, [file, ...others]: string[]): Promise<void> {
  if (!file) throw new Misuse('Say which file to check, like "fortune-hunter check my-level.txt".');
  if (others.length > 0)
    throw new Misuse('Check one file at a time. If its name has spaces, put it in quotes.');

  const checked = await checkFile(file);
  console.log(given.has('json') ? JSON.stringify(checked.report, null, 2) : plainReport(file, checked));
  if (!checked.usable) process.exitCode = 1;
}
