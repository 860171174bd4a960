import { describe, expect, it } from 'vitest';
import messages from '../../../content/messages/en/level-check.json';
import { readLevel } from '../../../src/formats/level-file/read.ts';
import { CLEAN, edited, formatter, found, ORIGINAL, read, vocabulary } from './helpers.ts';

const MEGABYTE = 1024 * 1024;
const LOCKS = '\n# = sun lock\n% = moon lock\nk = sun key\nm = moon key';
const said = (text) => read(text).problems.map(({ message }) => formatter.text(message));

/** A full grid of rooms, fifty to a row. */
function grid(rows) {
  const map = Array(rows)
    .fill(Array(50).fill('o').join('-'))
    .join(`\n${'| '.repeat(50)}\n`);
  return `S${map.slice(1, -1)}T`;
}

const CASES = [
  ['1 newer-format', edited('Format: 1', 'Format: 2\nWeather: rain')],
  ['1 bad-format', edited('Format: 1', 'Format: txt')],
  ['1 too-big', CLEAN.padEnd(MEGABYTE + 1)],
  ['1 too-big', `${CLEAN}// ${'é'.repeat(MEGABYTE / 2)}`],
  ['4 unknown-label', edited('Theme', 'Weather')],
  ['1 unknown-label', 'Teir: 2\nS-T'],
  ['1 stray-line', 'Tier 2\nS-T'],
  ['1 stray-line', 'Right answers 12\nS-T'],
  ['2 stray-line', 'Author: Ms. Oakes\nTier 2\nS-T'],
  ['6 stray-line', edited('Tier: 2', 'make it hard')],
  ['25 stray-legend-line', `${CLEAN}zz = sock bat`],
  ['25 repeated-label', `${CLEAN}Tier: 3`],
  ['2 long-name', edited('Hall', 'Hall'.repeat(20))],
  ['4 unknown-theme', edited('cellar', 'celar')],
  ['5 unknown-skill', edited('division facts', 'spelling')],
  ['6 bad-tier', edited('Tier: 2', 'Tier: 4')],
  ['6 bad-tier', edited('Tier: 2', 'Tier: 0')],
  ['7 bad-goal', edited('answers: 8', 'answers: -8')],
  ['7 bad-goal', edited('answers: 8', 'answers: 8.5')],
  ['7 bad-goal', edited('answers: 8', 'answers: 1,000')],
  ['8 unknown-creature', edited('sock bat', 'constructor')],
  ['8 boss-wanders', edited('sock bat', 'abacus dragon')],
  ['9 unknown-direction', edited('north', 'forward')],
  ['23 blank-entry', edited(' chest with honey cake', '')],
  ['25 repeated-mark', `${CLEAN}b = nap cap`],
  ['25 reserved-mark', `${CLEAN}| = nap cap`],
  ['22 unknown-thing', edited('2 split slimes', 'unicorn')],
  ['21 unknown-thing', edited('with sun key and', 'with sun kye and')],
  ['21 unknown-thing', edited('with sun key and', 'with snu key and')],
  ['24 unknown-key', edited('locked with sun', 'locked with blue')],
  ['24 lock-needs-one-key', edited('door locked with sun key', 'locked door')],
  ['24 lock-needs-one-key', edited('locked with sun', 'locked with sun and moon')],
  ['22 lock-in-room', edited('2 split slimes', 'sock bat, locked door')],
  ['21 bad-count', edited('20 coins', 'coins')],
  ['21 bad-count', edited('20 coins', '-20 coins')],
  ['21 bad-count', edited('2 red', '2.5 red')],
  ['21 bad-count', edited('2 red', '99999999999 red')],
  ['22 bad-count', edited('2 split', '0 split')],
  ['23 empty-chest', edited('chest with honey cake', 'chest')],
  ['23 too-many-chests', edited('honey cake', 'honey cake, chest with 5 coins')],
  ['22 too-many-enemies', edited('2 split slimes', '2 split slimes and 3 sock bats')],
  ['22 too-many-enemies', edited('2 split', '99999999999 split')],
  ['19 enemies-at-start', edited('start', 'start, sock bat')],
  ['2 exit-at-start', 'S-o\nS = start, teleporter'],
  ['20 chest-at-exit', edited('teleporter', 'teleporter, chest with 5 coins')],
  ['20 two-kinds-of-exit', edited('teleporter', 'teleporter, fortune')],
  ['1 no-map', ''],
  ['2 no-map', 'Name: Soon\nMap:'],
  ['101 too-many-rooms', grid(51)],
  ['13 tab-in-map', edited('    #', '\t#')],
  ['14 words-in-map', edited('a-b:c', 'a-b:cake')],
  ['14 unknown-mark', edited('c = chest with honey cake\n', '')],
  ['13 unknown-mark', edited('# = door locked with sun key', '')],
  ['2 diagonal', 'S-T\n \\'],
  ['16 rooms-touch', edited('S-o', 'So')],
  ['16 loose-across', edited('S-o', 'S-o-')],
  ['15 loose-down', edited('    |', '   |')],
  ['13 loose-mark', edited('    #', '     #')],
  ['2 passages-cross', '  S\no-|-o\n  T'],
  ['2 passages-cross', ' S\no:o\n T'],
  ['1 two-locks', `k-m-S#%T${LOCKS}`],
  ['1 long-dash', 'S—o—o—o\n      |\n      T'],
  ['1 uneven-passages', 'S---o\n|   |\no-o-T'],
  ['3 uneven-passages', 'S-o T\n|   |\no---o'],
  ['11 no-start', edited('S = start', 'S = empty')],
  ['16 second-start', edited('S-o', 'S-S')],
  ['11 no-exit', edited('T = teleporter', 'T = empty')],
  ['16 second-exit', edited('S-o', 'S-T')],
  ['16 room-cut-off', edited('S-o', 'S o-o')],
  ['13 lock-without-key', edited('sun key and ', '')],
  ['1 key-behind-own-lock', `T-S#k${LOCKS}`],
  ['3 key-locked-away, 3 key-locked-away', `  T\n  |\nm#S%k${LOCKS}`],
  ['1 lock-without-key', `S%o#k-T${LOCKS}`],
  ['1 room-cut-off', `k S#T${LOCKS}`],
  ...['$1.5', '$1,25', '$0', '$1000', '$1.255', '2.5 cents', 'cents'].map((money) => [
    '21 bad-money',
    edited('20 coins', money),
  ]),
  ['2 one-way-needs-direction', 'S%T\n% = one-way door'],
  ['1 two-arrows', 'S><T'],
  ['1 arrow-astray', 'S^T'],
  ['1 secret-door', 'S?@T'],
  ['1 wrong-way', 'o-o>S-T'],
  ['2 lock-without-key', 'S-T\nT = teleporter locked with star key'],
  ['2 lock-needs-one-key', 'S-T\nT = locked teleporter'],
  ['2 lock-in-room', 'S-a-T\na = sock bat, secret passage'],
  ['3 too-many-rooms', ORIGINAL.replace('3x3', '9999x9999')],
  ['3 original-count', ORIGINAL.replace('3x3', '3x4')],
  ['3 original-count', ORIGINAL.replace('3x3', '3x2')],
  ['4 original-theme', ORIGINAL.replace('\n1\n', '\n6\n')],
  ['6 original-length', ORIGINAL.replace('qv00', 'qv')],
  ['6 original-door', ORIGINAL.replace('00Su', '00Sz')],
  ['6 original-same-side', ORIGINAL.replace('00Su', 'SlSu')],
  ['14 original-room', ORIGINAL.replace('P', 'Q')],
  ['7 original-enemy', ORIGINAL.replace('018', '01z')],
  ['6 original-item', ORIGINAL.replace('qv', 'zv')],
  ['3 original-no-entrance', ORIGINAL.replace('Se', '00')],
  ['12 second-start', ORIGINAL.replace('Nx00', 'NxSe')],
  ['3 original-no-exit', ORIGINAL.replace('Nx', '00')],
  ['8 original-exit-cut-off', ORIGINAL.replace('qv', '00')],
  ['8 original-no-big-key', ORIGINAL.replace('rb', '00')],
];

