import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createFormatter } from '../../../src/text/format.ts';

const CATALOG = {
  hello: 'Hello, {name}!',
  coins: '{count, plural, =0 {no coins} one {# coin} other {# coins}}',
  found: 'Chest #{number} holds {loot}.',
  sum: '{left} × {answer} = {product}',
  bags: '{bags, plural, one {A bag} other {# bags of {gems, plural, one {# gem} other {# gems}} (#)}}',
};
const { text, parts, has } = createFormatter(CATALOG, 'en-US');
const coins = (count) => ({ key: 'coins', params: { count } });

afterEach(() => vi.restoreAllMocks());

describe('text', () => {
  it('writes numbers as the locale does, and leaves digits in a string alone', () => {
    const hello = (name) => ({ key: 'hello', params: { name } });
    expect(text(hello(45000.5))).toBe('Hello, 45,000.5!');
    expect(createFormatter(CATALOG, 'es-UY').text(hello(45000.5))).toBe('Hello, 45.000,5!');
    expect(text(hello('45000'))).toBe('Hello, 45000!');
    expect([text(hello(-0)), text(hello(0))]).toEqual(['Hello, 0!', 'Hello, 0!']);
  });

  it('chooses a plural branch by exact count, then by category', () => {
    const counts = [0, 1, 2, 1200];
    expect(counts.map(coins).map(text)).toEqual(['no coins', '1 coin', '2 coins', '1,200 coins']);
  });

  it("follows the locale's plural rules, and uses other for a category that has no branch", () => {
    const polish = createFormatter({ coins: '{count, plural, one {a} few {b} other {c}}' }, 'pl');
    expect([1, 2, 5, 12, 22].map(coins).map(polish.text).join('')).toBe('abccb');
  });

  it('gives # to the nearest plural, and leaves it alone outside one', () => {
    expect(text({ key: 'bags', params: { bags: 3, gems: 1 } })).toBe('3 bags of 1 gem (3)');
    expect(text({ key: 'found', params: { number: 2, loot: coins(5) } })).toBe('Chest #2 holds 5 coins.');
  });

  it("never parses a user's text", () => {
    const tricky = fc.constantFrom('{name}', '{count, plural, other {#}}', '}{', '$&', '<b>Al</b>', '');
    fc.assert(
      fc.property(fc.oneof(tricky, fc.string()), (name) => {
        expect(parts({ key: 'hello', params: { name } })).toEqual([`Hello, ${name}!`]);
      }),
      { seed: 2 },
    );
  });

  it('asks Intl once for each number, and stays right past the size of its cache', () => {
    const select = vi.spyOn(Intl.PluralRules.prototype, 'select');
    const formatter = createFormatter(CATALOG, 'en-US');
    for (let frame = 0; frame < 60; frame++) formatter.text(coins(7));
    expect(select).toHaveBeenCalledTimes(1);
    for (let count = 2; count < 2500; count++) {
      expect(formatter.text(coins(count)).replace(',', '')).toBe(`${count} coins`);
    }
  });
});

describe('slots', () => {
  const sum = { key: 'sum', params: { left: 7, product: 56 } };

  it('are the placeholders that have no parameter', () => {
    expect(parts(sum)).toEqual(['7 × ', { slot: 'answer' }, ' = 56']);
    expect(parts({ key: 'hello' })).toEqual(['Hello, ', { slot: 'name' }, '!']);
    expect(parts({ key: 'sum', params: { left: 0, answer: '', product: 0 } })).toEqual(['0 ×  = 0']);
  });

  it('come through nested messages', () => {
    const nested = { key: 'hello', params: { name: sum, answer: 8 } };
    expect(parts(nested)).toEqual(['Hello, 7 × ', { slot: 'answer' }, ' = 56!']);
  });

  it('show by name in plain text', () => {
    expect(text(sum)).toBe('7 × {answer} = 56');
  });
});

describe('mistakes', () => {
  it('names a missing key, nested or not', () => {
    expect([has('hello'), has('goodbye'), has('toString')]).toEqual([true, false, false]);
    expect(() => text({ key: 'goodbye' })).toThrow('"goodbye"');
    expect(() => text({ key: 'toString' })).toThrow('"toString"');
    expect(() => parts({ key: 'hello', params: { name: { key: 'nobody' } } })).toThrow('"nobody"');
  });

  it('names a plural that was given no number', () => {
    expect(() => text({ key: 'coins' })).toThrow('"coins" needs a number for "count"');
    expect(() => text(coins('3'))).toThrow('"coins" needs a number for "count"');
  });

  it.each([
    'Hello, {name',
    'Hello, name}',
    '{}',
    '{n, select, other {x}}',
    '{n, plural, one {x}}',
    '{n, plural, other {x}',
    '{n, plural, other {x} several {y}}',
  ])('names the message that holds %s', (broken) => {
    expect(() => createFormatter({ broken }, 'en-US').text({ key: 'broken' })).toThrow(/"broken" needs/);
  });
});
