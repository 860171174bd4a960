import { between, pick, type Random, shuffled } from '../../../engine/core/random.ts';
import { CHOICES, type Mode } from '../../../formats/party/messages.ts';
import { blanksOf } from './guessing.ts';
import type { Term } from './types.ts';

/** `used` holds ids, the latest last. A group comes again only when all have been had, the stalest first. */
export function dealWord(random: Random, terms: readonly Term[], mode: Mode, used: readonly string[]): Term {
  const deck = terms.filter((term) => (mode === 'guess' ? term.drawn : term.asked));
  const groups = new Map(terms.map(({ id, group }) => [id, group]));
  const lastUses = new Map(used.map((id, turn) => [groups.get(id), turn]));
  const lastUse = ({ group }: Term): number => lastUses.get(group) ?? -1;
  const uses = deck.map(lastUse).sort((a, b) => a - b);
  // Taking any of the older half keeps a second pass from following the order of the first.
  const limit = uses[0] === -1 ? -1 : (uses[Math.floor((uses.length - 1) / 2)] ?? -1);
  return pick(
    random,
    deck.filter((term) => lastUse(term) <= limit),
  );
}

/** For the artist. */
export function dealSeed(random: Random): number {
  return between(random, 0, 0x7fffffff);
}

/** The ids of the word and three others, shuffled. The others fit its blanks where they can, so counting letters is no help. */
export function dealChoices(random: Random, terms: readonly Term[], term: Term): string[] {
  const shapeOf = ({ names: [name = ''] }: Term): string => blanksOf(name).join();
  const shape = shapeOf(term);
  const others = shuffled(random, terms);
  const chosen = [term];
  for (const other of [...others.filter((one) => shapeOf(one) === shape), ...others]) {
    if (chosen.length < CHOICES && !chosen.some((one) => areAlike(one, other))) chosen.push(other);
  }
  return shuffled(random, chosen).map(({ id }) => id);
}

function areAlike(a: Term, b: Term): boolean {
  return a.group === b.group || a.names.some((name) => b.names.includes(name));
}
