import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  MAX_CLASS_FILE_BYTES,
  readClassFile,
  writeClassFile,
} from '../../../src/formats/class/class-file.ts';
import { CARRIED_SAVE } from '../../../src/formats/hand-in/carried.ts';
import { combineReports } from '../../../src/formats/hand-in/combine.ts';
import { file, mergeClasses, verdictsOn } from '../../../src/formats/hand-in/filing.ts';
import { readCode } from '../../../src/formats/hand-in/link.ts';
import { linkTo, readAddressed } from '../../../src/formats/hand-in/pasted.ts';
import { standingOf } from '../../../src/formats/hand-in/standing.ts';
import { itemsInFile, itemsInText } from '../../../src/game/classroom/collect/items.ts';
import { suggestion } from '../../../src/game/classroom/collect/suggestion.ts';
import { reportOf } from '../../../src/game/learning/class/record.ts';
import { slipper } from '../../../src/game/learning/simulated/children.ts';
import { afterLesson, codeOf, NOBODY, PLAYER, restoredFrom } from './pupils.ts';

const NOW = Date.UTC(2026, 5, 1);
const lesson = (history, today, problems, assignment = undefined) =>
  afterLesson(
    history,
    slipper(0.2),
    { skills: ['times-facts'], today },
    { device: `d${today}`, problems, assignment },
  );
const MONDAY = lesson(NOBODY, 20_500, 10, 'first');
const TUESDAY = lesson(restoredFrom(codeOf(MONDAY)), 20_501, 6, 'second');
const byLink = (history) => ({ standing: readCode(codeOf(history)).value, code: codeOf(history), hint: '' });
const byFile = (history) => ({ standing: standingOf(history), code: null, hint: 'Mira' });
const EMPTY = { id: 'c', name: 'Room 4', pupils: [{ id: 'p', name: 'Mira' }], assignments: [], filed: [] };

describe('pasted text', () => {
  const CODES = [1, 2, 3].map((n) => codeOf({ ...MONDAY, player: { ...PLAYER, id: `${n}`.repeat(20) } }));
  const [A, B, C] = CODES.map((code) => linkTo('https://example.org/game/', code));
  const read = (text) =>
    itemsInText(text, { key: 'pasted' }).map((item) =>
      item.arrival
        ? [CODES.indexOf(item.arrival.code), item.arrival.hint]
        : [item.problem.key.split('.').pop(), item.hint],
    );
  const wrapped = (text, width, gap) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(gap);

  it.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['Excel’s Unicode text', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ])('is the same from a file in %s', async (_, encode) => {
    const items = await itemsInFile(new File([encode(`José Peña\t${A}\r\nSøren\t${B}\r\n`)], 'links.txt'));
    expect(items.map(({ arrival }) => [arrival?.code, arrival?.hint])).toEqual([
      [CODES[0], 'José Peña'],
      [CODES[1], 'Søren'],
    ]);
  });

  const NAMED = [
    [0, 'Zoë Okafor'],
    [1, '李明'],
    [2, "Sam O'Neil"],
  ];
  const NAMELESS = [
    [0, ''],
    [1, ''],
    [2, ''],
  ];

  it.each([
    ['a column with a heading and blank rows', `Your link\r\n\r\n${A}\r\n \r\n${B}\r\n${C}`, NAMELESS],
    ['codes alone', CODES.join('\n'), NAMELESS],
    ['a row', [A, B, C].join('\t'), NAMELESS],
    [
      'a form’s rows',
      `Timestamp\tName\tLink\n3/4/2026 9:01:22\tZoë Okafor\t${A}\n2026/03/04 9:02:00 AM GMT-5\t李明\t${B}\n4.3.2026 09:03\tSam O'Neil\t${C}\n`,
      NAMED,
    ],
    [
      'quoted CSV, names last',
      `\ufeff"Link";"Name"\n"${A}";"Zoë Okafor"\n"${B}";"李明"\n"${C}";"Sam O'Neil"`,
      NAMED,
    ],
    [
      'wrapped and quoted mail',
      [A, B, C].map((link) => `> ${wrapped(link, 72, '\n> ')}`).join('\n'),
      NAMELESS,
    ],
    ['quoted-printable mail', [A, B, C].map((link) => wrapped(link, 75, '=\r\n')).join('\r\n'), NAMELESS],
    [
      'a break just after the address',
      [A, B, C].map((link) => link.replace('/in/', '/in/\n')).join('\n'),
      NAMELESS,
    ],
    ['spaces put in', [A, B, C].map((link) => wrapped(link, 64, ' ')).join('\n'), NAMELESS],
    [
      'a redirector',
      [A, B, C]
        .map((link) => `https://safe.example/?url=${encodeURIComponent(link)}&data=05%7C01`)
        .join('\n'),
      NAMELESS,
    ],
    [
      'escaping twice',
      [A, B, C].map((link) => encodeURIComponent(encodeURIComponent(link))).join('\n'),
      NAMELESS,
    ],
    ['brackets, and a link said twice', `<${A}>.\n[${B}](${B})\n(${C})`, NAMELESS],
  ])('is read from %s', (_, text, expected) => {
    expect(read(text)).toEqual(expected);
  });

  it('says whose link is cut, changed or missing, and loses none of the others', () => {
    const changed = B.slice(0, -20) + (B.endsWith('x', B.length - 19) ? 'y' : 'x') + B.slice(-19);
    expect(
      read(`Name,Link\nAda,${A.slice(0, -30)}\n${CODES[2]}\nBo,${changed}\nCy,I forgot\nDi,${A}`),
    ).toEqual([
      ['cut', 'Ada'],
      [2, ''],
      ['damaged', 'Bo'],
      ['no-link', 'Cy I forgot'],
      [0, 'Di'],
    ]);
  });

  it('is refused past its limits', () => {
    expect(read('x'.repeat(1_000_001))).toEqual([['too-long', '']]);
    expect(read(`${A}\n`.repeat(1001))).toEqual([['too-many', '']]);
    expect(read('Hello')).toEqual([['no-link', '']]);
  });

  it('gives an address its code, whatever a mail program added', () => {
    const [code] = CODES;
    for (const part of [
      code,
      `${code}.`,
      `${code}?utm=1`,
      wrapped(code, 70, '%20'),
      wrapped(code, 70, '%0D%0A'),
    ])
      expect(readAddressed(part).value).toBe(code);
    expect([readAddressed('').error, readAddressed(code.slice(0, -9)).error]).toEqual(['cut', 'cut']);
  });
});

