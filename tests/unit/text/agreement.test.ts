import { describe, expect, it } from 'vitest';
import { createFormatter } from '../../../src/text/format.ts';
import { pseudoCatalog } from '../../../src/text/pseudo.ts';
import { parseTemplate } from '../../../src/text/template.ts';

const catalog = {
  gem: 'gemas',
  'gem#gender': 'f',
  'gem#the-one': 'la gema',
  ring: 'anillos',
  pile: '{thing} de oro',
  'pile#gender': '{thing, gender, f {f} other {m}}',
  'pile#the-one': '{thing#the-one} de oro',
  ask: '{thing, gender, f {¿Cuántas} other {¿Cuántos}} {thing}?',
  take: 'Toma {thing#the-one}.',
  lost: '{count, plural, one {uno} other {{thing, gender, f {# perdidas} other {# perdidos}}}}',
};
const { text } = createFormatter(catalog, 'es-419');
const gem = { key: 'gem' };
const pile = (thing) => ({ key: 'pile', params: { thing } });

describe('a choice by gender', () => {
  it.each([
    [gem, '¿Cuántas gemas?'],
    [{ key: 'ring' }, '¿Cuántos anillos?'],
    ['gatos', '¿Cuántos gatos?'],
    [pile(gem), '¿Cuántas gemas de oro?'],
    [pile({ key: 'ring' }), '¿Cuántos anillos de oro?'],
  ])('agrees with %j', (thing, expected) => {
    expect(text({ key: 'ask', params: { thing } })).toBe(expected);
  });

  it('keeps the count of the plural around it', () => {
    expect(text({ key: 'lost', params: { count: 1200, thing: gem } })).toBe('1,200 perdidas');
  });

  it('needs an "other" branch', () => {
    expect(() => parseTemplate('bad', '{thing, gender, f {la}}')).toThrow(/"bad" needs an "other" branch/);
  });
});

describe('a form of a parameter', () => {
  it.each([
    [gem, 'Toma la gema.'],
    [pile(gem), 'Toma la gema de oro.'],
    [{ key: 'ring' }, 'Toma anillos.'],
    [3, 'Toma 3.'],
  ])('is the companion of %j, or else the parameter itself', (thing, expected) => {
    expect(text({ key: 'take', params: { thing } })).toBe(expected);
  });
});

it('keeps genders and forms in the stand-in language', () => {
  const pseudo = createFormatter(pseudoCatalog(catalog), 'en');
  expect(pseudo.text({ key: 'ask', params: { thing: gem } })).toContain('tás');
  expect(pseudo.text({ key: 'take', params: { thing: gem } })).toContain(' lá');
});
