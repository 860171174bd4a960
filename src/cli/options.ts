import { parseArgs } from 'node:util';
import { Misuse } from './misuse.ts';

const OPTIONS = {
  standard: { type: 'string' },
  skill: { type: 'string', multiple: true },
  count: { type: 'string' },
  seed: { type: 'string' },
  level: { type: 'string' },
  language: { type: 'string' },
  json: { type: 'boolean' },
  port: { type: 'string' },
  data: { type: 'string' },
  lan: { type: 'boolean' },
  cert: { type: 'string' },
  key: { type: 'string' },
  'open-registration': { type: 'boolean' },
  'allow-host': { type: 'string', multiple: true },
  proxy: { type: 'string', multiple: true },
  replace: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export type Option = keyof typeof OPTIONS;
/** Each option that was given, with its values. */
export type Given = Map<Option, string[]>;

export function readArguments(args: string[]): { given: Given; positionals: string[] } {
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

export const valueOf = (given: Given, name: Option): string | undefined => given.get(name)?.[0];

export function refuseStray(command: string, [stray]: string[]): void {
  if (stray !== undefined) throw new Misuse(`"${command}" takes only options, and "${stray}" is not one.`);
}

/** The one argument of a command that takes exactly one. `ask` is the complaint if it is missing. */
export function onlyArgument([first, ...others]: string[], ask: string): string {
  if (!first) throw new Misuse(ask);
  if (others.length > 0) throw new Misuse('Give only one name. If it has spaces, put it in quotes.');
  return first;
}