describe('a name beside a link', () => {
  const pupils = ['Zoë Okafor', 'Sam Lee', 'Sam Park', 'Lee, Ann Marie', '李明', 'Maya R.'].map((name) => ({
    id: name,
    name,
  }));
  it.each([
    ['zoe okafor', 'Zoë Okafor'],
    ['Zoe', 'Zoë Okafor'],
    ['sam.park@school.example', 'Sam Park'],
    ['Lee Sam Period', 'Sam Lee'],
    ['Sam P', 'Sam Park'],
    ['Ann Lee', 'Lee, Ann Marie'],
    ['Maya Rao', 'Maya R.'],
    ['李明', '李明'],
    ['Sam', null],
    ['Zoe Smith', null],
    ['', null],
  ])('such as "%s" suggests %s', (hint, id) => {
    expect(suggestion(hint, pupils)).toBe(id);
  });
});

describe('a child who goes on from an old link', () => {
  const kept = file(EMPTY, [byLink(MONDAY), byLink(TUESDAY)], NOW);
  const verdictOn = (from, arrival) => verdictsOn(from, [arrival]).get(arrival);
  const fromMonday = (...rest) => lesson(restoredFrom(codeOf(MONDAY)), 20_600, ...rest);

  it.each([3, 6])('is pointed out, and her tally of %i is kept, once', (tries) => {
    const arrival = byLink(fromMonday(tries, 'third'));
    expect(verdictOn(kept, arrival)).toBe('forked');
    const after = file(kept, [arrival], NOW + 1);
    expect(after.filed).toMatchObject([
      {
        code: codeOf(TUESDAY),
        heard: NOW + 1,
        report: { assignments: { second: { tries: 6 }, third: { tries } } },
      },
    ]);
    expect(verdictOn(after, arrival)).toBe('astray');
    expect(file(after, [arrival], NOW + 2)).toBe(after);
    expect(mergeClasses(kept, after).merged.filed[0].report).toEqual(after.filed[0].report);
  });

  it('lowers no tally when she overtakes, by link or by file', () => {
    const linked = lesson(fromMonday(2, 'second'), 20_601, 9);
    for (const arrival of [byLink(linked), byFile(lesson(MONDAY, 20_601, 9))]) {
      expect(verdictOn(kept, arrival)).toBe('overtaking');
      expect(file(kept, [arrival], NOW).filed[0].report.assignments.second.tries).toBe(6);
    }
  });

  it('is told from a link that is merely old, however many devices ago that was', () => {
    const days = [MONDAY];
    for (let day = 1; day < 25; day++)
      days.push(lesson(restoredFrom(codeOf(days[day - 1])), 20_500 + day, 2));
    const links = days.map(byLink);
    expect(new Set(verdictsOn(EMPTY, links).values())).toEqual(new Set(['new', 'newer']));
    const late = file(EMPTY, links.slice(-1), NOW);
    expect(new Set(verdictsOn(late, links).values())).toEqual(new Set(['older', 'repeated']));
    expect(verdictOn(late, byLink(fromMonday(3)))).toBe('astray');
  });

  it('has all of it counted once she opens the latest link there, a dozen devices later', () => {
    let latest = MONDAY;
    for (let day = 1; day <= 12; day++) latest = lesson(restoredFrom(codeOf(latest)), 20_500 + day, 2);
    const own = fromMonday(3);
    const carried = CARRIED_SAVE.merge(own.carried, restoredFrom(codeOf(latest)).carried);
    const both = byLink({ ...own, carried });
    expect(both.standing.reach.counter).toBe(10 + 24 + 3);
    expect(verdictOn(file(EMPTY, [byLink(latest)], NOW), both)).toBe('newer');
  });
});

