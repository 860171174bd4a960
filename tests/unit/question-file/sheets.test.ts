import { describe, expect, it } from 'vitest';
import { templateWorkbook } from '../../../src/formats/question-file/template.ts';
import { read, workbook } from './helpers.ts';

const KAHOOT = [
  '',
  'Question - max 120 characters',
  'Answer 1 - max 75',
  'Answer 2 - max 75',
  'Answer 3 - max 75',
  'Time limit (sec)',
  'Correct answer(s) - choose at least one',
];
const PLAIN = ['Question', 'A', 'B', 'Answer'];

describe('a workbook', () => {
  it('keeps the number cells 0 and 8', async () => {
    const { first } = await read(workbook(PLAIN, ['4 - 4?', 0, 8, 1]));
    expect(first).toMatchObject({ options: ['0', '8'], answer: 0 });
  });

  it('keeps what cells show, and skips the rows that a spreadsheet spoiled', async () => {
    const reading = await read(
      workbook(
        ['My quiz'],
        [],
        KAHOOT,
        [1, 'Half?', { percent: 0.5 }, { percent: 0.07 }, { price: 2.5 }, 20, 1],
        [2, 'Wet?', true, false, null, 20, 2],
        [3, 'Half?', { date: 46024 }, '3/4', null, 20, 1],
        [4, 'No key?', 'a', 'b', null, 20],
        [5, 'Two?', 'a', 'b', 'c', 20, 1.3],
        [6, 'Sum?', { error: '#NAME?' }, 'b', 'c', 20, 2],
        [7, 'Gap?', 3, null, 1, 20, 3],
        [8, null, null, null, null, 20],
      ),
    );
    expect(reading).toMatchObject({
      format: 'kahoot',
      pairs: [
        ['Half?', '50%'],
        ['Wet?', false],
        ['Gap?', '1'],
      ],
      causes: ['6 date', '7 no-key', '8 several-keys', '9 cell-error'],
    });
    expect(reading.first.options).toEqual(['50%', '7%', '$2.50']);
  });

  it('is what the template is', async () => {
    const { questions, causes } = await read(templateWorkbook());
    expect(causes).toEqual([]);
    expect(questions).toMatchObject([
      { options: { 1: '2/3' }, answer: 1, topic: 'Fractions', difficulty: 'medium' },
      { answer: false },
      { answer: 12 },
    ]);
  });
});

describe('a CSV file', () => {
  it.each([
    'Question,A,B,C,Answer\nCapital?,Rome,Paris,Oslo,b',
    'Europe; week 2\n\nquestion;Option 1;Option 2;Correct\nCapital?;Rome;Paris;2\n',
    'sep=|\nCorrect Answer|Question Text|Choice B|Choice A\nparis|Capital?|Paris|Rome',
    'QUESTION\tcorrect_answer\twrong_1\twrong_2\nCapital?\tParis\tRome\t',
    'Question,B,C,Answer\nCapital?,Paris,Rome,B',
    'Prompt,Options,Key\nCapital?,Rome | Paris,Option B',
    '"Question", "A", "B", "Answer"\n"Capital?", "Rome, Italy", "Paris", "B) Paris"',
    'Question,A,B,Answer\nCapital?,Rome,Paris,B\n,,,\nQuestion,A,B,Answer',
  ])('is read from %j', async (text) => {
    expect(await read(text)).toMatchObject({ format: 'sheet', pairs: [['Capital?', 'Paris']], causes: [] });
  });

  it('reads a doubtful key as the other rows are written, or says that it cannot', async () => {
    const sheet = (...rows) => read(['Question,A,B,C,Answer', '1+1?,2,3,4,2', ...rows].join('\n'));
    expect((await sheet('Big?,x,y,z,y')).pairs[0]).toEqual(['1+1?', '2']);
    expect((await sheet('Big?,x,y,z,3')).pairs[0]).toEqual(['1+1?', '3']);
    expect((await sheet()).causes).toEqual(['2 unclear-key']);
    expect((await sheet('Big?,x,y,z,y', 'Big?,x,y,z,3')).causes).toEqual(['2 unclear-key']);
  });

  it.each([
    ['Question,A,B,Answer\nQ,x,y,0\nR,x,y,1', ['2 key-from-zero', '3 key-from-zero']],
    ['Question,A,B,Answer\nQ,x,y,C', ['2 no-such-key']],
    ['Question,A,B,Answer\nQ,2-Jan,y,A', ['2 date']],
    ['Question,A,B,Answer\nWell, which?,x,y,A', ['2 extra-cells']],
    ['Question,Answer\nQ,"1,234"', ['2 unclear-number']],
    ['Question;Answer\nQ;1.234', ['2 unclear-number']],
    ['Question,Answer,Difficulty\nQ,true,spicy', ['2 unknown-difficulty']],
    ['Question,A,B,Answer\nQ,x,y,A\n"R,x,y,A\nS,x,y,A', ['3 open-quote']],
    ['Question,A,B\nQ,x,y', ['1 no-key-column']],
    ['Question,A,B,Answer,Answer\nQ,x,y,A,B', ['1 two-columns']],
    ['Question,First,Second,Answer\nQ,x,y,2', ['1 no-option-columns']],
    ['Q1,x,y,z,A\nQ2,x,y,z,B', ['1 no-header']],
  ])('names what is wrong with %j', async (text, causes) => {
    expect((await read(text)).causes).toEqual(causes);
  });

  it('makes cards of written answers that have no options', async () => {
    const { questions } = await read('Question,Answer,Topic\nFrance?,Paris,Cities\nItaly?,Rome,Cities');
    expect(questions[1]).toMatchObject({ options: ['Rome', 'Paris'], answer: 0, topic: 'Cities' });
  });
});
