import { describe, expect, it } from 'vitest';
import { readCode } from '../../../src/formats/hand-in/link.ts';
import { slipper } from '../../../src/game/learning/simulated/children.ts';
import { commitRestore, previewRestore } from '../../../src/storage/standing.ts';
import { openStore } from '../../../src/storage/store.ts';
import { afterLesson, codeOf, NOBODY, restoredFrom } from './pupils.ts';

const lesson = (from, device, problems) =>
  codeOf(afterLesson(from, slipper(0.2), { skills: ['times-facts'] }, { device, problems }));
const first = lesson(NOBODY, 'monday', 10);
const CODES = {
  first,
  short: lesson(restoredFrom(first), 'tuesday', 3),
  long: lesson(restoredFrom(first), 'wednesday', 8),
};

describe('a link opened where another was restored', () => {
  it.each([
    ['long', 'long', { kind: 'held', isApart: false }],
    ['first', 'long', { kind: 'held', isApart: false }],
    ['short', 'long', { kind: 'held', isApart: true }],
    ['long', 'first', { kind: 'adds', answers: 8, displaces: false }],
    ['long', 'short', { kind: 'adds', answers: 5, displaces: true }],
  ])('%s after %s is %j', async (opened, restored, expected) => {
    const store = openStore({ now: () => 0 });
    const linked = (name) => [CODES[name], readCode(CODES[name]).value];
    await commitRestore(store, ...linked(restored), { name: 'Mira' });
    expect(await previewRestore(store, ...linked(opened))).toMatchObject(expected);
  });
});