describe('a mistake', () => {
  it.each(CASES.map(([expected, text], index) => ({ expected, text, index })))(
    'is reported alone, with its line: $expected ($index)',
    ({ expected, text }) => {
      expect(found(text).join(', ')).toBe(expected);
      expect(read(text).level).toBeNull();
      for (const sentence of said(text)) expect(sentence).not.toMatch(/[{}]/);
    },
  );

  it('is tested for every message', () => {
    const tested = new Set(CASES.map(([expected]) => expected.split(' ').pop()));
    const codes = Object.keys(messages).flatMap((key) => key.match(/^level-file\.(.*)/)?.[1] ?? []);
    expect(codes.filter((code) => !tested.has(code))).toEqual([
      'did-you-mean',
      'choose-from',
      'more-problems',
    ]);
  });

  it.each([
    ['pot goblin', 'pot gobiln', 'Did you mean "pot goblin"?'],
    ['pot goblin', 'goblins', 'Did you mean "pot goblin"?'],
    ['honey cake', 'hunny cake', 'Did you mean "honey cake"?'],
    ['division facts', 'division', 'Choose from: division facts, long division.'],
    ['Tier', 'Teir', 'Did you mean "Tier"?'],
    ['cellar', 'moon', 'Choose from: gate, cellar, crystal, vault, '],
    ['locked with sun', 'locked with mon', 'Did you mean "moon"?'],
  ])('gets advice: %s typed as %s', (right, wrong, advice) => {
    expect(said(edited(right, wrong))).toEqual([expect.stringContaining(advice)]);
  });

  it('does not hide the others', () => {
    const text = edited(
      'cellar',
      'celar',
      'Tier: 2',
      'Tier: 9',
      'S-o',
      'S o',
      'sun key and ',
      '',
      'honey',
      'money',
    );
    expect(found(text)).toEqual([
      '4 unknown-theme',
      '6 bad-tier',
      '13 lock-without-key',
      '16 room-cut-off',
      '23 unknown-thing',
    ]);
  });

  it('keeps its line among blank lines, comments and Windows line ends', () => {
    expect(found('\r\n// mine\r\n\r\nTier: 7\r\nS-T')).toEqual(['4 bad-tier']);
  });

  it('is a tier that none of the skills has', () => {
    const uneven = { ...vocabulary, skills: { 'times-facts': { tiers: 2 }, 'division-facts': { tiers: 1 } } };
    expect(readLevel(CLEAN, uneven).problems).toEqual([]);
    expect(readLevel(edited('Tier: 2', 'Tier: 3'), uneven).problems).toMatchObject([
      { line: 6, message: { params: { most: 2 } } },
    ]);
  });
});

describe('solvable', () => {
  it.each([
    [true, `T%o#S-k-o#m${LOCKS}`],
    [true, 'o S-T'],
    [true, 'Tier: 9\nS-T'],
    [false, 'S T'],
    [false, `S#k-T${LOCKS}`],
    [false, 'S#T'],
    [false, 'S<T'],
    [true, `k<S#T${LOCKS}`],
    [false, `k#S-T\nT = exit locked with sun key${LOCKS}`],
  ])('is %s for %j', (solvable, text) => {
    expect(read(text).solvable).toBe(solvable);
  });
});

describe('the limits', () => {
  it('allow 2,500 rooms', () => {
    expect(read(grid(50))).toMatchObject({ problems: [], rooms: 2500, solvable: true });
  });

  it('allow 1 MB', () => {
    expect(read(CLEAN.padEnd(MEGABYTE))).toEqual(read(CLEAN));
  });

  it('end a list of problems after 100', () => {
    const problems = found(`S-T\n${'Weather: rain\nTier: 1\n'.repeat(300)}`);
    expect(problems).toHaveLength(101);
    expect(problems[100]).toMatch(/more-problems/);
  });
});
