import { describe, expect, it } from 'vitest';
import { withTex } from '../../../src/formats/question-file/rich.ts';
import { topicOfCategory } from '../../../src/formats/question-file/values.ts';
import { moodle, read, workbook } from './helpers.ts';

const HEADINGS = 'Question,A,B,C,Answer\n';
const keysOf = async (content) => (await read(content)).pairs.map(([, key]) => key);

describe('a sheet as a teacher typed it', () => {
  it.each([
    ['Question,Correct Answer,Option 2,Option 3\n2+1,3,4,5\n1+1,2,3,5', ['3', '2']],
    ['Question,Correct,Option 1,Option 2\n2+2,4,3,5\n1+1,2,3,5\n3+4,7,6,8', ['4', '2', '7']],
    ['Question,Option 0,Option 1,Option 2,Correct\nQ,x,y,z,1\nR,x,y,z,0', ['y', 'x']],
    ['Question,Answer,Solution\n2+2,4,Add them\n3+3,6,Double it', [4, 6]],
    ['Question,A,B,Answer,Solution\nQ,x,y,B,Not x', ['y']],
    ['Statement,True or False\nIce floats,True\nFire is cold,False', [true, false]],
    [`${HEADINGS}Q,Rome,Paris,Oslo,B - Paris\nR,Rome,Paris,Oslo,c)Oslo`, ['Paris', 'Oslo']],
    [`${HEADINGS}Q,It’s,Its,It,It's`, ['It’s']],
    [`${HEADINGS}Q,True,False,,T\nR,True,False,,F`, [true, false]],
    [`${HEADINGS}Q,"2,000","1,000","3,000",2`, ['1,000']],
  ])('gives the keys of %j', async (csv, keys) => {
    expect(await keysOf(csv)).toEqual(keys);
  });

  it.each([
    [`${HEADINGS}Q,CO,Co,C,co`, ['2 no-such-key']],
    [`${HEADINGS}Q,Rome,Paris,Oslo,A) Paris`, ['2 no-such-key']],
    ['Question,A,B,Correct number\nQ,x,y,1\nR,x,y,0', ['2 key-from-zero', '3 key-from-zero']],
    [`${HEADINGS}2+2,3,5,6,4\n1+1,3,5,6,2\n3+4,6,8,9,7`, [2, 3, 4].map((row) => `${row} no-such-key`)],
    ['Question,Answer,Correct?\nQ,x,yes\n,y,no\nR,z,no\n,w,yes', ['1 two-columns']],
  ])('plays nothing of %j, whose keys are in doubt', async (csv, causes) => {
    expect(await read(csv)).toMatchObject({ questions: [], causes });
  });

  it('names the date that spoiled a card', async () => {
    const { causes, skipped } = await read(workbook(['half', { date: 46024 }], ['one', 1], ['two', 2]));
    expect([causes, skipped]).toEqual([['1 date'], 1]);
  });
});

describe('Aiken as a teacher typed it', () => {
  it.each(['Ans: B', 'ANSWER B', 'Answer - B', 'Answer = b', 'ANSWER: B Paris'])('takes %j', async (line) => {
    expect(await keysOf(`Capital?\nA. Rome\nB. Paris\n${line}`)).toEqual(['Paris']);
  });

  it.each(['A. w\tB. x\nC. y\tD. z', 'A) w  B) x  C) y  D) z', 'A. w\vB. x\vC. y\vD. z'])(
    'finds the options in %j',
    async (options) => {
      const { first } = await read(`Q\n${options}\nANSWER: C`);
      expect(first).toMatchObject({ options: ['w', 'x', 'y', 'z'], answer: 2 });
    },
  );

  it('leaves an initial in its option', async () => {
    const { first } = await read('Who?\nA. Susan B. Anthony\nB. Arthur C. Clarke\nANSWER: B');
    expect(first.options).toEqual(['Susan B. Anthony', 'Arthur C. Clarke']);
  });

  it('keeps what follows an answer out of the next question', async () => {
    const rest = '\nA. x\nB. y\nANSWER: A\n';
    const { questions, causes } = await read(
      `P${rest}EXPLANATION: one\ntwo\n\nQ${rest}Points: 1\n\nR${rest}`,
    );
    expect(questions.map(({ prompt }) => prompt)).toEqual(['P', 'Q', 'R']);
    expect([questions[0].explanation, causes]).toEqual(['one\ntwo', ['12 stray-text']]);
  });

  it('skips a key whose letter and text disagree', async () => {
    const { causes, skipped } = await read('Q\nA. Rome\nB. Paris\nANSWER: A. Paris');
    expect([causes, skipped]).toEqual([['1 no-such-key'], 1]);
  });

  it('plays a statement with no options as true or false', async () => {
    expect(await keysOf('Q\nA. x\nB. y\nANSWER: A\n\nIce sinks.\nANSWER: False')).toEqual(['x', false]);
  });
});

