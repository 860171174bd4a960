import { version } from '../../package.json';
import { Failure } from './failure.ts';
import { Misuse } from './misuse.ts';
import { type Given, type Option, readArguments } from './options.ts';
import { listed } from './words.ts';

interface Command {
  options: Option[];
  /** Each is loaded only when it is run, so that checking a file needs none of the server's packages. */
  load(): Promise<{ run(given: Given, positionals: string[]): void | Promise<void> }>;
}

const COMMANDS: Record<string, Command> = {
  serve: {
    options: ['port', 'data', 'lan', 'cert', 'key', 'allow-host', 'proxy', 'open-registration'],
    load: () => import('./commands/serve.ts'),
  },
  backup: { options: ['data'], load: () => import('./commands/backup.ts') },
  restore: { options: ['data', 'replace'], load: () => import('./commands/restore.ts') },
  'reset-password': { options: ['data'], load: () => import('./commands/reset-password.ts') },
  invite: { options: ['data'], load: () => import('./commands/invite.ts') },
  check: { options: ['json'], load: () => import('./commands/check.ts') },
  worksheet: {
    options: ['standard', 'skill', 'count', 'seed', 'level', 'language', 'json'],
    load: () => import('./commands/worksheet.ts'),
  },
};

const quoted = (names: string[]): string => listed(names.map((name) => `"${name}"`));

async function run(args: string[]): Promise<void> {
  const { given, positionals } = readArguments(args);
  if (given.has('help')) return console.log((await import('./help.ts')).HELP);
  if (given.has('version')) return console.log(version);

  const [name, ...rest] = positionals;
  if (name === undefined) throw new Misuse('Say what to do, like "fortune-hunter serve".');
  const names = Object.keys(COMMANDS);
  const command = names.includes(name) && COMMANDS[name];
  if (!command) throw new Misuse(`There is no command "${name}". The commands are ${quoted(names)}.`);
  const foreign = [...given.keys()].find((option) => !command.options.includes(option));
  if (foreign) {
    const owners = names.filter((other) => COMMANDS[other]?.options.includes(foreign));
    throw new Misuse(`The option --${foreign} is for ${quoted(owners)}, not "${name}".`);
  }
  return (await command.load()).run(given, rest);
}

// The exit code is set and the process left to end by itself, since exiting would cut off piped output.
run(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof Misuse || error instanceof Failure)) throw error;
  console.error(`fortune-hunter: ${error.message}`);
  if (error instanceof Misuse) console.error('Run "fortune-hunter --help" to see how to use it.');
  process.exitCode = error instanceof Misuse ? 2 : 1;
});
