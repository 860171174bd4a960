import { unzipSync, zipSync } from 'fflate';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import messages from '../../../content/messages/en/class/roster-file.json';
import { checkFile } from '../../../src/cli/check.ts';
import { applyMapping } from '../../../src/formats/roster-file/apply.ts';
import { readRoster } from '../../../src/formats/roster-file/read.ts';
import { CAUSES, MOST_BYTES, MOST_ROWS } from '../../../src/formats/roster-file/roster.ts';
import { workbook } from '../question-file/helpers.ts';

const read = (content, sheet) =>
  readRoster(typeof content === 'string' ? Buffer.from(content) : content, sheet);
const namesOf = ({ pupils }) => pupils.map(({ name }) => name);
const causeOf = (remark) => remark && `${remark.line} ${remark.message.key.replace('roster.', '')}`;
const BOTH = ['Mira Oakes', 'Ivy Marsh'];

const GOOGLE = (date, points) =>
  `Last Name,First Name,Email Address,Quiz 1\n${date},,,3/4/26\n${points},,,100\nOakes,Mira,mo@example.org,90\nMarsh,Ivy,im@example.org,`;
const CLEVER =
  'School_id,Student_id,Student_number,Last_name,Middle_name,First_name,Grade,Gender,DOB,Race,IEP_status,Student_email,Contact_name\n' +
  '1,007,12,Oakes,Jo,Mira,4,F,01/02/2016,White,Y,mo@example.org,Pat Oakes\n1,008,13,Marsh,,Ivy,4,F,03/04/2016,Asian,N,im@example.org,Lee Marsh';
const ONE_ROSTER =
  'sourcedId,status,enabledUser,role,username,givenName,familyName,email,password\n' +
  'a,active,true,teacher,pl,Pat,Lee,pl@example.org,swordfish\nb,active,true,student,mo,Mira,Oakes,,swordfish\n' +
  'c,tobedeleted,true,student,gg,Gus,Gone,,swordfish\nd,,FALSE,student,oo,Otto,Off,,swordfish\ne,,true,Student,im,Ivy,Marsh,,swordfish';
const CANVAS =
  'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n' +
  '"Oakes, Mira",1,001,mo,Math 4,9\n"Marsh, Ivy",2,002,im,Math 4,\n"Student, Test",3,,f00,Math 4,';

