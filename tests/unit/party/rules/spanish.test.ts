import { describe, expect, it } from 'vitest';
import { isKind } from '../../../../src/game/party/rules/filter.ts';
import { blanksOf, holdsWord, judge } from '../../../../src/game/party/rules/guessing.ts';
import { pluralsOf } from '../../../../src/game/party/rules/plurals.ts';
import { termsOf } from '../../../../src/game/party/view/terms.ts';
import { createFormatter } from '../../../../src/text/format.ts';
import { readMessages } from '../../../../tools/messages.ts';

const [spanish, english] = ['es', 'en'].map((language) => ({
  language,
  text: createFormatter(readMessages(language, 'party/'), language),
}));
const ROOMS = { Spanish: termsOf(spanish, english), English: termsOf(english, spanish) };
const find = (terms, id) => terms.find((term) => term.id === id);

describe.each(Object.entries(ROOMS))('a room in %s', (_, terms) => {
  it.each([
    ['airplane', 'avión'],
    ['airplane', 'AVION'],
    ['airplane', '¿Es un avión?'],
    ['airplane', 'los aviones'],
    ['airplane', 'an airplane'],
    ['fish', 'unos peces'],
    ['spider', 'creo que es una arana'],
    ['toothbrush', 'cepillos de dientes'],
  ])('takes the %s for "%s"', (id, guess) => {
    expect(judge(guess, find(terms, id), terms)).toBe('right');
  });

  it('tells a slip from another thing, and keeps either name out of the chat', () => {
    const cat = find(terms, 'cat');
    expect(['gatto', 'perro', 'pato'].map((guess) => judge(guess, cat, terms))).toEqual([
      'close',
      'wrong',
      'wrong',
    ]);
    expect(['gatopardo', 'cattle', 'perro'].map((line) => holdsWord(line, cat, terms))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

it('counts the blanks in the room’s language', () => {
  const blanks = Object.values(ROOMS).map((terms) => blanksOf(find(terms, 'airplane').names[0]));
  expect(blanks).toEqual([[5], [8]]);
});

it.each([
  ['oso polar', ['osos polares', 'osos polar']],
  ['lápiz', ['lápices']],
  ['autobús', ['autobúses']],
  ['paraguas', []],
  ['gato', []],
])('knows the plurals of "%s" that are more than a final s', (name, plurals) => {
  expect(pluralsOf(name, 'es')).toEqual(plurals);
});

describe('the filter', () => {
  it('passes every word that the game shows in Spanish', () => {
    const words = Object.entries(readMessages('es', 'party/'))
      .filter(([key]) => /^party\.(word\.|spare-names)/.test(key))
      .flatMap(([, list]) => list.split(/\s*,\s*/));
    expect(words.length).toBeGreaterThan(200);
    expect(words.filter((word) => !isKind(word))).toEqual([]);
  });

  it('passes ordinary names', () => {
    const names =
      'Concha Penélope Álvaro Mónica Maricarmen Marisol Vergara Cagigal Pedro Tadeo Íñigo Toño Mensah';
    expect(names.split(' ').filter((name) => !isKind(name))).toEqual([]);
  });

  it('refuses swearing and insults, with or without accents and spaces', () => {
    const rude = [
      'hijo de puta',
      'cabrón',
      'COÑO',
      'pelotudo',
      'huevón',
      'no mames',
      'malparido',
      'te odio',
      'ctm',
    ];
    expect(rude.filter(isKind)).toEqual([]);
  });
});
