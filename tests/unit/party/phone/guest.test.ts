import { describe, expect, it } from 'vitest';
import { cueOf, hasWon } from '../../../../src/game/party/view/phone/cues.ts';
import { CLAIM_MS, HELLO_MS } from '../../../../src/game/party/view/phone/guest.ts';
import { BATCH_MS } from '../../../../src/game/party/view/phone/sketchbook.ts';
import { troubleOf } from '../../../../src/game/party/view/phone/trouble.tsx';
import { Rig, seated, seatView } from './rig.ts';

const line = (x) => ({ kind: 'line', width: 11, points: [x, 10] });
const more = (x) => ({ kind: 'more', points: [x, 20] });
const trouble = ({ guest }) => troubleOf(guest.status.value, guest.refused.value, guest.view.value !== null);

describe('getting in', () => {
  it('asks for its old seat before it shows a form, and takes back its points and drawing', () => {
    const rig = new Rig();
    rig.become('open');
    expect(rig.take()).toEqual([{ kind: 'hello', name: null }]);
    expect(trouble(rig)).toBe('connecting');
    rig.show({ points: 8 });
    const drawing = [{ width: 5, points: [1, 2, 3, 4] }];
    rig.ears.onMessage({ kind: 'drawing', sheet: 1, drawing });
    expect([trouble(rig), rig.guest.view.value.points, rig.guest.drawing.value]).toEqual([null, 8, drawing]);
    expect(rig.take()).toEqual([]);
  });

  it('keeps a name that was sent without a connection, and drops one that was refused', () => {
    const rig = new Rig();
    rig.become('open');
    rig.refuse('unknown');
    rig.become('lost');
    expect(trouble(rig)).toBe(null);
    rig.take();
    rig.guest.join('李明');
    rig.become('open');
    rig.refuse('unknown');
    expect([rig.take(), rig.guest.asking.value]).toEqual([[{ kind: 'hello', name: '李明' }], '李明']);
    rig.refuse('name-taken', 'Brave Otter');
    expect([rig.guest.refused.value.offer, rig.guest.asking.value]).toEqual(['Brave Otter', null]);
    rig.become('open');
    expect(rig.take()).toEqual([{ kind: 'hello', name: null }]);
  });

  it.each(['full', 'locked'])('tries a %s room again under the same name', (why) => {
    const rig = new Rig();
    rig.become('open');
    rig.guest.join('Ada');
    rig.refuse(why);
    expect(trouble(rig)).toBe(why);
    rig.take();
    rig.guest.join();
    expect(rig.take()).toEqual([{ kind: 'hello', name: 'Ada' }]);
    rig.show();
    expect(trouble(rig)).toBe(null);
  });

  it('says hello again until it is answered', () => {
    const rig = new Rig();
    rig.become('open');
    rig.clock.pass(HELLO_MS);
    rig.show();
    rig.clock.pass(10 * HELLO_MS);
    expect(rig.takeKinds()).toEqual(['hello', 'hello']);
  });

  it('loses its seat and sheet when it is removed', () => {
    const rig = seated();
    rig.guest.draw(line(1));
    rig.refuse('removed');
    expect([trouble(rig), rig.guest.view.value, rig.guest.drawing.value]).toEqual(['removed', null, []]);
  });

  it.each([
    ['lost', null],
    ['hostless', null],
    ['ended', 'ended'],
    ['replaced', 'replaced'],
  ])('in a game, the status %s gives the trouble %s', (status, expected) => {
    const rig = seated();
    rig.become(status);
    expect(trouble(rig)).toBe(expected);
  });

  it.each(['lost', 'hostless', 'no-room', 'too-many-tries'])('at the door, %s is said', (status) => {
    const rig = new Rig();
    rig.become(status);
    expect(trouble(rig)).toBe(status);
  });

  it('does not overwrite what another window drew when it takes the seat back', () => {
    const rig = seated();
    rig.guest.draw(line(1));
    rig.become('replaced');
    rig.take();
    rig.guest.connect();
    rig.become('open');
    expect([rig.links, rig.takeKinds()]).toEqual([2, ['hello']]);
  });

  it('leaves no timer behind when it leaves', () => {
    const rig = seated();
    rig.guest.draw(line(1));
    rig.guest.recognize();
    rig.guest.leave();
    expect([rig.takeKinds(), rig.status, rig.clock.pending]).toEqual([
      ['ink', 'claim', 'leave'],
      'closed',
      0,
    ]);
  });
});

