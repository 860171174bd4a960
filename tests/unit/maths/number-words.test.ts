import { describe, expect, it } from 'vitest';
import { MILLION, numberWords } from '../../../src/game/maths/skills/base-ten/places/number-words.ts';
import { decimalNames } from '../../../src/game/maths/skills/decimals/decimal-names.ts';
import { sample } from '../sample.ts';
import { english } from './english.ts';
import { spanish } from './spanish.ts';

const split = (words) => ['', ...words.split(' ')];
const SMALL = split('uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince');
const TENS = split('diez veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa');
const STEMS = split('- dos tres cuatro - seis sete ocho nove');

/** By the rules of the language, where the catalogue has a list: join with "y", then fuse and accent. */
function belowHundred(number) {
  if (number <= 15) return SMALL[number];
  return [TENS[Math.floor(number / 10)], SMALL[number % 10]]
    .filter(Boolean)
    .join(' y ')
    .replace('diez y ', 'dieci')
    .replace('veinte y ', 'veinti')
    .replace(/i(dos|tres|seis)$/, (_, word) => `i${{ dos: 'dós', tres: 'trés', seis: 'séis' }[word]}`);
}

function belowThousand(number) {
  if (number === 100) return 'cien';
  const count = Math.floor(number / 100);
  const hundreds = { 0: '', 1: 'ciento', 5: 'quinientos' }[count] ?? `${STEMS[count]}cientos`;
  return `${hundreds} ${belowHundred(number % 100)}`.trim();
}

function inSpanish(number) {
  const count = Math.floor(number / 1000);
  const thousands = { 0: '', 1: 'mil' }[count] ?? `${belowThousand(count)} mil`;
  return `${thousands} ${belowThousand(number % 1000)}`
    .trim()
    .replace('veintiuno mil', 'veintiún mil')
    .replace('uno mil', 'un mil');
}

describe('numbers in words', () => {
  it.each([
    [21, 'veintiuno', 'twenty-one'],
    [100, 'cien', 'one hundred'],
    [116, 'ciento dieciséis', 'one hundred sixteen'],
    [705, 'setecientos cinco', 'seven hundred five'],
    [1000, 'mil', 'one thousand'],
    [1001, 'mil uno', 'one thousand, one'],
    [21_021, 'veintiún mil veintiuno', 'twenty-one thousand, twenty-one'],
    [31_100, 'treinta y un mil cien', 'thirty-one thousand, one hundred'],
    [100_000, 'cien mil', 'one hundred thousand'],
    [101_540, 'ciento un mil quinientos cuarenta', 'one hundred one thousand, five hundred forty'],
    [MILLION, 'un millón', 'one million'],
  ])('names %i', (number, ...names) => {
    expect([spanish, english].map(({ text }) => text(numberWords(number)))).toEqual(names);
  });

  // A stride of 1,001 meets every count of thousands and every rest.
  it('agrees in Spanish with a second method', () => {
    const wrong = [];
    for (let number = 1; number < MILLION; number += number < 1001 ? 1 : sample(1001, 1)) {
      if (spanish.text(numberWords(number)) !== inSpanish(number)) wrong.push(number);
    }
    expect(wrong).toEqual([]);
  }, 120_000);

  it.each([
    [10, 'un décimo'],
    [21, 'veintiún centésimos'],
    [101, 'un entero y un centésimo'],
    [2041, 'veinte enteros y cuarenta y un centésimos'],
  ])('names %i hundredths in Spanish', (amount, name) => {
    const { prompt } = decimalNames.build({ task: 'write', amount, wording: 1, deal: 0 }, 4);
    expect(spanish.text(prompt.params.name)).toBe(name);
  });

  it('agrees with the gender of each place on the cards', () => {
    const { entry } = decimalNames.build({ task: 'read', amount: 21, wording: 1, deal: 0 }, 4);
    expect(entry.cards.map(({ label }) => spanish.text(label)).sort()).toEqual([
      'veintiuna centenas',
      'veintiuna decenas',
      'veintiún centésimos',
      'veintiún décimos',
    ]);
  });
});