describe('a roster that is sure', () => {
  it.each([
    ['first;last\nMira;Oakes', ['Mira Oakes']],
    ['\ufefffirst,last\nIvy ,Marsh ', ['Ivy Marsh']],
    ['Nachname,Vorname\nBrandt,Lio', ['Lio Brandt']],
    ['Name;Vorname\nBrandt;Lio', ['Lio Brandt']],
    ['Nombre,Apellido paterno,Apellido materno\nJosé,de la Cruz,Peña', ['José de la Cruz Peña']],
    ['Name\nMira Oakes\nMira Oakes', ['Mira Oakes', 'Mira Oakes']],
    ["Name\n=1+1\n<b>Al</b>\n李明\nZoë O'Neil", ['=1+1', '<b>Al</b>', '李明', "Zoë O'Neil"]],
    ['First,Last\nAda,Null\nTom,Child\nJo,Page', ['Ada Null', 'Tom Child', 'Jo Page']],
    [Buffer.from('first,last\r\nSøren,Kjær\r\nJosé,Peña\r\n', 'latin1'), ['Søren Kjær', 'José Peña']],
    [Buffer.from('\ufeffName\r\nSøren Kjær\r\n', 'utf16le'), ['Søren Kjær']],
  ])('%j', async (content, names) => {
    const roster = await read(content);
    expect([namesOf(roster), roster.doubt]).toEqual([names, null]);
  });

  it.each([
    GOOGLE('Date', 'Points'),
    GOOGLE('Dátum', 'Pontok'),
    CLEVER,
    ONE_ROSTER,
    CANVAS,
    CANVAS.replace(/,(?! )/g, ';'),
    'LastName,FirstName,ID\n    Points Possible,,\nOakes,Mira,1\nMarsh,Ivy,2\nStudent,Test,3',
    'Mrs. Lee, Room 12\n\nStudents\n#,FIRST NAME,LAST NAME\n1,Mira,Oakes\n,,\n2,Ivy,Marsh\n3,,\nTotal: 2',
    'sep=;\nStudent name;Group\nMira Oakes;Blue\nStudent name;Group\nIvy Marsh;Red',
    '```csv\nName\nMira Oakes\nIvy Marsh\n```',
    'Students\nName\nMira Oakes\nIvy Marsh',
    'Name,Surname\nMira,Oakes\nIvy,Marsh',
    'Name,First name\nMira Oakes,Mira\nIvy Marsh,Ivy',
    'Student,Name\n0012,Mira Oakes\n0013,Ivy Marsh',
    'Name (Last First)\nOakes Mira\nMarsh Ivy',
    'Last, First\nOakes, Mira\nMarsh, Ivy',
    'Name\nOakes, Mira\nIvy Marsh',
    'Name,Grade\nOakes, Mira,4\nMarsh, Ivy,4',
    'Name, Grade\nOakes, Mira, 4\nIvy Marsh, 4',
    'Name        ID\nMira Oakes  12\nIvy Marsh   13',
    'Mira Oakes\n\n\nIvy Marsh\n',
    'Grade 4 roster\n1. Mira Oakes\n2) Ivy Marsh',
    'Mira Oakes <mo@example.org>\nIvy Marsh (1234)',
    'Oakes, Mira\nMarsh, Ivy',
    '1, Oakes, Mira\n2, Marsh, Ivy',
    '001\tOakes\tMira\tF\n002\tMarsh\tIvy\tF',
    'Mira|Oakes\nIvy|Marsh',
    'Lfd;Kind\n1;Mira Oakes\n2;Ivy Marsh',
  ])('finds both pupils in %j', async (content) => {
    const roster = await read(content);
    expect([namesOf(roster), roster.doubt]).toEqual([BOTH, null]);
  });

  it.each([
    'Name\n"King, Jr., Martin Luther"',
    'Name\nKing, Martin Luther, Jr.',
    'Name\nKing Jr., Martin Luther',
    'Name\nKing, Jr., Martin Luther',
    'Name\nMartin Luther King, Jr.',
    'Last,First\nKing, Jr.,Martin Luther',
    'Last,First,Suffix\nKing,Martin Luther,Jr.',
  ])('puts Jr. last in %j', async (content) => {
    expect(namesOf(await read(content))).toEqual(['Martin Luther King Jr.']);
  });

  it('reads a list that runs across one line', async () => {
    expect(namesOf(await read('Mira Oakes, Ivy Marsh, Lio Brandt'))).toEqual([...BOTH, 'Lio Brandt']);
  });

  it('says which lines it left out, and why', async () => {
    expect((await read(ONE_ROSTER)).skipped.map(causeOf)).toEqual(['2 not-a-student', '4 left', '5 left']);
    expect((await read(CANVAS)).skipped.map(causeOf)).toEqual(['2 no-name', '3 not-a-name', '6 not-a-name']);
    const odd = await read(`First,Last\nMira,Oakes\nCher,\nMira,Oakes\n${'a'.repeat(81)},b`);
    expect([...odd.notes, ...odd.skipped].map(causeOf)).toEqual([
      '3 half-name',
      '4 same-name',
      '5 long-name',
    ]);
  });

  it('keeps nothing but names', async () => {
    expect(JSON.stringify([await read(CLEVER), await read(ONE_ROSTER)])).not.toMatch(
      /@|swordfish|2016|Asian|Pat Oakes/,
    );
  });

  it('finds the sheet with headings, and reads another when asked', async () => {
    const parts = unzipSync(workbook(['Lio Brandt']));
    const second = unzipSync(workbook(['Room 12'], [], ['No.', 'Last', 'First'], [1, 'Oakes', 'Mira']));
    const edit = (path, pattern, change) =>
      (parts[path] = Buffer.from(Buffer.from(parts[path]).toString().replace(pattern, change)));
    edit(
      'xl/workbook.xml',
      /<sheet [^>]*r:id="([^"]*)"[^>]*>/,
      '<sheet name="Notes" sheetId="1" r:id="$1"/><sheet name="Class" sheetId="2" r:id="two"/>',
    );
    edit(
      'xl/_rels/workbook.xml.rels',
      /<Relationship [^>]*sheet1[^>]*>/,
      (tag) => tag + tag.replace(/Id="[^"]*"/, 'Id="two"').replace('sheet1', 'sheet2'),
    );
    const book = zipSync({ ...parts, 'xl/worksheets/sheet2.xml': second['xl/worksheets/sheet1.xml'] });
    expect(await read(book)).toMatchObject({ pupils: [{ name: 'Mira Oakes', line: 4 }], sheet: 'Class' });
    expect(namesOf(await read(book, 'Notes'))).toEqual(['Lio Brandt']);
  });
});

describe('a roster that is in doubt', () => {
  it.each([
    ['Brandt,Lio\nOkafor,Chidi', '1 which-first'],
    ['Mira Oakes;Pat Oakes\nIvy Marsh;Lee Marsh', '1 which-columns'],
    ['Name,Perekond\nMira,Oakes\nIvy,Marsh', '1 which-columns'],
    ['First name,Last name,First name,Last name\nMira,Oakes,Pat,Oakes', '1 which-columns'],
    ['Mira, Oakes\nIvy, Marsh', '1 unclear-name'],
    ['Name\nOakes,Mira\nMarsh,Ivy', '2 extra-cells'],
    ['Diákok\nMira Oakes\nIvy Marsh', '1 first-line'],
    ['sourcedId,givenName,familyName\na,Pat,Lee', '1 no-roles'],
  ])('%j', async (content, cause) => {
    expect(causeOf((await read(content)).doubt)).toBe(cause);
  });

  it('is read again as the teacher says', async () => {
    const { columns, entries } = await read('Perekond,Eesnimi\nBrandt,Lio');
    expect(columns.map(({ letter }) => letter)).toEqual(['A', 'B']);
    expect(namesOf(applyMapping(entries, { roles: ['last', 'first'], from: 2 }))).toEqual(['Lio Brandt']);
  });
});

