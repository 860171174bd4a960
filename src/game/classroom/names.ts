import { fullNameSchema, MAX_FULL_NAME_LENGTH } from '../../formats/class/class.ts';
import { refusal, type Outcome } from './source.ts';

/** Does something with a typed name of a class or a pupil, or says what is wrong with it. */
export async function withName<Value>(typed: string, use: (name: string) => Outcome<Value>): Outcome<Value> {
  const name = fullNameSchema.safeParse(typed);
  return name.success ? use(name.data) : refusal('class.bad-name', { most: MAX_FULL_NAME_LENGTH });
}

export function byName<Named extends { name: string }>(people: readonly Named[], locale: string): Named[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return [...people].sort((one, other) => compare(one.name, other.name));
}

/** Two lists of one class may differ in case, accents, spacing and which name comes first. */
function likeness(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’.]/g, '')
    .toLowerCase();
  return plain
    .split(/[\s,-]+/)
    .filter(Boolean)
    .sort()
    .join(' ');
}

/** For each listed name, whether the class has that pupil. One Sam in the class accounts for one Sam in the list. */
export function alreadyIn(present: readonly string[], listed: readonly string[]): boolean[] {
  const unmatched = new Map<string, number>();
  for (const name of present.map(likeness)) unmatched.set(name, (unmatched.get(name) ?? 0) + 1);
  return listed.map(likeness).map((name) => {
    const left = unmatched.get(name) ?? 0;
    unmatched.set(name, left - 1);
    return left > 0;
  });
}
