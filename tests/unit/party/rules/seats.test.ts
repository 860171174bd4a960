import { describe, expect, it } from 'vitest';
import { DRAW_MS, GRACE_MS, SEAT_KEPT_MS } from '../../../../src/game/party/rules/pace.ts';
import { canResume } from '../../../../src/game/party/rules/snapshot.ts';
import { dealing, openRoom, SPARE_NAMES, TERMS } from './room.ts';

const EIGHT = ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const ready = (seat) => ({ kind: 'ready', seat, ready: true });
const dropped = (seat) => ({ kind: 'dropped', seat });

describe('seats', () => {
  it('take eight, each with its own animal, and refuse a ninth', () => {
    const room = openRoom(EIGHT);
    expect(room.hello('Ivy')).toEqual({ kind: 'refused', seat: 'Ivy', why: 'full', offer: null });
    expect(room.all('avatar')).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(room.hello('Ivy', null).why).toBe('unknown');
  });

  it('keep name and points for a phone that sleeps, though the room is full and locked', () => {
    const room = openRoom(EIGHT).begin();
    room.succeed('Al');
    room.runOut();
    room.nextRound();
    room.succeed('Bo', 'Al');
    room.send(dropped('Al'), { kind: 'lock', locked: true });
    room.wait(90_000);
    expect(room.hello('Al', 'Another')).toEqual({ kind: 'seated', seat: 'Al', fresh: false });
    expect(room.view().phones.Al).toMatchObject({ name: 'Al', points: 8 });
  });

  it('give way in a full lobby once long empty, but never in a game', () => {
    const room = openRoom(EIGHT);
    room.send(dropped('Cy'));
    expect(room.hello('Ivy').why).toBe('full');
    room.wait(SEAT_KEPT_MS);
    expect(room.hello('Ivy', 'shit').why).toBe('name-unfit');
    expect(room.all('name')).toContain('Cy');
    expect(room.hello('Ivy').kind).toBe('seated');
    expect(room.player('Ivy').avatar).toBe(2);
    room.begin().send(dropped('Al'));
    room.wait(2 * SEAT_KEPT_MS);
    expect(room.hello('Cy').why).toBe('full');
  });

  it.each(['mary kate', ' MARY  KATE', 'MaryKate', 'Mary-Kate', 'Mary\u00a0Kate\u200b', 'Ｍary Kate'])(
    'refuse %j beside Mary Kate',
    (name) => expect(openRoom(['Mary Kate']).hello('other', name).why).toBe('name-taken'),
  );

  it.each(['fuck', '', '\u200b', '...'])('offer a free made-up name in place of %j', (name) => {
    const room = openRoom([]);
    const { why, offer } = room.hello('x', name);
    expect([why, SPARE_NAMES.includes(offer)]).toEqual(['name-unfit', true]);
    room.hello('y', offer);
    expect(room.hello('x', room.hello('x', name).offer).kind).toBe('seated');
  });

  it('have a name to offer when all the spare ones are barred', () => {
    const room = openRoom([]);
    for (const seat of SPARE_NAMES) {
      room.send(
        { kind: 'hello', seat, name: seat },
        { kind: 'remove', seat },
        { kind: 'lock', locked: false },
      );
    }
    expect(room.hello('x', room.hello('x', '').offer).kind).toBe('seated');
  });

  it('let a late joiner doodle, and play from the next round', () => {
    const room = openRoom(['Al']).begin();
    room.hello('Bo');
    room.succeed('Bo');
    expect(room.player('Bo')).toMatchObject({ standing: 'waiting', open: true, points: 0 });
    room.succeed('Al');
    room.nextRound();
    expect(room.all('standing')).toEqual(['playing', 'playing']);
  });

  it('keep one who leaves at the end on the podium, but not for the next game', () => {
    const room = openRoom(['Al', 'Bo'], { rounds: 1 }).begin();
    room.succeed('Al', 'Bo');
    room.send({ kind: 'next' }, { kind: 'leave', seat: 'Al' });
    expect(room.all('rank')).toEqual([1, 2]);
    room.send({ kind: 'again' });
    expect(room.all('name')).toEqual(['Bo']);
  });

  it('hold no more for all that phones send', () => {
    const room = openRoom(['Al'], { mode: 'guess' }, { terms: dealing('cat') }).begin();
    for (let i = 0; i < 200; i++) {
      const seat = `seat${i}`;
      room.send(
        { kind: 'hello', seat, name: 'Bo' },
        { kind: 'leave', seat },
        { kind: 'claim', seat, sheet: i },
      );
      room.act('Al', 'guess', { text: `dog${'s'.repeat(i)}` });
    }
    expect(JSON.stringify(room.view().snapshot).length).toBeLessThan(2500);
  });
});

