import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gradeTyped, LONGEST_ANSWER } from '../../../src/game/maths/grade.ts';
import { sample } from '../sample.ts';
import { english } from './english.ts';

const FORMS = ['whole', 'decimal', 'fraction', 'simplest', 'mixed', 'money', 'remainder', 'any'];
const LOCALES = ['en-US', 'es-UY', 'es-MX', 'es-ES', 'fr-FR', 'de-DE', 'de-CH', 'en-IN', 'ar-EG', 'ne-NP'];

const verdict = (typed, value, form, locale = 'en-US') => gradeTyped(typed, { value, form }, locale).verdict;
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 2, numRuns: sample(500, 50_000) });
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

describe('answers.tsv', () => {
  const rows = readFileSync(new URL('../../fixtures/answers.tsv', import.meta.url), 'utf8')
    .split('\n')
    .slice(1)
    .filter((line) => line !== '')
    .map((line) => line.split('\t'));

  it('has a row for every form', () => {
    expect(new Set(rows.map((row) => row[2]))).toEqual(new Set(FORMS));
  });

  it.each(rows)('"%s" for %s as %s in %s is %s', (typed, value, form, locale, expected) => {
    expect(verdict(typed, value, form, locale)).toBe(expected);
  });
});

describe('other answers of the same kinds', () => {
  it.each([
    ['-12', '12', 'whole', 'wrong'],
    ['−12', '-12', 'whole', 'right'],
    ['12.0', '12', 'whole', 'retype'],
    ['12.5', '12', 'whole', 'wrong'],
    ['12..', '12', 'whole', 'retype'],
    ['1 2', '12', 'whole', 'retype'],
    ['3²', '32', 'whole', 'retype'],
    ['1e2', '100', 'whole', 'retype'],
    ['0x10', '16', 'whole', 'retype'],
    ['15-3', '12', 'whole', 'retype'],
    ['$12', '12', 'whole', 'retype'],
    ['12 r 0', '12', 'whole', 'retype'],
    ['12 r 1', '12', 'whole', 'wrong'],
    ['1,00,000', '100000', 'whole', 'retype'],
    ['1,000 000', '1000000', 'whole', 'retype'],
    ['9007199254740993', '9007199254740992', 'whole', 'wrong'],
    ['0,750', '3/4', 'decimal', 'right'],
    ['1,750', '7/4', 'decimal', 'wrong'],
    ['0.75.', '3/4', 'decimal', 'right'],
    ['０．７５', '3/4', 'decimal', 'right'],
    ['1,234,5', '2469/2', 'decimal', 'retype'],
    ['.', '0', 'decimal', 'retype'],
    ['2', '2', 'decimal', 'right'],
    ['3/4.', '3/4', 'fraction', 'right'],
    ['1 000/4', '250', 'fraction', 'right'],
    ['1', '1', 'fraction', 'right'],
    ['0.75', '3/4', 'fraction', 'retype'],
    ['2 1/3', '7/3', 'fraction', 'retype'],
    ['1/2/3', '1/6', 'fraction', 'retype'],
    ['1.5/2', '3/4', 'fraction', 'retype'],
    ['½2', '1/22', 'fraction', 'retype'],
    ['2 1/3', '7/3', 'simplest', 'right'],
    ['2 2/6', '7/3', 'simplest', 'retype'],
    ['1 4/3', '7/3', 'simplest', 'retype'],
    ['2/1', '2', 'simplest', 'retype'],
    ['1 4/3', '7/3', 'mixed', 'retype'],
    ['2 0/3', '2', 'mixed', 'retype'],
    ['2 - ⅓', '7/3', 'mixed', 'right'],
    ['2-1/3', '5/3', 'mixed', 'wrong'],
    ['1 250/1000', '5/4', 'mixed', 'right'],
    ['3/4', '3/4', 'mixed', 'right'],
    ['1 r 1', '3/2', 'mixed', 'retype'],
    ['2 r 1', '3/2', 'mixed', 'wrong'],
    ['3,50 $', '7/2', 'money', 'right'],
    ['$1,200', '1200', 'money', 'right'],
    ['50¢', '1/2', 'money', 'right'],
    ['.50¢', '1/2', 'money', 'wrong'],
    ['3.500', '7/2', 'money', 'retype'],
    ['$$3.50', '7/2', 'money', 'retype'],
    ['7 r 3', '7r2', 'remainder', 'wrong'],
    ['7 r 0', '7r2', 'remainder', 'wrong'],
    ['6', '7r2', 'remainder', 'wrong'],
    ['6.4', '7r2', 'remainder', 'wrong'],
    ['8.5', '8r0', 'remainder', 'wrong'],
    ['8 R 0', '8r0', 'remainder', 'right'],
    ['1,204 r 3', '1204r3', 'remainder', 'right'],
  ])('"%s" for %s as %s is %s', (typed, value, form, expected) => {
    expect(verdict(typed, value, form)).toBe(expected);
  });
});

