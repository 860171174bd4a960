import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { NO_SCORES } from '../../../src/formats/party/best-scores.ts';
import { bestScore, keepScore } from '../../../src/game/party/view/table/best.ts';

const KEY = 'fortune-hunter-doodle-best';
const DRAW = { mode: 'draw', avatars: [0], rounds: 3, picks: true };
const PICK = { ...DRAW, mode: 'guess' };
const TYPE = { ...PICK, picks: false, rounds: 1 };

const fixture = (version) =>
  readFileSync(new URL(`../../fixtures/best-scores/v${version}.json`, import.meta.url), 'utf8');

function store(text) {
  const items = new Map([[KEY, text]]);
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test('the scores of every version open', () => {
  for (let version = 1; version <= NO_SCORES.version; version++) {
    store(fixture(version));
    expect([DRAW, PICK, TYPE, { ...DRAW, rounds: 5 }].map(bestScore)).toEqual([240, 188, 61, 0]);
  }
});

test('only a better score is kept, and other games keep theirs', () => {
  const items = store(null);
  for (const [game, points] of [
    [DRAW, 240],
    [DRAW, 90],
    [PICK, 20],
    [PICK, 188],
    [TYPE, 0],
    [TYPE, 61],
  ])
    keepScore(game, points);
  expect(JSON.parse(items.get(KEY))).toEqual(JSON.parse(fixture(NO_SCORES.version)));
});

test.each(['{"version":99,"scores":{"draw/3":7}}', '{"vers'])('%s is left as it is', (text) => {
  const items = store(text);
  keepScore(DRAW, 300);
  expect([bestScore(DRAW), items.get(KEY)]).toEqual([0, text]);
});

test('a browser that forbids storage has no best score', () => {
  vi.stubGlobal('localStorage', undefined);
  keepScore(DRAW, 300);
  expect(bestScore(DRAW)).toBe(0);
});
