import vocabulary from '../../../../content/models/vocabulary.json' with { type: 'json' };
import type { Tongue } from '../../ui/phrasebook.ts';
import type { Say } from '../../ui/services.ts';
import { pluralsOf } from '../rules/plurals.ts';
import type { Term } from '../rules/types.ts';

/** Words with two meanings, of which the guesser knows one. */
const AMBIGUOUS = [
  'baseball',
  'basketball',
  'bat',
  'compass',
  'dresser',
  'drill',
  'eyeglasses',
  'fan',
  'golf-club',
  'keyboard',
  'marker',
  'mouse',
  'nail',
  'saw',
  'sink',
  'telephone',
  'wristwatch',
] as const;

const listOf = (text: string): string[] => text.split(/\s*,\s*/).filter((item) => item !== '');

type Words = Pick<Tongue, 'language' | 'text'>;

function namesOf(id: string, { language, text }: Words): string[] {
  const names = [text.text({ key: `party.word.${id}` }), ...listOf(text.text({ key: `party.also.${id}` }))];
  return [...names, ...names.flatMap((name) => pluralsOf(name, language))];
}

/**
 * Every word that suits children, with the name that is shown and the others that count as right. The first
 * language is the room's. The others' names count too, so that each guest may guess in her own.
 */
export function termsOf(...tongues: Words[]): Term[] {
  return vocabulary
    .filter(({ fit }) => fit)
    .map(({ id, group, asked, drawn }) => {
      const names = [...new Set(tongues.flatMap((tongue) => namesOf(id, tongue)))];
      return { id, group, asked, drawn, names };
    });
}

export function spareNamesOf(say: Say): string[] {
  return listOf(say('party.spare-names'));
}

/** The word as something to draw, with its meaning where it has two. */
export function promptOf(say: Say, id: string): string {
  const ambiguous = AMBIGUOUS.find((other) => other === id);
  return say(ambiguous ? `party.prompt.${ambiguous}` : `party.word.${id}`);
}
