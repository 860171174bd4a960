import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { Run } from '../../../src/engine/core/run.ts';
import { LONGEST_TRAIL, MAZE_SAVE } from '../../../src/formats/maze-save.ts';
import { readVersioned } from '../../../src/formats/versioned.ts';
import { BOTS, playMaze } from '../../../src/game/maze/bots/bots.ts';
import { Walker } from '../../../src/game/maze/bots/walker.ts';
import { generateMaze } from '../../../src/game/maze/rules/generate.ts';
import { middleOf } from '../../../src/game/maze/rules/maze.ts';
import { dailySeed } from '../../../src/game/maze/rules/code.ts';
import { NO_SAVE, recorded, withChosenRun, withNewRun } from '../../../src/game/maze/rules/record.ts';
import { CALM_TICKS, mazeRules, SHUT_TICKS } from '../../../src/game/maze/rules/rules.ts';
import { NEW_RUN } from '../../../src/game/maze/rules/state.ts';
import { sample } from '../sample.ts';
import { exit, facing, keyChest, typesOf, wrongChest } from './table.ts';

const withKey = (maze) => [wrongChest(maze), maze.keyChest];
const CASES = Array.from({ length: sample(20, 500) }, (_, seed) => ({ seed, level: (seed % 12) + 1 }));

describe('a chest', () => {
  it('holds nothing, unless it is the one with the key', () => {
    for (const [choose, find] of [
      [wrongChest, 'nothing'],
      [keyChest, 'key'],
    ]) {
      const { run, cell, press, wait } = facing(choose);
      expect(press()).toEqual([{ type: 'opened', chest: cell, find }]);
      expect(typesOf(wait(200))).toEqual(['revealed', 'shut']);
      expect(run.view()).toMatchObject({ hasKey: find === 'key', opened: [cell], phase: { kind: 'walk' } });
    }
  });

  it('always ends the run when it is opened again, and the clock stops', () => {
    for (const where of CASES) {
      const { run, cell, press, walk, wait } = facing(where.seed % 2 ? keyChest : wrongChest, where);
      press();
      wait(200);
      expect(press()).toEqual([{ type: 'opened', chest: cell, find: 'again' }]);
      wait(500);
      expect([...walk(-1), ...press()]).toEqual([]);
      expect(run.view()).toMatchObject({ phase: { kind: 'over' }, ticks: 202, clockRuns: false });
      expect(run.nextTick()).toBeNull();
    }
  });

  it('takes no notice of a second press at any moment while its lid moves', () => {
    for (let delay = 0; delay <= SHUT_TICKS; delay++) {
      const { run, press, wait } = facing(wrongChest);
      press();
      if (delay > 0) wait(delay);
      press();
      wait(300);
      expect(run.view().phase.kind).toBe('walk');
    }
  });

  it('takes no notice of such a press that reaches the rules late', () => {
    const { heading, press, send, wait } = facing(wrongChest);
    press();
    wait(300);
    expect(send({ type: 'open', heading, early: true })).toEqual([]);
  });

  it.each([1, 7, CALM_TICKS - 2])('takes a press every %i ticks, for a long time, as one', (gap) => {
    const { press, wait } = facing(wrongChest);
    const events = Array.from({ length: 200 }, () => [...press(), ...wait(gap)]).flat();
    expect(typesOf(events)).toEqual(['opened', 'revealed', 'shut']);
  });

  it('takes mashing as one press even if the aim slips off it for a while', () => {
    const { heading, send, wait } = facing(wrongChest);
    const events = Array.from({ length: 30 }, (_, i) => {
      const aim = i > 3 && i < 20 ? { x: heading.y, y: heading.x } : heading;
      return [...send({ type: 'open', heading: aim }), ...wait(12)];
    });
    expect(typesOf(events.flat())).toEqual(['opened', 'revealed', 'shut']);
  });

  it('takes the presses that follow a late one as part of it', () => {
    const { heading, press, send, wait } = facing(wrongChest);
    press();
    wait(SHUT_TICKS + 16);
    send({ type: 'open', heading, early: true });
    expect([...wait(10), ...press(), ...wait(CALM_TICKS)]).toEqual([]);
    expect(press()).toMatchObject([{ find: 'again' }]);
  });
});

describe('the exit', () => {
  it('never lets the player through without the key, and says so at each visit', () => {
    for (const where of CASES) {
      const { run, walk, wait } = facing(exit, where);
      const events = [1, -1, 1].flatMap((way) => [...walk(way), ...wait(45)]);
      expect(typesOf(events).filter((type) => type !== 'entered')).toEqual(['exit-locked', 'exit-locked']);
      wait(500);
      expect(run.view().level).toBe(where.level);
    }
  });

  it('always does with the key, to a larger maze with no key and no chest opened', () => {
    for (const where of CASES) {
      const { maze, run, walk, wait } = facing(exit, { ...where, opened: withKey, ticks: 1000 });
      walk();
      expect(typesOf(wait(30))).toContain('cleared');
      const { ticks, phase } = run.view();
      expect(typesOf(run.advance(phase.ends))).toEqual(['level-began']);
      expect(run.view()).toMatchObject({ level: where.level + 1, hasKey: false, opened: [], ticks });
      expect(ticks).toBeGreaterThan(1000);
      expect(run.state.maze.size).toBeGreaterThan(maze.size);
    }
  });
});

