import vocabulary from '../../../../content/models/vocabulary.json' with { type: 'json' };
import type { Say } from '../../ui/services.ts';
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

/** Every word that suits children, with the name that is shown and the others that count as right. */
export function termsOf(say: Say): Term[] {
  return vocabulary
    .filter(({ fit }) => fit)
    .map(({ id, group, asked, drawn }) => {
      const names = [say(`party.word.${id}`), ...listOf(say(`party.also.${id}`))];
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
