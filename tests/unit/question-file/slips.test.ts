import { describe, expect, it } from 'vitest';
import { moodle, read, workbook } from './helpers.ts';

const keysOf = async (content) => {
  const { pairs, causes } = await read(content);
  return [...pairs.map(([, key]) => key), ...causes];
};

describe('a comma typed inside a cell', () => {
  it.each([
    ['Explanation', 'Add 1,000 and 1,1001,2,3,A,', 'extra-cells'],
    ['Difficulty', 'Add 1,000 and 1,1001,2,3,A', 'shifted-cells'],
    ['Time limit', 'Add 1,000 and 1,1001,2,3,A', 'shifted-cells'],
    ['Notes', 'Add 1,000 and 1,1001,2,3,A', 'shifted-cells'],
    ['Explanation', 'Add 1,000 and 1,1001,2,3,1001', 'shifted-cells'],
    ['Topic', 'Biggest?,1,000,20,30,A', 'shifted-cells'],
    ['Difficulty', 'Of these, which is least?,1,2,3,1', 'spaced-cell'],
  ])('is noticed beside a spare %s in %j', async (spare, row, cause) => {
    expect(await keysOf(`Question,A,B,C,Answer,${spare}\nQ,x,y,z,B\n${row}`)).toEqual(['y', `3 ${cause}`]);
  });

  it.each([
    'Question, A, B, Answer, Topic\nQ, x, y, B, Art\nR, x, y, A',
    'Question,A,B,Answer,Topic\nQ, x, y, B, Art\nR,x,y,A',
    'Question,A,B,Answer,Topic\nQ,x,y,B,Art,\nR,x,y,A,Art,',
    'Question,A,B,Answer\nQ,x,y,B,\nR,x,y, A',
    'Question,A,B,Answer,Topic\nQ," x",y,B,C\n"Well, R",x,y,A,Art',
    'Question,A,B,Answer,Group\nQ,x,y,2,A\nR,x,y,1,B',
    'Question,A,B,Answer,Explanation\nQ,x,y,2,y\nR,x,y,1,',
  ])('is not suspected in %j', async (csv) => {
    expect(await keysOf(csv)).toEqual(['y', 'x']);
  });
});

describe('a whole date', () => {
  it.each([
    'Half?,01/02/25,3/16,0.7,A',
    'Half?,1/2/2025,2,3,A',
    'Half?,1/2,1/3,1/4,2025-01-02',
    'Which fraction is biggest?,1/2/2025,1/3/2025,1/4/2025,A',
  ])('is a spoiled fraction in %j', async (row) => {
    expect(await keysOf(`Question,A,B,C,Answer\n${row}`)).toEqual(['2 date']);
  });

  it.each(['When?,1/2/2025,3/4/2025,Never,1', 'Which is a date?,1/2/2025,3/4,12,A'])(
    'is a date in %j',
    async (row) => {
      expect(await keysOf(`Question,A,B,C,Answer\n${row}`)).toEqual(['1/2/2025']);
    },
  );
});

describe('the first row of what might be cards', () => {
  it.each([
    'First name,Last name\nAda,Lee\nBo,Kim',
    'Name,Email,Grade\nAda,a@example.org,4\nBo,b@example.org,4',
    'Room 4\nStudent\tFavorite pet\nAda Lee\tcat\nBo Kim\tdog',
    workbook(['Student ID', 'Score'], [101, 9], [102, 7]),
  ])('shows a list of people, case %#', async (content) => {
    expect(await keysOf(content)).toEqual([expect.stringMatching(/^\d roster$/)]);
  });

  it.each([
    'English, Spanish\ndog, perro\ncat, gato',
    'Word\tTranslation\ndog\tperro\ncat\tgato',
    workbook(['English word', 'Español'], ['dog', 'perro'], ['cat', 'gato']),
  ])('is a heading, case %#', async (content) => {
    expect(await keysOf(content)).toEqual(['perro', 'gato']);
  });

  it.each([
    ['student,estudiante\ndog,perro', ['estudiante', 'perro']],
    ['French,français\nGerman,Deutsch', ['français', 'Deutsch']],
    ['Name,Symbol\nIron,Fe\nTin,Sn', ['Fe', 'Sn']],
  ])('loses no card of %j', async (text, keys) => {
    expect(await keysOf(text)).toEqual(keys);
  });
});

it.each([
  ['{=x = 2 ~x = 3}', '1 equals-sign'],
  ['{~x=3 =x=2}', '1 equals-sign'],
  ['{=a =b ~c}', '1 several-keys'],
  ['{= a = b ~ c}', '1 several-keys'],
  ['{=x \\= 2 ~x \\= 3}', 'x = 2'],
  ['{\n=x = 2\n~x = 3\n}', 'x = 2'],
])('the equals signs of %j give %j', async (answers, found) => {
  expect(await keysOf(`Solve. ${answers}`)).toEqual([found]);
});

it('a cell that begins with a quotation is read as typed', async () => {
  const rows = [
    '"Hamlet" is by,"Kyd, T",Will,B',
    '"To be, or not" is in,"Lear" too,Hamlet,A',
    '"One\n""two""",x,y,A',
  ];
  expect(await read(['Question,A,B,Answer', ...rows].join('\n'))).toMatchObject({
    causes: [],
    pairs: [
      ['"Hamlet" is by', 'Will'],
      ['"To be, or not" is in', '"Lear" too'],
      ['One\n"two"', 'x'],
    ],
  });
});

describe('a flood', () => {
  it.each(['Options', 'Wrong answers'])('of %s in a cell is counted and not read', async (heading) => {
    const { problems } = await read(`Question,${heading},Answer\nQ,${'x|'.repeat(5000)}y,z`);
    expect(problems).toMatchObject([{ message: { params: { count: 5001 } } }]);
  });

  const FENCES = '```\nx\n```\n'.repeat(5000);
  it.each([
    ['GIFT', `[markdown]${FENCES}{T}`],
    ['Moodle XML', moodle(FENCES).replace('"html"', '"markdown"')],
  ])('of fences in %s is skipped', async (_, text) => {
    expect(await keysOf(text)).toEqual(['1 much-code']);
  });
});