describe('filing', () => {
  const both = file(EMPTY, [byLink(TUESDAY), byLink(MONDAY)], NOW);

  it('makes days of the links, in whatever order they are brought in', () => {
    const [{ report }] = both.filed;
    expect(report.days).toMatchObject([
      { day: 20_500, tries: 10 },
      { day: 20_501, tries: 6 },
    ]);
    expect(report.assignments).toMatchObject({ first: { tries: 10 }, second: { tries: 6 } });
  });

  it('changes nothing for an older or a repeated link, or for a file of the same work', () => {
    const again = [byLink(MONDAY), byLink(TUESDAY), byFile(MONDAY), byFile(TUESDAY)];
    expect(again.map((arrival) => verdictsOn(both, again).get(arrival))).toEqual([
      'older',
      'repeated',
      'older',
      'repeated',
    ]);
    expect(file(both, again, NOW + 1)).toBe(both);
  });

  it('takes a full history in place of its link, and not the reverse', () => {
    for (const arrivals of [
      [byLink(MONDAY), byFile(MONDAY)],
      [byFile(MONDAY), byLink(MONDAY)],
    ]) {
      const [{ report, code }] = arrivals.reduce((kept, arrival) => file(kept, [arrival], NOW), EMPTY).filed;
      expect(report).toEqual(reportOf(standingOf(MONDAY).record));
      expect(code).toBe(codeOf(MONDAY));
    }
  });

  it.each([0, 47_117])('puts work from day %i down to the day it was filed', (day) => {
    expect(file(EMPTY, [byLink(lesson(NOBODY, day, 3))], NOW).filed[0].report.days).toMatchObject([
      { day: NOW / 86_400_000, tries: 3 },
    ]);
  });

  it('adds up a pupil who started afresh', () => {
    const report = combineReports([
      both.filed[0].report,
      reportOf(standingOf(lesson(NOBODY, 20_501, 4, 'second')).record),
    ]);
    expect(report).toMatchObject({
      totals: { tries: 20 },
      skills: { 'times-facts': { tries: 20 } },
      assignments: { second: { tries: 10 } },
      days: [{ tries: 10 }, { tries: 10 }],
    });
  });

  it('merges two copies of a class to the newer work, either way, and keeps a match', () => {
    const earlier = file(
      { ...EMPTY, pupils: [...EMPTY.pupils, { id: 'q', name: 'Bo' }] },
      [byLink(MONDAY)],
      NOW + 5,
    );
    earlier.filed[0].pupil = 'p';
    expect(mergeClasses(both, earlier)).toMatchObject({
      pupils: ['Bo'],
      handIns: 0,
      merged: { filed: [{ counter: 16, pupil: 'p' }] },
    });
    expect(mergeClasses(earlier, both)).toMatchObject({
      pupils: [],
      handIns: 1,
      merged: { filed: [{ counter: 16, pupil: 'p' }] },
    });
  });
});

describe('a class file', () => {
  const TEXT = readFileSync('tests/fixtures/classes/v1.json', 'utf8');
  const FILE = JSON.parse(TEXT);
  const read = (text) => readClassFile(Buffer.from(text));

  it('of the first version opens, and reads the same when written again', () => {
    const { value } = read(TEXT);
    expect(value).toMatchObject({
      name: 'Room 12',
      pupils: [{ name: 'Zoë Okafor' }, { name: '李明' }],
      filed: [{ counter: 50 }],
    });
    expect(read(`\ufeff${writeClassFile(value)}`).value).toEqual(value);
  });

  it.each([
    ['empty', '', 'not-ours'],
    ['a player’s', readFileSync('tests/fixtures/players/v1.json'), 'not-ours'],
    ['cut short', TEXT.slice(0, 900), 'damaged'],
    ['matched to nobody in it', JSON.stringify({ ...FILE, pupils: [] }), 'damaged'],
    ['newer', JSON.stringify({ ...FILE, version: 2 }), 'newer'],
    ['too big', Buffer.alloc(MAX_CLASS_FILE_BYTES + 1), 'too-big'],
  ])('is refused when it is %s', (_, text, error) => {
    expect(read(text)).toEqual({ ok: false, error });
  });
});
