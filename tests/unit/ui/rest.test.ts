import { describe, expect, it } from 'vitest';
import { Hush } from '../../../src/game/shell/hush.ts';
import { Rest, REST_AFTER_MS } from '../../../src/game/ui/rest.ts';
import { SteppedClock } from '../engine/stepped-clock.ts';

function rig() {
  const clock = new SteppedClock();
  const rest = new Rest(clock);
  const restsAfter = (ms) => (clock.pass(ms), rest.resting.value);
  return { rest, restsAfter };
}

describe('resting', () => {
  it('begins when a menu has been left alone, and each press starts the wait again', () => {
    const { rest, restsAfter } = rig();
    rest.allow();
    expect(restsAfter(REST_AFTER_MS - 1)).toBe(false);
    rest.stir();
    expect([restsAfter(REST_AFTER_MS - 1), restsAfter(1)]).toEqual([false, true]);
    rest.stir();
    expect(restsAfter(0)).toBe(false);
  });

  it('never begins in play, and ends when the last screen that allows it goes', () => {
    const { rest, restsAfter } = rig();
    const [menu, dialog] = [rest.allow(), rest.allow()];
    dialog();
    expect(restsAfter(REST_AFTER_MS)).toBe(true);
    menu();
    expect([restsAfter(0), restsAfter(10 * REST_AFTER_MS)]).toEqual([false, false]);
  });

  it('stops the music, and brings back the tune that is wanted by then', () => {
    const { rest, restsAfter } = rig();
    let tune;
    const hush = new Hush({ play: () => undefined, music: (name) => (tune = name) }, rest.resting);
    hush.music('title');
    rest.allow();
    restsAfter(REST_AFTER_MS);
    hush.music('party');
    expect(tune).toBe(null);
    rest.stir();
    expect(tune).toBe('party');
  });
});