describe('ink', () => {
  it('sends the first point at once, and then a batch at a time', () => {
    const rig = seated();
    rig.guest.draw(line(1));
    expect(rig.take()).toEqual([{ kind: 'ink', sheet: 1, inks: [line(1)] }]);
    rig.guest.draw(more(2));
    rig.guest.draw(more(3));
    rig.clock.pass(BATCH_MS - 1);
    expect(rig.take()).toEqual([]);
    rig.clock.pass(1);
    expect(rig.take()).toEqual([{ kind: 'ink', sheet: 1, inks: [more(2), more(3)] }]);
    rig.clock.pass(BATCH_MS);
    expect(rig.clock.pending).toBe(0);
  });

  it('sends about 40 messages a second for a finger that reports 240 times', () => {
    const rig = seated();
    for (let x = 0; x < 240; x++) {
      rig.guest.draw(x === 0 ? line(x) : more(x));
      rig.clock.pass(1000 / 240);
    }
    expect(rig.take().length).toBeOneOf([40, 41]);
  });

  it('wipes the sheet for a new round, with whatever ink had not gone', () => {
    const rig = seated();
    rig.guest.draw(line(1));
    rig.guest.draw(more(2));
    rig.take();
    rig.show({ sheet: 2, open: false, phase: 'starting' });
    rig.guest.draw(more(3));
    rig.guest.draw(line(3));
    rig.ears.onMessage({ kind: 'drawing', sheet: 1, drawing: [{ width: 5, points: [1, 1] }] });
    rig.clock.pass(1000);
    expect([rig.guest.drawing.value, rig.take()]).toEqual([[], []]);
  });

  it('goes on without a connection, and is not undone by the older copy that comes back', () => {
    const rig = seated();
    rig.guest.draw(line(1));
    rig.become('lost');
    rig.guest.draw(more(2));
    rig.take();
    rig.become('open');
    const drawing = [{ width: 11, points: [1, 10, 2, 20] }];
    rig.show();
    rig.ears.onMessage({ kind: 'drawing', sheet: 1, drawing: [{ width: 11, points: [1, 10] }] });
    rig.clock.pass(1000);
    expect(rig.take()).toEqual([
      { kind: 'hello', name: null },
      { kind: 'drawing', sheet: 1, drawing },
    ]);
    expect(rig.guest.drawing.value).toEqual(drawing);
  });
});

