import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { KEYS } from '../../../src/formats/level.ts';
import { buildArtPack } from '../../../tools/art/build.ts';
import { readMessages } from '../../../tools/messages.ts';
import { buildQuestPack } from '../../../tools/quest-pack.ts';
import { buildSoundPack } from '../../../tools/sound-pack.ts';
import { ANYTHING, argumentOf, textsInSource, valueOf } from './source.ts';

const pack = buildQuestPack();
const keys = Object.keys(readMessages('en'));

/** The types in a template allow these keys, but the code around it rules them out. */
const NEVER_SAID = ['maths.retype.as-any', 'storage.ok', 'here.down'];

/** Those of the texts that are none of the names. It refuses a search that found too little to be working. */
function unknown(found, names, atLeast) {
  expect(found.length).toBeGreaterThanOrEqual(atLeast);
  return found.filter(({ text }) => {
    const pattern = new RegExp(`^${text.replace(/[^\w*]/g, '\\$&').replaceAll(ANYTHING, '.+')}$`);
    return !names.some((name) => pattern.test(name));
  });
}

describe('the quest’s content', () => {
  const sprites = { ...buildArtPack('title').sprites, ...buildArtPack('quest').sprites };
  const lacking = (names) => names.filter((name) => !sprites[name]);

  it('has a name for every creature, item, key and level', () => {
    const wanted = [
      ...Object.keys(pack.creatures).map((id) => `creature.${id}`),
      ...Object.keys(pack.items).map((id) => `item.${id}`),
      ...KEYS.map((key) => `quest.key.${key}`),
      ...pack.dungeons.flatMap(({ levels }) => levels.map((id) => `level.${id}`)),
    ];
    expect(wanted.filter((key) => !keys.includes(key))).toEqual([]);
  });

  it.each(Object.keys(pack.creatures))('has every pose of the %s', (id) => {
    const clips = Object.keys(sprites[`creatures/${id}`]?.clips ?? {});
    expect(clips).toEqual(expect.arrayContaining(['idle', 'attack', 'hurt', 'defeat']));
  });

  it('has a picture of every item, key and lock', () => {
    const items = Object.keys(pack.items).map((id) => `item/${id}`);
    expect(lacking([...items, ...KEYS.flatMap((key) => [`item/key-${key}`, `lock.${key}`])])).toEqual([]);
  });

  it.each(Object.entries(pack.themes))('has the art for levels in the %s theme', (_, theme) => {
    expect(lacking([...theme.walls, ...theme.floors, theme.ceiling, theme.banner, ...theme.props])).toEqual(
      [],
    );
  });
});

/** The maths builds its keys from each problem. Its own tests format every message of thousands of problems. */
const outsideMaths = ({ file }) => !file.startsWith('src/game/maths/');

describe('messages', () => {
  it('exist for every key that the source says', () => {
    const said = textsInSource(
      (node, file) =>
        argumentOf(node, /\bsay$/) ||
        (!file.startsWith('src/input/') && ts.isPropertyAssignment(node) && valueOf(node, 'key')),
    );
    expect(unknown(said.filter(outsideMaths), [...keys, ...NEVER_SAID], 200)).toEqual([]);
  });

  it('exist for every other text in the source that looks like a key', () => {
    const families = new Set(keys.map((key) => key.split('.')[0]));
    const written = textsInSource(
      // The server says no messages, and its columns look like keys, as do the names of files.
      (node, file) =>
        !file.startsWith('src/server/') &&
        (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) &&
        node,
    ).filter(({ text }) => /^[a-z-]+\.(?!json$)[\w.*-]+$/.test(text) && families.has(text.split('.')[0]));
    expect(unknown(written.filter(outsideMaths), [...keys, ...NEVER_SAID], 200)).toEqual([]);
  });

  it('exist for every problem that a level file can have', () => {
    const codes = textsInSource(
      (node, file) =>
        file.includes('/level-file/') &&
        (argumentOf(node, /^levelMessage$/) || argumentOf(node, /\.add$/, 1)),
    );
    expect(
      unknown(
        codes.map(({ file, text }) => ({ file, text: `level-file.${text}` })),
        keys,
        30,
      ),
    ).toEqual([]);
  });
});

describe('sounds', () => {
  const { effects, music } = buildSoundPack();
  const SCORE = 'src/game/quest/view/score.ts';

  it('exist for every effect that the source plays', () => {
    const played = textsInSource(
      (node, file) =>
        argumentOf(node, /\bsound\.play$/) ||
        (file.endsWith('.tsx') && valueOf(node, 'effect')) ||
        (file === SCORE && ts.isArrayLiteralExpression(node) && node.elements[0]),
    );
    expect(unknown(played, Object.keys(effects), 40)).toEqual([]);
  });

  it('exist for every tune that the source or a theme asks for', () => {
    const asked = textsInSource(
      (node, file) =>
        argumentOf(node, /\bsound\.music$/) ||
        valueOf(node, 'music') ||
        (file === SCORE && ts.isReturnStatement(node) && node.expression),
    );
    const themes = Object.values(pack.themes).map((theme) => ({ file: 'themes.json', text: theme.music }));
    expect(unknown([...asked, ...themes], Object.keys(music), 8)).toEqual([]);
  });
});
