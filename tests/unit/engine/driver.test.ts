import { describe, expect, it } from 'vitest';
import { between, createRandom } from '../../../src/engine/core/random.ts';
import { playReplay, Run } from '../../../src/engine/core/run.ts';
import { Driver, MAX_CATCH_UP_TICKS } from '../../../src/engine/driver.ts';
import { bellRules } from './bell.ts';
import { SteppedClock } from './stepped-clock.ts';

function driving(period) {
  const clock = new SteppedClock();
  const run = new Run(bellRules, { period }, 1);
  const updates = [];
  const driver = new Driver(run, clock, (update) => updates.push(update));
  const heard = () => updates.flatMap(({ events }) => events.map(({ type, tick }) => `${type} ${tick}`));
  return { clock, run, driver, updates, heard };
}

describe('the driver', () => {
  it('reports the first view at once', () => {
    expect(driving(null).updates).toEqual([{ tick: 0, events: [], view: 0 }]);
  });

  it('plays 60 ticks a second, with no drift in five minutes', () => {
    const { clock, run, heard } = driving(1);
    clock.pass(1002);
    expect(run.state.tick).toBe(60);
    clock.pass(299_000);
    expect(run.state.tick).toBe(18_000);
    expect(heard()).toHaveLength(18_000);
  });

  it('sets no timer while the game waits for a command', () => {
    const { clock, driver, updates, heard } = driving(null);
    clock.pass(3_600_005);
    expect([clock.wakes, updates.length]).toEqual([0, 1]);
    driver.send('a');
    expect(heard()).toEqual(['a 216000']);
    expect(clock.pending).toBe(0);
  });

  it('sleeps until the due tick', () => {
    const { clock, heard } = driving(601);
    clock.pass(10_010);
    expect(clock.wakes).toBe(0);
    clock.pass(10);
    expect([clock.wakes, heard()]).toEqual([1, ['rang 601']]);
  });

  it('stops time while paused, however often it is told', () => {
    const { clock, driver, heard } = driving(60);
    clock.pass(500);
    driver.setPaused(true);
    clock.pass(30_000);
    driver.setPaused(true);
    clock.pass(30_000);
    expect(clock.pending).toBe(0);
    driver.setPaused(false);
    driver.setPaused(false);
    clock.pass(490);
    expect(heard()).toEqual([]);
    clock.pass(15);
    expect(heard()).toEqual(['rang 60']);
  });

  it('holds a command through a pause', () => {
    const { clock, driver, heard } = driving(null);
    clock.pass(105);
    driver.setPaused(true);
    driver.send('a');
    clock.pass(5000);
    expect(heard()).toEqual([]);
    driver.setPaused(false);
    expect(heard()).toEqual(['a 6']);
  });

  it('catches up in full after a short stall', () => {
    const { clock, run } = driving(1);
    clock.stall(205);
    clock.pass(0);
    expect(run.state.tick).toBe(12);
  });

  it('loses the time of a long stall, and then goes on at the usual speed', () => {
    const { clock, run } = driving(1);
    clock.stall(3_600_005);
    clock.pass(0);
    expect(run.state.tick).toBe(1 + MAX_CATCH_UP_TICKS);
    clock.pass(1000);
    expect(run.state.tick).toBe(61 + MAX_CATCH_UP_TICKS);
  });

  it('keeps commands that come within one tick for the next', () => {
    const { clock, driver, heard } = driving(null);
    clock.pass(20);
    for (const command of 'abc') driver.send(command);
    clock.pass(100);
    expect(heard()).toEqual(['a 1', 'b 2', 'c 2']);
  });

  it('keeps one timer when a report sends a command', () => {
    const clock = new SteppedClock();
    const run = new Run(bellRules, { period: 10 }, 1);
    const driver = new Driver(run, clock, ({ events }) => events[0]?.type === 'rang' && driver.send('echo'));
    clock.pass(170);
    expect(clock.pending).toBe(1);
    clock.pass(20);
    expect(run.state.log.map(({ type }) => type)).toEqual(['rang', 'echo']);
  });

  it('counts each command once and in order through stalls and pauses, and its run replays', () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = createRandom(seed);
      const { clock, run, driver, updates } = driving(7);
      const sent = Array.from({ length: 200 }, (_, i) => `press-${i}`);
      for (const command of sent) {
        driver.send(command);
        const mishap = between(random, 0, 19);
        if (mishap === 0) clock.stall(between(random, 1, 2000));
        else if (mishap < 4) driver.setPaused(mishap === 1);
        else clock.pass(between(random, 0, 30));
      }
      driver.setPaused(false);
      clock.pass(50);
      const types = updates.flatMap(({ events }) => events.map(({ type }) => type));
      expect(types.filter((type) => type !== 'rang')).toEqual(sent);
      expect(playReplay(bellRules, run.replay())).toEqual(run.state);
    }
  });
});