describe('the save', () => {
  const started = withNewRun(NO_SAVE, 7, null);
  const reopened = (save) => readVersioned(MAZE_SAVE, JSON.parse(JSON.stringify(save))).value;
  const afterClearing = (save, ticks, level = 1) => {
    const { run, walk, wait } = facing(exit, { opened: withKey, ticks, level });
    walk();
    const events = wait(30);
    return recorded(recorded(save, run.view(), events), run.view(), []);
  };

  it('has a chest, the key and the clock from the press itself, and then a game over', () => {
    const { run, press, heading, cell } = facing(keyChest, { ticks: 500 });
    const opening = press();
    const save = reopened(recorded(started, run.view(), opening));
    const next = new Run(mazeRules, save.run, save.run.seed);
    expect(next.view()).toMatchObject({ hasKey: true, ticks: 501, position: run.state.position });
    const events = next.advance(1, [{ type: 'open', heading }]);
    expect(reopened(recorded(save, next.view(), events)).run).toMatchObject({
      ending: 'caught',
      trail: [cell, cell],
    });
  });

  it('moves on a level at the exit, and keeps the highest level and then the least time', () => {
    const first = afterClearing(started, 1000);
    expect(reopened(first).run).toMatchObject({
      level: 2,
      position: null,
      opened: [],
      trail: [],
      isBest: true,
    });
    const again = withNewRun(first, 7, null);
    expect(afterClearing(again, 2000)).toMatchObject({ best: first.best, run: { isBest: false } });
    expect(afterClearing(again, 500).best).toEqual({ level: 2, ticks: first.best.ticks - 500 });
    expect(afterClearing(first, 9000, 2).best.level).toBe(3);
  });

  it('keeps a best of its own for each day’s maze', () => {
    const monday = afterClearing(withNewRun(NO_SAVE, 7, 100), 1000);
    expect(monday.daily).toEqual({ ...monday.best, day: 100 });
    expect(afterClearing(withNewRun(monday, 7, 100), 2000).daily).toEqual(monday.daily);
    expect(afterClearing(withNewRun(monday, 7, null), 10).daily).toEqual(monday.daily);
    expect(afterClearing(withNewRun(monday, 7, 101), 2000).daily.day).toBe(101);
  });

  it('counts a daily maze played again for its own day, and not once that day is over', () => {
    const seed = dailySeed(100);
    const first = afterClearing(withChosenRun(NO_SAVE, seed, 100), 1000);
    expect(afterClearing(withChosenRun(first, seed, 100), 10).daily.ticks).toBeLessThan(first.daily.ticks);
    const late = afterClearing(withChosenRun(first, seed, 101), 10);
    expect(late.daily).toEqual(first.daily);
    expect(late.best.ticks).toBeLessThan(first.best.ticks);
  });

  it('forgets the oldest steps of a very long trail', () => {
    const events = Array.from({ length: LONGEST_TRAIL + 5 }, (_, cell) => ({ type: 'entered', cell }));
    const { trail } = reopened(recorded(started, facing(exit).run.view(), events)).run;
    expect([trail.length, trail[0]]).toEqual([LONGEST_TRAIL, 5]);
  });

  it.each([
    { x: 0.5, y: 0.5 },
    { x: 10.5, y: 0.5 },
    { x: 1e9, y: 1e9 },
  ])('that stands at %o goes on from the spawn', (position) => {
    const { state } = new Run(mazeRules, { ...NEW_RUN, position }, 7);
    expect(state.position).toEqual(middleOf(state.maze, state.maze.spawn));
  });

  it.each(Array.from({ length: MAZE_SAVE.version }, (_, i) => i + 1))('of version %i opens', (version) => {
    const text = readFileSync(new URL(`../../fixtures/saves/maze-v${version}.json`, import.meta.url), 'utf8');
    const save = reopened(JSON.parse(text));
    expect(MAZE_SAVE.progress(save).params).toEqual({ level: 4 });
    const { state } = new Run(mazeRules, save.run, save.run.seed);
    expect(state).toMatchObject({ level: 2, position: { x: 1.5, y: 4.5 }, opened: [56], clockBase: 4500 });
    expect(state.maze.cells[56]).toBe('chest');
  });
});

describe('the bots', () => {
  it('clear ten levels by remembering, and lose by forgetting', () => {
    for (let seed = 0; seed < sample(5, 1000); seed++) {
      expect([playMaze(BOTS.perfect, seed).won, playMaze(BOTS.guesser, seed).won]).toEqual([true, false]);
    }
  }, 600_000);

  it('have to search, since they do not know where the key is', () => {
    // The first chest that a bot opens must be the same wherever the key is.
    for (let seed = 0; seed < sample(10, 200); seed++) {
      const firsts = generateMaze(seed, 1).chests.map(({ cell }) => {
        const walker = new Walker(seed);
        walker.run.state.maze.keyChest = cell;
        const open = vi.spyOn(walker, 'open');
        BOTS.perfect(walker, null);
        expect(open).toHaveBeenLastCalledWith(cell);
        return open.mock.calls[0][0];
      });
      expect(new Set(firsts).size).toBe(1);
    }
  });
});