describe('removal', () => {
  it('bars the seat and the name, and locks the room until the host opens it', () => {
    const room = openRoom(['Al', 'Bo']);
    expect(room.send({ kind: 'remove', seat: 'Bo' })).toMatchObject([{ seat: 'Bo', why: 'removed' }]);
    expect(room.hello('tab', 'Cy').why).toBe('locked');
    room.send({ kind: 'lock', locked: false });
    const after = room.reload();
    expect([after.hello('Bo', null).why, after.hello('Bo', 'Cy').why]).toEqual(['removed', 'removed']);
    expect(after.hello('tab', 'b o').why).toBe('name-taken');
    expect(after.hello('tab', 'Cy').kind).toBe('seated');
  });

  it('takes away the pictures', () => {
    const room = openRoom(['Al', 'Bo']).begin();
    room.succeed('Bo', 'Al');
    room.send({ kind: 'remove', seat: 'Bo' });
    expect(room.view().history).toMatchObject([
      { pictures: [{ name: 'Al' }], best: { name: 'Al' }, worst: null },
    ]);
  });

  it('takes away the chat lines', () => {
    const room = openRoom(['Al', 'Bo'], { mode: 'guess' }, { terms: dealing('cat') }).begin();
    room.guess('Al', 'dog');
    room.guess('Bo', 'fish');
    room.send({ kind: 'remove', seat: 'Bo' });
    expect(room.view().chat).toMatchObject([{ name: 'Al', text: 'dog' }]);
  });

  it('of the last player goes back to the lobby', () => {
    const room = openRoom(['Al']).begin();
    room.send({ kind: 'remove', seat: 'Al' });
    expect(room.view()).toMatchObject({ phase: 'lobby', paused: null, word: null });
  });
});

describe('the lobby', () => {
  it('starts when all are ready, but not for the first to arrive', () => {
    const room = openRoom(['Al']);
    room.send(ready('Al'));
    room.wait(60_000);
    room.hello('Bo');
    expect(room.view()).toMatchObject({ phase: 'lobby', players: [{ open: true }, { open: true }] });
    const sheets = room.all('sheet');
    expect(room.send(ready('Bo'))).toEqual([{ kind: 'phase', phase: 'starting' }]);
    expect(room.all('sheet').filter((sheet) => sheets.includes(sheet))).toEqual([]);
    room.hello('Cy');
    expect(room.player('Cy')).toMatchObject({ standing: 'playing', open: false });
  });

  it('waits a while for a phone that has dropped', () => {
    const room = openRoom(['Al', 'Bo', 'Cy']);
    expect(room.send(dropped('Cy'), ready('Al'), ready('Bo'))).toEqual([]);
    expect(room.wait(GRACE_MS)).toEqual([{ kind: 'phase', phase: 'starting' }]);
  });

  it('leaves it to the host to start when the AI draws', () => {
    const room = openRoom(['Al', 'Bo'], { mode: 'guess' });
    expect(room.send(ready('Al'), ready('Bo'))).toEqual([]);
    room.send({ kind: 'settings', settings: { mode: 'draw', rounds: 3, picks: false } });
    expect(room.view()).toMatchObject({ phase: 'lobby', settings: { mode: 'draw', rounds: 3 } });
  });

  it('needs one player, and two for a battle royale', () => {
    const phaseOf = (names, mode) => openRoom(names, { mode }).begin().view().phase;
    expect([phaseOf([], 'draw'), phaseOf(['Al'], 'royale')]).toEqual(['lobby', 'lobby']);
    expect([phaseOf(['Al'], 'draw'), phaseOf(['Al', 'Bo'], 'royale')]).toEqual(['round', 'round']);
  });

  it('takes no senseless settings, nor any during a game', () => {
    const room = openRoom(['Al']);
    const { settings } = room.view();
    room.send({ kind: 'settings', settings: { ...settings, rounds: 0 } });
    room.begin().send({ kind: 'settings', settings: { ...settings, mode: 'guess' } });
    expect(room.view().settings).toEqual(settings);
  });
});

