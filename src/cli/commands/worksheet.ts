import { Misuse } from '../misuse.ts';
import { valueOf, type Given } from '../options.ts';
import { worksheet } from '../worksheet.ts';

export function run(given: Given, [stray]: string[]): void {
  if (stray !== undefined)
    throw new Misuse(`"${stray}" needs an option before it, such as --standard or --skill.`);
  const { output, notes } = worksheet({
    standard: valueOf(given, 'standard'),
    skills: given.get('skill') ?? [],
    count: valueOf(given, 'count'),
    seed: valueOf(given, 'seed'),
    level: valueOf(given, 'level'),
    language: valueOf(given, 'language'),
    json: given.has('json'),
  });
  for (const note of notes) console.error(`fortune-hunter: ${note}`);
  console.log(output);
}
