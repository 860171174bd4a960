import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { checkFile, plainReport } from './check.ts';

const HELP = `Usage: fortune-hunter check FILE [--json]

Reads a level file, lists its problems by line, and proves that it can be finished.

Options:
  --json         Print the result as JSON
  -h, --help     Show this help
  -v, --version  Show the version

The exit code is 0 if the level is usable, 1 if it is not, and 2 for a mistake in the command.`;

const OPTIONS = {
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function say(text: string, exitCode = 0): number {
  console.log(text);
  return exitCode;
}

function misuse(reason: string): number {
  console.error(`fortune-hunter: ${reason}\nRun "fortune-hunter --help" to see how to use it.`);
  return 2;
}

function run(args: string[]): number {
  // Strict parsing would refuse the same options, but in words meant for programmers.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(OPTIONS, token.name)) return misuse(`There is no option ${token.rawName}.`);
    if (token.value !== undefined) return misuse(`The option ${token.rawName} takes no value.`);
  }
  if (values.help) return say(HELP);
  if (values.version) return say(version);

  const [command, file, ...others] = positionals;
  if (command === undefined) return misuse('Say what to do, like "fortune-hunter check my-level.txt".');
  if (command !== 'check') return misuse(`There is no command "${command}". The only command is "check".`);
  if (!file) return misuse('Say which file to check, like "fortune-hunter check my-level.txt".');
  if (others.length > 0) return misuse('Check one file at a time. If its name has spaces, put it in quotes.');

  const { report, level } = checkFile(file);
  return say(values.json ? JSON.stringify(report, null, 2) : plainReport(file, report, level), level ? 0 : 1);
}

process.exitCode = run(process.argv.slice(2));