describe('dropped phones', () => {
  it('do not lose the round by a brief drop', () => {
    const room = openRoom(['Al', 'Bo']).begin();
    room.send(dropped('Bo'));
    room.succeed('Al');
    room.wait(GRACE_MS - 1000);
    room.hello('Bo', null);
    room.succeed('Bo');
    expect(room.all('points')).toEqual([5, 3]);
  });

  it('are not waited for beyond that', () => {
    const room = openRoom(['Al', 'Bo']).begin();
    room.send(dropped('Bo'));
    room.succeed('Al');
    expect(room.wait(GRACE_MS)).toEqual([{ kind: 'phase', phase: 'results' }]);
  });

  it.each([[[dropped('Al'), dropped('Bo')]], [[{ kind: 'all-dropped' }]]])(
    'pause round 2 by %j',
    (commands) => {
      const room = openRoom(['Al', 'Bo']).begin();
      room.succeed('Al', 'Bo');
      room.nextRound();
      room.wait(7000);
      room.send(...commands);
      const { clock } = room.view();
      expect([room.view().paused, room.run.nextTick()]).toEqual(['empty', null]);
      room.wait(600_000);
      room.hello('Al', null);
      expect(room.view()).toMatchObject({ paused: null, phase: 'round', round: 2, clock });
      room.succeed('Al');
      expect(room.view().phase).toBe('round');
    },
  );
});

describe('a reload of the main screen', () => {
  it('goes on with the same scores, word and time, and looks again at a waiting claim', () => {
    const room = openRoom(['Al', 'Bo']).begin();
    room.succeed('Al');
    room.wait(5000);
    room.act('Bo', 'claim');
    const { word, clock } = room.view();
    const after = room.reload();
    expect(after.wait(60_000)).toMatchObject([{ kind: 'check', seat: 'Bo', word: word.id }]);
    expect(after.view()).toMatchObject({ paused: 'empty', word, clock });
    after.act('Bo', 'verdict', { right: true });
    expect(after.all('points')).toEqual([5, 3]);
  });

  it('finds the time at most a second old', () => {
    const { run } = openRoom(['Al']).begin();
    run.advance(run.nextTick());
    expect(run.view().clock.msLeft).toBe(DRAW_MS - 1000);
  });

  it('begins a new party from a snapshot that cannot be used', () => {
    const { snapshot, word } = openRoom(['Al']).begin().view();
    expect(canResume(snapshot, TERMS)).toBe(true);
    expect(
      canResume(
        snapshot,
        TERMS.filter(({ id }) => id !== word.id),
      ),
    ).toBe(false);
    const changed = (more) => ({ ...snapshot, room: { ...snapshot.room, ...more } });
    const damaged = [
      null,
      'text',
      {},
      { ...snapshot, version: 2 },
      changed({ word: null }),
      changed({ players: [{}] }),
    ];
    for (const resume of damaged) {
      expect(canResume(resume, TERMS)).toBe(false);
      expect(openRoom([], {}, { resume }).view()).toMatchObject({ phase: 'lobby', players: [] });
    }
  });
});