describe('the reason to retype', () => {
  it.each([
    ['  ', '12', 'whole', /answer first/],
    ['1o', '10', 'whole', /can't read/],
    ['45,00', '45', 'whole', /can't read/],
    ['1'.repeat(LONGEST_ANSWER + 1), '1', 'whole', /too long/],
    ['24/2', '12', 'whole', /Right amount.*whole number/],
    ['3/4', '3/4', 'decimal', /Right amount.*decimal/],
    ['.75', '3/4', 'fraction', /Right amount.*fraction/],
    ['6/8', '3/4', 'simplest', /Right amount.*simplest/],
    ['7/3', '7/3', 'mixed', /Right amount.*mixed number/],
    ['7/2', '7/2', 'money', /Right amount.*dollars/],
    ['7', '7r2', 'remainder', /left over/],
    ['7 R', '7r2', 'remainder', /left over/],
    ['7.4', '7r2', 'remainder', /with a remainder/],
    ['16/2', '8r0', 'remainder', /Right amount.*whole number/],
    ['12r0', '12', 'whole', /without a remainder/],
  ])('for "%s" (%s as %s) says %s, briefly', (typed, value, form, words) => {
    const reason = english.text(gradeTyped(typed, { value, form }, 'en-US').reason);
    expect(reason).toMatch(words);
    expect(reason.length).toBeLessThanOrEqual(45);
  });
});

describe('for any numbers', () => {
  const locale = fc.constantFrom(...LOCALES);
  const small = fc.integer({ min: 1, max: 999 });

  it('takes a whole number as its locale writes it, and not its neighbor', () => {
    check(fc.bigInt({ min: 0n, max: 10n ** 20n }), locale, (number, locale) => {
      const typed = new Intl.NumberFormat(locale).format(number);
      expect(verdict(typed, String(number), 'whole', locale)).toBe('right');
      expect(verdict(typed, String(number + 1n), 'whole', locale)).toBe('wrong');
    });
  });

  it('takes a decimal as its locale writes it, and not its neighbor', () => {
    check(fc.nat(1e10), locale, (thousandths, locale) => {
      const typed = new Intl.NumberFormat(locale).format(thousandths / 1000);
      expect(verdict(typed, `${thousandths}/1000`, 'decimal', locale)).toBe('right');
      expect(verdict(typed, `${thousandths + 1}/1000`, 'decimal', locale)).toBe('wrong');
    });
  });

  it('takes every equivalent fraction, but only the lowest terms as simplest', () => {
    check(small, small, fc.integer({ min: 1, max: 4 }), (n, d, times) => {
      const typed = `${n * times}/${d * times}`;
      const isSimplest = times === 1 && gcd(n, d) === 1 && d > 1;
      expect(verdict(typed, `${n}/${d}`, 'fraction')).toBe('right');
      expect(verdict(typed, `${n}/${d}`, 'simplest')).toBe(isSimplest ? 'right' : 'retype');
    });
  });

  it('never calls the right amount wrong, nor lets a wrong amount off, whatever the form', () => {
    const form = fc.constantFrom(...FORMS.filter((form) => form !== 'remainder'));
    check(fc.integer({ min: 1, max: 99_999 }), form, (cents, form) => {
      const dollars = (cents / 100).toFixed(2);
      const mixed = `${Math.floor(cents / 100)} ${cents % 100}/100`;
      for (const typed of [dollars, `$${dollars}`, `${cents}¢`, `${cents}/100`, mixed]) {
        expect(verdict(typed, `${cents}/100`, form)).not.toBe('wrong');
        expect(verdict(typed, `${cents + 1}/100`, form)).toBe('wrong');
      }
    });
  });

  it('wants both the quotient and the remainder', () => {
    check(small, small, fc.constantFrom('r', ' R ', 'R', ' r'), (q, r, mark) => {
      expect(verdict(`${q}${mark}${r}`, `${q}r${r}`, 'remainder')).toBe('right');
      expect(verdict(`${q}${mark}${r + 1}`, `${q}r${r}`, 'remainder')).toBe('wrong');
      expect(verdict(`${q + 1}${mark}${r}`, `${q}r${r}`, 'remainder')).toBe('wrong');
      expect(verdict(`${q}`, `${q}r${r}`, 'remainder')).toBe('retype');
    });
  });
});

describe('silly input', () => {
  it('always gets a verdict, the same with spaces around it, and a reason from the catalogue', () => {
    const mashed = fc.string({ unit: fc.constantFrom(...'001237 .,/-rR$¢½１'), maxLength: 8 });
    const typed = fc.oneof(mashed, fc.string({ unit: 'binary' }));
    check(typed, fc.constantFrom(...FORMS), fc.constantFrom(...LOCALES), (typed, form, locale) => {
      const expected = { value: form === 'remainder' ? '7r2' : '1', form };
      const grade = gradeTyped(typed, expected, locale);
      expect(gradeTyped(` ${typed}\t`, expected, locale)).toEqual(grade);
      if (grade.verdict === 'retype') expect(english.has(grade.reason.key)).toBe(true);
      else expect(['right', 'wrong']).toContain(grade.verdict);
    });
  });

  it('is read up to the limit and refused past it', () => {
    expect(verdict('7'.padStart(LONGEST_ANSWER, '0'), '7', 'whole')).toBe('right');
    expect(verdict('7'.padStart(LONGEST_ANSWER + 1, '0'), '7', 'whole')).toBe('retype');
    expect(verdict('9'.repeat(10_000_000), '7', 'whole')).toBe('retype');
  });
});