describe('GIFT as a teacher typed it', () => {
  it.each([
    ['Ice {~sinks =floats} on water.\nFire is {=hot ~cold}.\nSky is {=blue ~red}', ['floats', 'hot', 'blue']],
    ['P {true}\nQ {False}\nR {=a ~b} // note\nS {T}', [true, false, 'a', true]],
    ['Which? {=C# ~C++ ~Java}', ['C#']],
    ['Which? {=C# ~D#}\n\nWhich? {=yes# ~no#Sorry}', ['C', 'yes']],
  ])('gives the keys of %j', async (gift, keys) => {
    expect(await keysOf(gift)).toEqual(keys);
  });

  it('loses only the question whose brace is left open', async () => {
    const reading = await read('P {=a ~b\nQ {=c ~d}\nR {T}');
    expect(reading).toMatchObject({
      causes: ['1 open-brace'],
      pairs: [
        ['Q', 'c'],
        ['R', true],
      ],
    });
  });

  it('keeps a TeX command that begins with n', async () => {
    expect((await read(String.raw`Is \(a \neq b\)?\nSay. {T}`)).first.prompt).toBe('Is $a \\neq b$?\nSay.');
  });
});

it.each([
  'Grams in a kilogram? {#1,000}',
  moodle('Grams?', { type: 'numerical', answers: '<answer fraction="100"><text>1,000</text></answer>' }),
])('a thousand is not read as one in %j', async (text) => {
  expect((await read(text)).causes).toEqual(['1 unclear-number']);
});

it.each([
  ['frog;1,5\nowl;2,5', ['frog', '1,5']],
  ['frog: lays eggs, swims\nowl: hunts, flies', ['frog', 'lays eggs, swims']],
  ['8 - 2 = 6\n9 - 2 = 7', ['8 - 2', '6']],
])('the cards %j are split between their sides', async (text, pair) => {
  expect((await read(text)).pairs[0]).toEqual(pair);
});

it.each([
  ['{\\rtf1\\ansi\n\\pard Q\\par\nA. x\\par\nB. y\\par\nANSWER: A\\par\n}', 'not-text'],
  ['%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n2 0 obj\n<< /Size 2 >>\n', 'not-text'],
  ['<html><body>\n<p>Hello, class</p>\n<p>Bye, class</p>', 'unknown-format'],
  ['<!DOCTYPE html>\n<html><meta charset=utf-8>', 'unknown-format'],
  ['{“questions”:[{“prompt”:“a”,“answer”:true},\n{“prompt”:“b”,“answer”:false}]}', 'bad-json'],
])('a document is not taken for a quiz: %j', async (text, cause) => {
  expect((await read(text)).causes).toEqual([`1 ${cause}`]);
});

it('prose is not cut into cards at its semicolons', async () => {
  const letter = 'Dear parents, welcome\nto the class; this year,\nwe learn\na lot; thanks, all\nof you';
  expect((await read(letter)).causes).toEqual(['1 unknown-format']);
});

describe('one enormous line', () => {
  it('of headings is searched for 256 columns', async () => {
    expect(await keysOf(`Question,Answer${',x'.repeat(254)},Answer\n2+2,4`)).toEqual([4]);
  });

  it('of options is skipped before they are read', async () => {
    expect((await read(`Q {=a${'=b~c'.repeat(600)}}`)).causes).toEqual(['1 many-options']);
  });

  const LONG = 'QUJD'.repeat(4_500_000);
  it.each([
    ['TeX', () => withTex(`\\(${LONG}`)],
    ['a category', () => topicOfCategory(LONG)],
  ])('of %s does not overflow the stack', (_, run) => {
    expect(run).not.toThrow();
  });
});