describe('a claim', () => {
  function claimed() {
    const rig = seated();
    rig.guest.draw(line(1));
    rig.guest.draw(more(2));
    rig.guest.recognize();
    return rig;
  }

  it('follows the last of the ink, and locks the sheet', () => {
    const rig = claimed();
    const drawing = rig.guest.drawing.value;
    rig.guest.draw(more(3));
    rig.guest.recognize();
    rig.show({ msLeft: 39_000 });
    expect(rig.takeKinds()).toEqual(['ink', 'ink', 'claim']);
    expect(rig.guest.drawing.value).toBe(drawing);
    rig.show({ standing: 'right', place: 1, open: false });
    rig.clock.pass(CLAIM_MS);
    expect([rig.guest.claim.value, rig.take()]).toEqual(['none', []]);
  });

  it('unlocks when it is not confirmed, and is made again only for a changed drawing', () => {
    const rig = claimed();
    rig.clock.pass(CLAIM_MS);
    rig.take();
    rig.guest.recognize();
    expect([rig.guest.claim.value, rig.take()]).toEqual(['doubted', []]);
    rig.guest.draw(more(3));
    rig.guest.recognize();
    expect(rig.takeKinds()).toEqual(['ink', 'claim']);
  });

  it('waits out a lost connection, and then follows the whole drawing', () => {
    const rig = claimed();
    rig.become('lost');
    rig.take();
    rig.clock.pass(10 * CLAIM_MS);
    rig.become('open');
    rig.show();
    expect([rig.guest.claim.value, rig.takeKinds()]).toEqual(['made', ['hello', 'drawing', 'claim']]);
  });

  it('waits out a pause in the same way', () => {
    const rig = claimed();
    rig.show({ paused: true, open: false });
    rig.take();
    rig.clock.pass(10 * CLAIM_MS);
    rig.show();
    expect([rig.guest.claim.value, rig.takeKinds()]).toEqual(['made', ['drawing', 'claim']]);
  });

  it.each([{ phase: 'lobby' }, { standing: 'out' }, { standing: 'waiting' }])('is not made in %o', (view) => {
    const rig = seated(view);
    rig.guest.recognize();
    expect([rig.guest.claim.value, rig.take()]).toEqual(['none', []]);
  });
});

describe('guesses and the clock', () => {
  const guessing = { mode: 'guess', open: false, prompt: null, blanks: [3], sheet: 4 };

  it('sends a guess or a choice for the sheet in hand', () => {
    const rig = seated(guessing);
    expect([rig.guest.guess('cat'), rig.guest.choose(2)]).toEqual([true, true]);
    expect(rig.take()).toEqual([
      { kind: 'guess', sheet: 4, text: 'cat' },
      { kind: 'choice', sheet: 4, index: 2 },
    ]);
  });

  it('says so when a guess cannot go', () => {
    const lost = seated(guessing);
    lost.become('lost');
    const rigs = [lost, seated({ ...guessing, paused: true }), seated({ ...guessing, standing: 'right' })];
    expect(rigs.map((rig) => [rig.guest.guess('cat'), rig.take()])).toEqual(Array(3).fill([false, []]));
  });

  it('counts down by itself, but not in a pause or past zero', () => {
    const rig = seated();
    rig.clock.pass(1500);
    expect(rig.guest.msLeft()).toBe(38_500);
    rig.clock.pass(90_000);
    expect(rig.guest.msLeft()).toBe(0);
    rig.show({ paused: true, msLeft: 7000 });
    rig.clock.pass(5000);
    expect(rig.guest.msLeft()).toBe(7000);
  });
});

describe('cues', () => {
  it.each([
    [{ phase: 'starting' }, {}, 'go'],
    [{}, { msLeft: 5 }, null],
    [{}, { standing: 'right', place: 2 }, 'right'],
    [{}, { phase: 'results', standing: 'right', place: 1 }, 'right'],
    [{ standing: 'right', place: 1 }, { phase: 'results', standing: 'right', place: 1 }, null],
    [{}, { phase: 'results', standing: 'missed' }, 'missed'],
    [{ phase: 'results' }, { phase: 'final', points: 5 }, 'won'],
    [{ phase: 'final', points: 5 }, { phase: 'final', points: 5, players: 1 }, null],
  ])('from %o to %o is %s', (before, after, cue) => {
    expect(cueOf(seatView(before), seatView(after))).toBe(cue);
  });

  it('crowns no one for a tie at no points, or for arriving late', () => {
    const finals = [
      { points: 0 },
      { mode: 'royale', standing: 'waiting' },
      { mode: 'royale', standing: 'right' },
    ];
    expect(finals.map((final) => hasWon(seatView({ phase: 'final', ...final })))).toEqual([
      false,
      false,
      true,
    ]);
  });
});
