import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { MOST_PROBLEMS } from '../game/maths/worksheet/worksheet.ts';
import { checkFile, plainReport } from './check.ts';
import { Misuse } from './misuse.ts';
import { USUAL_COUNT, worksheet } from './worksheet.ts';

const HELP = `Usage: fortune-hunter check FILE [--json]
       fortune-hunter worksheet --standard ID [--count N] [--seed N] [--json]

check reads a level or a quiz and lists its problems by line. It proves that a level can be
finished, and says which questions of a quiz can be played.
worksheet writes a printable page of problems and their answer key. Save it with "> sheet.html".

Options of worksheet:
  --standard ID  A Massachusetts or Common Core standard, like 4.N.12 or 4.NBT.B.5
  --skill ID     A skill in place of a standard, like long-division. Repeat it to mix skills
  --count N      How many problems, from 1 to ${MOST_PROBLEMS} (default ${USUAL_COUNT})
  --seed N       The same seed gives the same sheet (default: a new one, printed on the sheet)
  --level NAME   easier, grade or hardest (default grade)

Other options:
  --json         Print the result as JSON
  -h, --help     Show this help
  -v, --version  Show the version

The exit code is 0 for success, 1 if a checked file is not usable, and 2 for a mistake in the command.`;

const OPTIONS = {
  standard: { type: 'string' },
  skill: { type: 'string', multiple: true },
  count: { type: 'string' },
  seed: { type: 'string' },
  level: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Option = keyof typeof OPTIONS;
/** Each option that was given, with its values. */
type Given = Map<Option, string[]>;

function say(text: string, exitCode = 0): number {
  console.log(text);
  return exitCode;
}

function read(args: string[]): { given: Given; positionals: string[] } {
  // Strict parsing would refuse the same options, but in words meant for programmers.
  const { positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const given: Given = new Map();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName, value } = token;
    if (!Object.hasOwn(OPTIONS, token.name)) throw new Misuse(`There is no option ${rawName}.`);
    const name = token.name as Option;
    const earlier = given.get(name) ?? [];
    if (OPTIONS[name].type === 'boolean') {
      if (value !== undefined) throw new Misuse(`The option ${rawName} takes no value.`);
    } else if (!value || value.startsWith('--')) throw new Misuse(`The option ${rawName} needs a value.`);
    if (earlier.length > 0 && !('multiple' in OPTIONS[name])) throw new Misuse(`Give ${rawName} only once.`);
    given.set(name, value === undefined ? [] : [...earlier, value]);
  }
  return { given, positionals };
}

async function runCheck(given: Given, [file, ...others]: string[]): Promise<number> {
  const foreign = [...given.keys()].find((name) => name !== 'json');
  if (foreign) throw new Misuse(`The option --${foreign} is for "worksheet", not "check".`);
  if (!file) throw new Misuse('Say which file to check, like "fortune-hunter check my-level.txt".');
  if (others.length > 0)
    throw new Misuse('Check one file at a time. If its name has spaces, put it in quotes.');

  const checked = await checkFile(file);
  return say(
    given.has('json') ? JSON.stringify(checked.report, null, 2) : plainReport(file, checked),
    checked.usable ? 0 : 1,
  );
}

function runWorksheet(given: Given, [stray]: string[]): number {
  if (stray !== undefined)
    throw new Misuse(`"${stray}" needs an option before it, such as --standard or --skill.`);
  const one = (name: Option): string | undefined => given.get(name)?.[0];
  const { output, notes } = worksheet({
    standard: one('standard'),
    skills: given.get('skill') ?? [],
    count: one('count'),
    seed: one('seed'),
    level: one('level'),
    json: given.has('json'),
  });
  for (const note of notes) console.error(`fortune-hunter: ${note}`);
  return say(output);
}

async function run(args: string[]): Promise<number> {
  const { given, positionals } = read(args);
  if (given.has('help')) return say(HELP);
  if (given.has('version')) return say(version);

  const [command, ...rest] = positionals;
  if (command === 'check') return runCheck(given, rest);
  if (command === 'worksheet') return runWorksheet(given, rest);
  if (command === undefined) throw new Misuse('Say what to do, like "fortune-hunter check my-level.txt".');
  throw new Misuse(`There is no command "${command}". The commands are "check" and "worksheet".`);
}

// The exit code is set and the process left to end by itself, since exiting would cut off piped output.
try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Misuse)) throw error;
  console.error(`fortune-hunter: ${error.message}\nRun "fortune-hunter --help" to see how to use it.`);
  process.exitCode = 2;
}
