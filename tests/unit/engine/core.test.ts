import { describe, expect, it } from 'vitest';
import { DIRECTIONS, opposite, quartersBetween, STEP, turned } from '../../../src/engine/core/grid.ts';
import {
  between,
  chance,
  createRandom,
  hashText,
  nextFloat,
  pick,
  shuffled,
} from '../../../src/engine/core/random.ts';
import { playReplay, Run } from '../../../src/engine/core/run.ts';
import { bellRules } from './bell.ts';

function shares(draws, draw) {
  const counts = {};
  for (let i = 0; i < draws; i++) {
    const value = draw(i);
    counts[value] = (counts[value] ?? 0) + 1 / draws;
  }
  return counts;
}

describe('random', () => {
  it('gives the values of mulberry32, on which every recorded replay depends', () => {
    const random = createRandom(1);
    expect([nextFloat(random), nextFloat(random), nextFloat(random)]).toEqual([
      0.6270739405881613, 0.002735721180215478, 0.5274470399599522,
    ]);
  });

  it('hashes as FNV-1a does, on which every save’s layout depends', () => {
    expect(['', 'a', 'foobar'].map(hashText)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
  });

  it('goes on from JSON where it left off, even from a negative seed', () => {
    const random = createRandom(-7);
    nextFloat(random);
    const copy = JSON.parse(JSON.stringify(random));
    expect(nextFloat(copy)).toBe(nextFloat(random));
  });

  it('spreads evenly over a range, both ends included', () => {
    const random = createRandom(2);
    const seen = shares(60_000, () => between(random, -2, 3));
    expect(
      Object.keys(seen)
        .map(Number)
        .sort((a, b) => a - b),
    ).toEqual([-2, -1, 0, 1, 2, 3]);
    for (const share of Object.values(seen)) expect(share).toBeCloseTo(1 / 6, 2);
  });

  it('spreads the first draws of neighbouring seeds', () => {
    const seen = shares(40_000, (seed) => pick(createRandom(seed), ['a', 'b', 'c', 'd']));
    for (const option of 'abcd') expect(seen[option]).toBeCloseTo(0.25, 2);
  });

  it('keeps to a probability', () => {
    const random = createRandom(3);
    expect(shares(50_000, () => chance(random, 0.3)).true).toBeCloseTo(0.3, 2);
    expect(shares(1000, () => chance(random, 0)).true).toBeUndefined();
    expect(shares(1000, () => chance(random, 1)).false).toBeUndefined();
  });

  it('shuffles into every order equally often, and leaves the list alone', () => {
    const random = createRandom(4);
    const list = Object.freeze(['a', 'b', 'c']);
    const seen = shares(60_000, () => shuffled(random, list).join(''));
    expect(Object.keys(seen).sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
    for (const share of Object.values(seen)) expect(share).toBeCloseTo(1 / 6, 2);
  });

  it('refuses to pick from nothing', () => {
    expect(() => pick(createRandom(1), [])).toThrow(RangeError);
  });
});

describe('the grid', () => {
  it('turns clockwise, and the other way for negative quarters', () => {
    expect([1, 2, 3, 4, -1, -5].map((quarters) => turned('north', quarters))).toEqual([
      'east',
      'south',
      'west',
      'north',
      'west',
      'west',
    ]);
  });

  it('steps north up the map and east to the right, and back by the opposite', () => {
    expect([STEP.north, STEP.east]).toEqual([
      { x: 0, y: -1 },
      { x: 1, y: 0 },
    ]);
    for (const way of DIRECTIONS) {
      const back = STEP[opposite(way)];
      expect([STEP[way].x + back.x, STEP[way].y + back.y]).toEqual([0, 0]);
    }
  });

  it('finds the shortest turn between any two directions', () => {
    for (const from of DIRECTIONS) {
      for (const quarters of [-1, 0, 1, 2])
        expect(quartersBetween(from, turned(from, quarters))).toBe(quarters);
    }
  });
});

describe('a run', () => {
  it('plays what falls due on its own tick, and the commands on the last', () => {
    const events = new Run(bellRules, { period: 10 }, 1).advance(30, ['a', 'b']);
    expect(events.map(({ type, tick }) => `${type} ${tick}`)).toEqual([
      'rang 10',
      'rang 20',
      'rang 30',
      'a 30',
      'b 30',
    ]);
  });

  it('skips the ticks on which nothing happens', () => {
    const stepped = [];
    const step = (state, commands) => (stepped.push(state.tick), bellRules.step(state, commands));
    new Run({ ...bellRules, step }, { period: 400_000 }, 1).advance(1_000_000);
    expect(stepped).toEqual([400_000, 800_000, 1_000_000]);
  });

  it('moves on even if the rules name a tick that has passed', () => {
    const run = new Run({ ...bellRules, nextTick: () => 0 }, { period: null }, 1);
    run.advance(5);
    expect([run.state.tick, run.nextTick()]).toEqual([5, 6]);
  });

  it('refuses a tick that has been played', () => {
    const run = new Run(bellRules, { period: null }, 1);
    run.advance(5);
    expect(() => run.advance(5, ['a'])).toThrow('Tick 5 has already been played.');
    expect(run.replay().inputs).toEqual([]);
  });

  it('replays from JSON to the same state, through the ticks after the last command', () => {
    const run = new Run(bellRules, { period: 7 }, 9);
    run.advance(3, ['a']);
    run.advance(12);
    run.advance(14, ['b', 'c']);
    run.advance(50);
    const replay = JSON.parse(JSON.stringify(run.replay()));
    expect(replay.inputs.map(({ tick }) => tick)).toEqual([3, 14]);
    expect(playReplay(bellRules, replay)).toEqual(run.state);
    expect(playReplay(bellRules, { ...replay, seed: 10 }).log).not.toEqual(run.state.log);
  });

  it('gives a replay that later play does not change', () => {
    const run = new Run(bellRules, { period: null }, 1);
    const replay = run.replay();
    run.advance(1, ['a']);
    expect(playReplay(bellRules, replay)).toEqual(bellRules.start({ period: null }, 1));
  });
});
