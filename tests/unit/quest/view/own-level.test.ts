import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { buildQuestPack } from '../../../../tools/quest-pack.ts';
import { MAX_BYTES } from '../../../../src/formats/level-file/problems.ts';
import { readLevel } from '../../../../src/formats/level-file/read.ts';
import { readPlayerFile, SAVE_FORMATS, writePlayerFile } from '../../../../src/formats/player-file.ts';
import { readVersioned } from '../../../../src/formats/versioned.ts';
import { SKILLS } from '../../../../src/game/maths/skills.ts';
import { contentOfLevel } from '../../../../src/game/quest/rules/content.ts';
import { slotsFor, textOf } from '../../../../src/game/quest/view/own-level/open.ts';
import { Table } from '../table.ts';

const fixture = (version) => JSON.parse(readFileSync(`tests/fixtures/saves/own-v${version}.json`, 'utf8'));
const VERSIONS = Array.from({ length: SAVE_FORMATS.own.version }, (_, index) => index + 1);

describe("a level of one's own", () => {
  it.each(VERSIONS)('goes on from a save of version %i, with no file', (version) => {
    const { text, checkpoint } = readVersioned(SAVE_FORMATS.own, fixture(version)).value;
    const pack = buildQuestPack();
    const { level } = readLevel(text, { ...pack, skills: SKILLS });
    const { view } = new Table(contentOfLevel(pack, level), { save: checkpoint });
    expect(level.name).toBe('Zoë’s Den');
    expect(view.hero.cents).toBe(70);
    expect(view.progress.opened).toEqual([view.progress.room]);
  });

  it('is saved together with its text', async () => {
    const { text, checkpoint } = fixture(1);
    const saves = { save: vi.fn(), autosave: vi.fn() };
    await slotsFor(saves, text).autosave(checkpoint);
    expect(saves.autosave).toHaveBeenCalledWith({ version: SAVE_FORMATS.own.version, text, checkpoint });
    expect(saves.save).not.toHaveBeenCalled();
  });

  it('travels in a backup, which is refused if a later release saved the level', () => {
    const file = readPlayerFile(readFileSync('tests/fixtures/players/v1.json')).value;
    const holding = (save) =>
      readPlayerFile(Buffer.from(writePlayerFile({ ...file, saves: { own: { save, resume: null } } })));
    expect(holding(fixture(1)).value.saves.own.save).toEqual(fixture(1));
    expect(holding({ version: 999 })).toEqual({ ok: false, error: 'newer' });
  });
});

describe('a level file', () => {
  it('is read up to the limit, and past it is refused unread', async () => {
    expect((await textOf(new Blob([' '.repeat(MAX_BYTES)]))).ok).toBe(true);
    const arrayBuffer = vi.fn();
    expect((await textOf({ size: MAX_BYTES + 1, arrayBuffer })).error.key).toBe('level-file.too-big');
    expect(arrayBuffer).not.toHaveBeenCalled();
  });

  it.each([
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0])],
    ['UTF-16 with no byte order mark', Buffer.from('Map:', 'utf16le')],
  ])('is refused when it is %s', async (_name, bytes) => {
    expect((await textOf(new Blob([bytes]))).error.key).toBe('own.not-text');
  });

  it('is refused when the browser cannot read it', async () => {
    const folder = { size: 0, arrayBuffer: () => Promise.reject(new Error('Not found')) };
    expect((await textOf(folder)).error.key).toBe('own.unreadable-file');
  });
});
