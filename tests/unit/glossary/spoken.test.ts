import { describe, expect, it } from 'vitest';
import { termOf, TERMS } from '../../../src/game/maths/glossary/terms.ts';
import { spokenProblem, spokenText } from '../../../src/game/maths/spoken.ts';
import { createFormatter } from '../../../src/text/format.ts';
import { readMessages } from '../../../tools/messages.ts';
import { english } from '../maths/english.ts';
import { spanish } from '../maths/spanish.ts';
import { sample } from '../sample.ts';
import { everyKindOfProblem, wordsOf } from './corpus.ts';

const catalog = readMessages('en', 'maths/');
const spanishCatalog = readMessages('es', 'maths/');
const problems = everyKindOfProblem(sample(10, 200));
const said = (template) =>
  spokenText({ key: 'tried' }, createFormatter({ ...catalog, tried: template }, 'en'));

describe('reading aloud', () => {
  it.each([
    ['7 × 8 = {answer}', '7 times 8 equals what'],
    ['1,200 − 5 + 1 > 9', '1,200 minus 5 plus 1 is greater than 9'],
    ['0.4 < 0.45', '0.4 is less than 0.45'],
    ['23 ÷ 5 = 4 R 3', '23 divided by 5 equals 4 remainder 3'],
    ['(2 + 3) × 4', 'open parenthesis, 2 plus 3, close parenthesis times 4'],
    ['2 dimes (10 cents a coin)', '2 dimes (10 cents a coin)'],
    ['3/4, 1/2, 3/2 and 1/100', '3 fourths, 1 half, 3 halves and 1 hundredth'],
    ['2 1/3 = {answer}/3', '2 and 1 third equals what over 3'],
    ['15/20 = 3/?', '15 over 20 equals 3 over what'],
    ['Turn 1° and then 90°.', 'Turn 1 degree and then 90 degrees.'],
    ['$2.07, $1 and $0.01.', '2 dollars and 7 cents, 1 dollar and 0 dollars and 1 cent.'],
    ['$1,200.50 = ${answer}', '1,200 dollars and 50 cents equals how many dollars'],
    ['1 ft 9 in = {answer} in', '1 foot 9 inches equals how many inches'],
    [
      '1,000 mL is 1 L, and 2 1/2 km is far.',
      '1,000 milliliters is 1 liter, and 2 and 1 half kilometers is far.',
    ],
    ['3 hundreds = {answer} tens', '3 hundreds equals how many tens'],
    ['The 5 in 569, with 4 in each row', 'The 5 in 569, with 4 in each row'],
    ['5 goblins make 2 moves', '5 goblins make 2 moves'],
    ['Is side AB marked ? or 4?', 'Is side A B marked a question mark or 4?'],
  ])('says %s', (written, spoken) => {
    expect(said(written)).toBe(spoken);
  });

  it.each([
    ['7 × 8 = {answer}', '7 por 8 es igual a cuánto'],
    ['23 ÷ 5 = 4 R 3', '23 entre 5 es igual a 4 con residuo 3'],
    ['1/2, 3/4, 5/12 y 2 1/3', 'un medio, 3 cuartos, 5 doceavos y 2 y un tercio'],
    ['1 h 1 s = {answer} s', 'una hora un segundo es igual a cuántos segundos'],
    ['2 pies = {answer} pulg', '2 pies es igual a cuántas pulgadas'],
    ['3 centenas = {answer} decenas', '3 centenas es igual a cuántas decenas'],
    ['3/4 L de agua y 1/2 taza', '3 cuartos de litro de agua y media taza'],
    ['$1.01 y una moneda de 10¢', 'un dólar con un centavo y una moneda de 10 centavos'],
  ])('says %s in Spanish', (tried, spoken) => {
    expect(spokenText({ key: 'tried' }, createFormatter({ ...spanishCatalog, tried }, 'es-419'))).toBe(
      spoken,
    );
  });

  it('says a prompt, its drawing and its cards in turn', () => {
    const problem = problems.find(({ figure, entry }) => figure && entry.cards?.every((card) => card.figure));
    expect(spokenProblem(problem, english)).toEqual([
      spokenText(problem.prompt, english),
      spokenText(problem.figure.description, english),
      'Here are the choices.',
      ...problem.entry.cards.map(
        ({ label, figure }) => `${english.text(label)}: ${spokenText(figure.description, english)}`,
      ),
    ]);
  });

  it('says a blank where a sign goes, and names the signs', () => {
    const problem = problems.find(({ prompt }) => prompt.key === 'compare-fractions.sign');
    const sentences = spokenProblem(problem, english);
    expect(sentences[0]).toContain(' blank ');
    expect(sentences.slice(-3).sort()).toEqual(['equals', 'is greater than', 'is less than']);
  });

  it('does not read out a number whose name is the question', () => {
    const problem = problems.find(({ prompt }) => prompt.key === 'number-names.read');
    expect(spokenProblem(problem, english)[0]).not.toMatch(/\d/);
  });

  it.each([
    ['English', english, /[^A-Za-z\d ,.!?'":;()-]|\d (R|k?m|cm|k?g|m?L|lb|oz|ft|yd|hr|min|sec)\b/],
    ['Spanish', spanish, /[^\p{L}\d ,.¡!¿?":;()]|\d (R|k?m|cm|k?g|m?L|lb|oz|pulg|yd|h|min|s)(?!\p{L})/u],
  ])('leaves no sign or short unit for a voice to stumble on in %s', (_, text, unsaid) => {
    const glossary = TERMS.map(termOf).flatMap(({ meaning, picture }) => [meaning, picture.description]);
    const sentences = [
      ...problems.flatMap((problem) => spokenProblem(problem, text)),
      ...[...problems.flatMap(wordsOf), ...glossary].map((message) => spokenText(message, text)),
    ];
    expect(sentences.filter((sentence) => unsaid.test(sentence))).toEqual([]);
  });
});
