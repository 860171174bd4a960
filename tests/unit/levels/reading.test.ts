import { describe, expect, it } from 'vitest';
import { readLevel } from '../../../src/formats/level-file/read.ts';
import { CLEAN, edited, read, vocabulary } from './helpers.ts';

const MAP = /^ {4}T\n[^]*S-o\n/m;
const door = (to, lock = null) => ({ to, kind: 'door', lock });
const arch = (to) => ({ to, kind: 'arch', lock: null });
const room = (x, y, passages, enemies = [], chest = null) => ({ x, y, passages, enemies, chest });

describe('format 1', () => {
  it('is read in full', () => {
    expect(read(CLEAN)).toEqual({
      problems: [],
      rooms: 6,
      solvable: true,
      level: {
        id: 'practice',
        name: 'The Practice Hall',
        theme: 'cellar',
        skills: ['times-facts', 'division-facts'],
        tier: 2,
        goal: 8,
        wanderers: ['sock-bat', 'split-slime'],
        facing: 'north',
        start: '1,2',
        exit: { room: '1,0', kind: 'teleporter' },
        rooms: {
          '1,0': room(1, 0, { south: door('1,1', 'sun') }),
          '0,1': room(0, 1, { east: door('1,1') }, ['pot-goblin', 'sock-bat'], {
            cents: 200,
            items: ['red-potion', 'red-potion'],
            keys: ['sun'],
          }),
          '1,1': room(
            1,
            1,
            { north: door('1,0', 'sun'), east: arch('2,1'), south: door('1,2'), west: door('0,1') },
            ['split-slime', 'split-slime'],
          ),
          '2,1': room(2, 1, { west: arch('1,1') }, [], { cents: 0, items: ['honey-cake'], keys: [] }),
          '1,2': room(1, 2, { north: door('1,1'), east: door('2,2') }),
          '2,2': room(2, 2, { west: door('1,2') }),
        },
      },
    });
  });
});

describe('the same level, as people type it', () => {
  const variants = {
    'Windows line ends and a BOM': `\uFEFF${CLEAN.replace(/\n/g, '\r\n')}`,
    'old Mac line ends': edited(/\n/g, '\r'),
    'no last line end': CLEAN.trimEnd(),
    'double spacing': edited(/\n/g, '\n\n'),
    'trailing spaces and tabs': edited(/\n/g, ' \t\n'),
    'indented with spaces': edited(/^/gm, '   '),
    'indented with a tab': edited(/^/gm, '\t'),
    'no-break spaces': edited(/ /g, '\u00A0'),
    'tabs after labels': edited(/: /g, ':\t', / = /g, '\t=\t'),
    capitals: CLEAN.toUpperCase().replace('THE PRACTICE HALL', 'The Practice Hall'),
    'small letters': CLEAN.toLowerCase().replace('the practice hall', 'The Practice Hall'),
    'legend lines capitalized by a word processor': edited(/^[abc](?= =)/gm, (mark) => mark.toUpperCase()),
    'full-width letters': edited('cellar', 'ｃｅｌｌａｒ'),
    'hyphens, underscores and run-together names': edited(
      'pot goblin',
      'pot-goblin',
      'honey cake',
      'honey_cake',
      'times facts',
      'TimesFacts',
    ),
    'plurals either way': edited(
      '2 red potions',
      '2 red potion',
      'times facts',
      'times fact',
      'Skills',
      'Skill',
    ),
    'equals for colons': edited(/: /g, ' = ', 'Map:', 'Map =', 'Legend:', 'Legend ='),
    'colons for equals': edited(/ = /g, ': '),
    'no spaces around either': edited(/ = /g, '=', /: /g, ':', /, /g, ','),
    'dashes for both': edited(/ = /g, ' – ', /: /g, ' - '),
    arrows: edited(/ = /g, ' -> '),
    'quoted values': edited(/: (.*)/g, ': "$1"', / = (.*)/g, ' = “$1”'),
    'quoted marks': edited(/^(.) = /gm, "'$1' = "),
    semicolons: edited(/,/g, ';'),
    'and for commas': edited(/,/g, ' and'),
    ampersands: edited(/ and /g, ' & '),
    'whole sentences': edited(
      /^a = .*/m,
      'a = A pot goblin and a sock bat guarding a treasure chest with the sun key, twenty gold coins, and two red potions.',
    ),
    brackets: edited(/^a = .*/m, 'a = pot goblin + sock bat + chest (sun key, coins: 20, red potion (2))'),
    'counts after names': edited('2 split slimes', 'split slime x2', '2 red potions', '2x red potion'),
    'a name written twice': edited('2 split slimes', 'split slime, split slime'),
    'loot with no word for its chest': edited('chest with honey cake', 'honey cake'),
    'a shorter lock': edited('door locked with sun key', 'sun lock'),
    'a longer lock': edited('door locked with sun key', 'a locked door (needs the Sun Key)'),
    'other labels': edited('Name', 'Title', 'Right answers', 'Goal', 'Legend', 'Key', 'north', 'up'),
    'a title with a rule under it': `Room 12: Week 3\n===============\nby Ms. Oakes\n\n${CLEAN}`,
    'a title in place of the name': `The Practice Hall\n${edited(/Name.*\n/, '')}`,
    'a title that begins like a heading': `Key Quest\n${CLEAN}`,
    notes: edited('Tier', 'Author: Ms. Oakes\nNote: for Friday,\nafter lunch\nTier'),
    'slash comments': edited(/\n/g, ' // why not\n', 'Map:', '// a-b\nMap:'),
    'hash comments': `# For Friday\n${edited('Tier: 2', 'Tier: 2  # harder', 'Map:\n', 'Map:\n# the way out\n', 'honey cake', 'honey cake # a treat')}`,
    'a list that runs on': edited('sock bat, chest', 'sock bat,\n    chest', 'coins and ', 'coins and\n'),
    'a list in bullets': edited(
      'Skills: times facts, division facts',
      'Skills:\n - times facts\n - division facts',
    ),
    'a legend in bullets': edited(/^(. = )/gm, '- $1'),
    'no headings': edited('Map:\n', '', 'Legend:\n', ''),
    'headings without colons': edited('Map:', 'MAP', 'Legend:', 'LEGEND'),
    'the parts in another order': CLEAN.split('\n\n').reverse().join('\n'),
    'a fenced map': edited(MAP, '```\n$&```\n'),
    'no lines for start and exit': edited('S = start\nT = teleporter\n', ''),
    'lines for the standard marks': `${CLEAN}- = door\n| = door\n: = archway\no = empty room\n`,
    'a line for a mark that is not used': `${CLEAN}z = moss golem\n`,
    'a line pasted twice': `${CLEAN}b = 2 split slimes\nTier: 2\n`,
    'other marks': edited(MAP, '  🚪\n  =\na-b:c\n  |\n  1-.\n', 'S =', '1 =', 'T =', '🚪 =', '# =', '= ='),
    'long passages': edited(MAP, '   T\n   |\n   #\n   |\na--b-:-c\n   |\n   |\n   S-o\n'),
    'spaced passages': edited(MAP, '    T\n    #\na - b : c\n    |\n    S - o\n'),
    'en dashes': edited(MAP, '    T\n    #\na – b : c\n    |\n    S – o\n'),
    'long dashes for one hyphen': edited('a-b', 'a—b', 'S-o', 'S—o'),
    'long dashes for two hyphens': edited(MAP, '   T\n   #\na—b::c\n   |\n   S—o\n'),
    'box drawing': edited('a-b', 'a─b', '|', '│'),
  };

  it.each(Object.entries(variants))('%s', (_, text) => {
    expect(read(text)).toEqual(read(CLEAN));
  });
});