describe('a roster that is refused', () => {
  it.each([
    ['1 empty', ' \n,,\n'],
    ['1 no-names', 'First,Last\n'],
    ['1 no-names', '1,2\n3,4'],
    ['2 open-quote', 'Name,ID\n"Oakes, Mira,1\nIvy Marsh,2'],
    ['1 not-text', '%PDF-1.4\nMira Oakes'],
    ['1 bad-workbook', Buffer.from([0x50, 0x4b, 3, 4, 1, 2, 3])],
    ['1 too-many', 'Mira Oakes\n'.repeat(MOST_ROWS + 1)],
    ['1 too-big', Buffer.alloc(MOST_BYTES + 1, 'a')],
  ])('%s', async (cause, content) => {
    const roster = await read(content);
    expect([causeOf(roster.refusal), roster.pupils]).toEqual([cause, []]);
  });

  it('has words for every cause', () => {
    expect(Object.keys(messages).sort()).toEqual(CAUSES.map((cause) => `roster.${cause}`).sort());
  });
});

describe('fortune-hunter check', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fortune-hunter-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const check = (content, name = 'file.csv') => (
    writeFileSync(join(folder, name), content),
    checkFile(join(folder, name))
  );

  it.each([
    CANVAS,
    CLEVER,
    ONE_ROSTER,
    'first;last\nMira;Oakes\nIvy;Marsh',
    'Name,Notes\nMira Oakes,sits in front\nIvy Marsh,new',
    'Nachname,Vorname\nOakes,Mira\nMarsh,Ivy',
    'Name\nOakes, Mira\nMarsh, Ivy',
    'Oakes, Mira\nMarsh, Ivy',
    'Mira,Oakes\nIvy,Marsh',
    'Mira Oakes\nIvy Marsh',
    '1,Mira Oakes\n2,Ivy Marsh',
    workbook(['First', 'Last'], ['Mira', 'Oakes'], ['Ivy', 'Marsh']),
  ])('knows roster %#', async (content) => {
    expect(await check(content)).toMatchObject({
      usable: true,
      report: { kind: 'roster', pupils: BOTH.map((name) => ({ name })) },
    });
  });

  it('gives no names where it would have to guess', async () => {
    expect(await check('Brandt,Lio\nOkafor,Chidi', 'roster.csv')).toMatchObject({
      usable: false,
      report: {
        kind: 'roster',
        pupils: [],
        problems: [{ line: 1, message: expect.stringContaining('A, B') }],
      },
    });
  });

  it.each([
    'France,Paris\nSpain,Madrid',
    'Hamlet\tWilliam Shakespeare\nEmma\tJane Austen\nMatilda\tRoald Dahl',
    '2\tJohn Adams\n16\tAbraham Lincoln\n27\tWilliam Taft',
    'Name,Known for\nAda Lovelace,programs\nIsaac Newton,gravity',
    'Name,Symbol\nIron,Fe\nGold,Au',
    'student,estudiante\nbook,libro',
    'first,primero\nlast,último',
    'Question,A,B,Answer\nWho won?,Emma,Liam,A\nWho lost?,Noah,Ava,B',
  ])('still takes %j for questions', async (content) => {
    expect(await check(content)).toMatchObject({ usable: true, report: { kind: 'questions' } });
  });
});

describe('what teachers write around the names', () => {
  it.each([
    'Name\nMira Oakes*\nIvy Marsh (IEP)\n* = ELL\nWhole class\nClass avg',
    'Name\nMira Oakes - peanut allergy\nIvy Marsh – ELL',
    'Name\n"Oakes, Mira (IEP)"\n"Marsh, Ivy [504]"',
    'First,Last\nMira,Oakes*\nIvy,Marsh (new)',
  ])('is no part of a name, and the teacher is told so: %j', async (text) => {
    const roster = await read(text);
    expect([namesOf(roster), roster.notes.map(causeOf)]).toEqual([BOTH, ['2 aside', '3 aside']]);
  });

  it('stays where it may be part of the name', async () => {
    const names = ['Jack (B)', 'Robert (Bobby) Finch', 'Ana Ruiz - Lopez', 'ANA RUIZ - LOPEZ'];
    expect(namesOf(await read(`Name\n${names.join('\n')}`))).toEqual(names);
  });

  it('does not let two students on a line pass for one', async () => {
    for (const text of ['Mira Oakes, Tobias Finch', 'Mira Oakes, Tobias Finch\nIvy Marsh, Liam Chen'])
      expect(causeOf((await read(text)).doubt)).toBe('1 unclear-name');
    expect((await read('De La Cruz, Ana Maria\nVan Dyke, Mary Jo')).doubt).toBe(null);
  });
});
