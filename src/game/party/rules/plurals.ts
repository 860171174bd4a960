import type { Language } from '../../../text/languages.ts';

function spanishPlural(word: string): string {
  if (/[sx]$/i.test(word) && !/[áéíóú]s$/i.test(word)) return word;
  if (/z$/i.test(word)) return `${word.slice(0, -1)}ces`;
  return /[lnrdjys]$/i.test(word) ? `${word}es` : `${word}s`;
}

/** "Osos polares" and "cepillos de dientes": what follows a preposition stays as it is. */
function spanish(name: string): string[] {
  const words = name.split(' ');
  const preposition = words.findIndex((word) => ['de', 'del', 'para', 'con', 'en', 'a'].includes(word));
  const agreeing = preposition < 0 ? words.length : preposition;
  // A noun that describes another may stay singular too, as in "peces espada".
  const plurals = [agreeing, 1].map((count) =>
    words.map((word, i) => (i < count ? spanishPlural(word) : word)).join(' '),
  );
  return [...new Set(plurals)].filter((plural) => plural !== name && plural !== `${name}s`);
}

const PLURALS: Partial<Record<Language, (name: string) => string[]>> = { es: spanish };

/** A name's plurals in its language, beyond those that every guess is allowed, such as a final s. */
export function pluralsOf(name: string, language: Language): string[] {
  return PLURALS[language]?.(name) ?? [];
}