describe('defaults', () => {
  it('make a level of a map alone', () => {
    expect(read('T-o-S').level).toMatchObject({
      id: 'untitled',
      theme: 'gate',
      skills: ['times-facts'],
      tier: 1,
      goal: 0,
      facing: 'west',
    });
  });

  it('send a level with no enemies only wanderers that keep to its skills', () => {
    const { wanderers } = read('T-o-S').level;
    expect(wanderers).toEqual(expect.arrayContaining(['sock-bat', 'zero-owl']));
    expect(
      wanderers.filter((id) => vocabulary.creatures[id].boss || vocabulary.creatures[id].insists),
    ).toEqual([]);
  });

  it('follow the enemies, bosses aside', () => {
    expect(
      read('Tier:\nMap: S-a-a-F\na = split slime, nap cap\nF = abacus dragon, fortune').level,
    ).toMatchObject({
      skills: ['division-facts', 'missing-factor', 'factors', 'multiples'],
      tier: 1,
      goal: 9,
      wanderers: ['split-slime', 'nap-cap'],
      exit: { room: '3,0', kind: 'fortune' },
    });
  });

  it.each([
    ["The Dragon's Den #2", 'the-dragons-den-2'],
    ['Zoë & <b>李明</b>', 'zoë-b-李明-b'],
    ['Room # 3: ½ price', 'room-3-1-2-price'],
  ])('keep the name %s as typed and make an id of it', (name, id) => {
    expect(read(`Name: ${name}\nS-T`).level).toMatchObject({ name, id });
  });

  it('give way to the legend', () => {
    const { level } = read('A-S-o-T-Z\nA = start\nS = sock bat\no = nap cap\nT = 1,000 coins\nZ = exit');
    expect(Object.values(level.rooms).map(({ enemies, chest }) => enemies[0] ?? chest?.cents)).toEqual([
      undefined,
      'sock-bat',
      'nap-cap',
      10_000,
      undefined,
    ]);
  });
});

describe('names', () => {
  it('tell a mark from its capital where the map has both', () => {
    const { level } = read('S-s-T\ns = split slime');
    expect(level.rooms['1,0'].enemies).toEqual(['split-slime']);
    expect(level.start).toBe('0,0');
  });

  it('may share one word "keys"', () => {
    expect(read('S-a-T\na = chest with sun and moon keys').level.rooms['1,0'].chest.keys).toEqual([
      'sun',
      'moon',
    ]);
  });

  it('come from the vocabulary, whatever their plurals and small words', () => {
    const creature = vocabulary.creatures['sock-bat'];
    const wider = {
      ...vocabulary,
      creatures: {
        'fire-fly': creature,
        'sand-witch': creature,
        'jack-of-clubs': creature,
        walrus: creature,
      },
      skills: { 'add-and-subtract': { tiers: 5 } },
    };
    const text =
      'Skills: add and subtract\nTier: 5\nS-a-b-T\na = 2 fireflies and 2 sand witches\nb = jack of clubs and 2 walruses';
    expect(readLevel(text, wider).level).toMatchObject({
      skills: ['add-and-subtract'],
      tier: 5,
      wanderers: ['fire-fly', 'sand-witch', 'jack-of-clubs', 'walrus'],
    });
  });
});
