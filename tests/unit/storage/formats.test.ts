import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  MAX_PLAYER_FILE_BYTES,
  readPlayerFile,
  SAVE_FORMATS,
  writePlayerFile,
} from '../../../src/formats/player-file.ts';
import { nameSchema } from '../../../src/formats/player.ts';
import { readVersioned } from '../../../src/formats/versioned.ts';
import { MIGRATIONS } from '../../../src/storage/migrations.ts';

const fixture = (path) => readFileSync(`tests/fixtures/${path}`, 'utf8');
const versions = (latest) => Array.from({ length: latest }, (_, index) => index + 1);
const read = (text) => readPlayerFile(Buffer.from(text));

const TEXT = fixture('players/v1.json');
const FILE = JSON.parse(TEXT);
const changed = (changes) => JSON.stringify({ ...FILE, ...changes });

describe('every released version', () => {
  it.each(versions(SAVE_FORMATS.quest.version))('of the quest save opens: %i', (version) => {
    const save = readVersioned(SAVE_FORMATS.quest, JSON.parse(fixture(`saves/quest-v${version}.json`)));
    expect(save.value).toMatchObject({
      level: 'cellar',
      hero: { cents: 170, health: 5, items: { potion: 2 } },
      progress: { room: '2,1', keys: ['sun'], rightAnswers: 4 },
    });
  });

  it.each(versions(JSON.parse(writePlayerFile(read(TEXT).value)).version))(
    'of the player file opens: %i',
    (version) => {
      const { player, saves, answers, setAside } = read(fixture(`players/v${version}.json`)).value;
      expect(player).toMatchObject({
        name: 'Zoë 李明',
        look: { hair: 'braids' },
        preferences: { textSize: 150 },
      });
      expect(readVersioned(SAVE_FORMATS.quest, saves.quest.resume).value.progress.room).toBe('3,1');
      expect(answers.map((answer) => answer.response)).toEqual(['56', '15', '54', '']);
      expect(setAside).toHaveLength(1);
    },
  );

  it('of the database has a fixture for the browser tests to open', () => {
    const expected = versions(MIGRATIONS.length).map((version) => `v${version}.json`);
    expect(readdirSync('tests/fixtures/databases').sort()).toEqual(expected.sort());
  });
});

describe('a player file', () => {
  it('reads the same after it is written, or saved again by an editor', () => {
    const file = read(TEXT);
    expect(read(writePlayerFile(file.value))).toEqual(file);
    expect(read(`\ufeff${JSON.stringify(FILE, null, 2).replaceAll('\n', '\r\n')}`)).toEqual(file);
  });

  it.each([
    ['empty', '', 'not-ours'],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'not-ours'],
    ['other JSON', '{"version":7}', 'not-ours'],
    ['null', 'null', 'not-ours'],
    ['cut short', TEXT.slice(0, 900), 'damaged'],
    ['in Windows-1252', Buffer.from(TEXT.replace(' 李明', ''), 'latin1'), 'damaged'],
    ['without a version', changed({ version: undefined }), 'damaged'],
    ['without its answers', changed({ answers: undefined }), 'damaged'],
    ['holding a broken answer', changed({ answers: [{ ...FILE.answers[0], time: 'noon' }] }), 'damaged'],
    [
      "holding another child's answer",
      changed({ answers: [{ ...FILE.answers[0], player: 'sam' }] }),
      'damaged',
    ],
    ['for an id with a slash', changed({ player: { ...FILE.player, id: 'a/b' }, answers: [] }), 'damaged'],
    ['from a later release', changed({ version: 999, player: 'another shape' }), 'newer'],
    [
      'holding a later save',
      changed({ saves: { quest: { save: { version: 999 }, resume: null } } }),
      'newer',
    ],
  ])('is refused when %s', (_name, contents, error) => {
    expect(read(contents)).toEqual({ ok: false, error });
  });

  it('is read up to the limit and no further', () => {
    const padded = Buffer.alloc(MAX_PLAYER_FILE_BYTES + 1, ' ');
    padded.write(TEXT);
    expect(readPlayerFile(padded)).toEqual({ ok: false, error: 'too-big' });
    expect(readPlayerFile(padded.subarray(0, -1)).ok).toBe(true);
  });
});

describe('a name', () => {
  it.each(['Scunthorpe', 'Zoë', '李明', "O'Neil", 'مريم', '=1+1', '<b>Al</b>', '𠮷'.repeat(16)])(
    'may be %s',
    (name) => {
      expect(nameSchema.parse(` ${name} `)).toBe(name);
    },
  );

  it.each(['', '   ', 'a'.repeat(17), 'two\nlines'])('may not be %j', (name) => {
    expect(nameSchema.safeParse(name).success).toBe(false);
  });
});
