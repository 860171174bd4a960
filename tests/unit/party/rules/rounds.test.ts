import { describe, expect, it } from 'vitest';
import {
  DRAW_MS,
  GUESS_BURST,
  GUESS_GAP_MS,
  MOST_STALEMATES,
  VERDICT_MS,
} from '../../../../src/game/party/rules/pace.ts';
import { dealing, openRoom } from './room.ts';

const THREE = ['Al', 'Bo', 'Cy'];

describe('a round of drawing', () => {
  it('gives 5, 3, 2, then 1, and 0 for a miss, and locks each canvas', () => {
    const room = openRoom([...THREE, 'Di', 'Ed', 'Flo']).begin();
    expect(room.view().phones.Al.prompt).toBe(room.view().word.id);
    room.succeed('Al', 'Bo', 'Cy', 'Al', 'Di', 'Ed');
    expect(room.all('open')).toEqual([false, false, false, false, false, true]);
    room.runOut();
    expect(room.all('points')).toEqual([5, 3, 2, 1, 1, 0]);
    expect(room.all('rank')).toEqual([1, 2, 3, 4, 4, 6]);
    expect(room.player('Flo')).toMatchObject({ standing: 'missed', open: false });
  });

  it('orders claims by arrival, whichever verdict comes first', () => {
    const room = openRoom(THREE).begin();
    for (const seat of THREE) expect(room.act(seat, 'claim')).toMatchObject([{ kind: 'check', seat }]);
    expect(room.act('Cy', 'verdict', { right: true })).toEqual([]);
    room.act('Bo', 'verdict', { right: true });
    room.act('Al', 'verdict', { right: false });
    room.succeed('Al');
    expect(room.all('place')).toEqual([3, 1, 2]);
  });

  it('looks once more at a sheet that was claimed again during a look', () => {
    const room = openRoom(['Al']).begin();
    room.act('Al', 'claim');
    expect([...room.act('Al', 'claim'), ...room.act('Al', 'claim')]).toEqual([]);
    expect(room.act('Al', 'verdict', { right: false })).toMatchObject([{ kind: 'check' }]);
    expect(room.act('Al', 'verdict', { right: false })).toEqual([]);
  });

  it('heeds no verdict without a claim, and no claim for another sheet', () => {
    const room = openRoom(['Al']);
    const { sheet } = room.player('Al');
    room.begin();
    expect(room.send({ kind: 'claim', seat: 'Al', sheet })).toEqual([]);
    expect(room.act('Al', 'verdict', { right: true })).toEqual([]);
  });

  it('waits for the verdict on a last-moment claim, but not for ever', () => {
    const room = openRoom(THREE).begin();
    room.wait(DRAW_MS - 100);
    room.act('Al', 'claim');
    room.act('Bo', 'claim');
    room.wait(1000);
    expect(room.act('Cy', 'claim')).toEqual([]);
    room.act('Bo', 'verdict', { right: true });
    expect(room.view()).toMatchObject({ phase: 'round', clock: { msLeft: 0 } });
    expect(room.all('open')).toEqual([false, false, false]);
    room.wait(VERDICT_MS);
    expect([room.view().phase, room.all('points')]).toEqual(['results', [0, 5, 0]]);
  });

  it('stands still while the host pauses it', () => {
    const room = openRoom(['Al']).begin();
    room.send({ kind: 'pause', paused: true });
    const { clock } = room.view();
    room.wait(100_000);
    expect(room.view().phones.Al).toMatchObject({ paused: true, open: false });
    room.send({ kind: 'pause', paused: false });
    expect(room.view()).toMatchObject({ paused: null, clock });
  });

  it('is followed by the next after 10 s, and at last by the ranks and another game', () => {
    const room = openRoom(THREE, { rounds: 2 }).begin();
    room.succeed('Al', 'Bo', 'Cy');
    expect(room.wait(9900)).toEqual([]);
    expect(room.wait(100)).toEqual([{ kind: 'phase', phase: 'starting' }]);
    room.runOut();
    room.succeed('Bo', 'Al', 'Cy');
    room.runOut();
    expect([room.view().phase, room.all('rank')]).toEqual(['final', [1, 1, 3]]);
    expect(room.view().phones.Cy).toMatchObject({ rank: 3, points: 4, players: 3 });
    room.send({ kind: 'again' });
    expect(room.view()).toMatchObject({ phase: 'lobby', round: 0, history: [] });
    expect([room.all('name'), room.all('points')]).toEqual([THREE, [0, 0, 0]]);
  });

  it('has a word that no earlier game of the party had', () => {
    const room = openRoom(['Al'], {}, { terms: dealing('cup', 'mug', 'cat', 'dog', 'sun') });
    const words = [1, 2, 3, 4].map(() => {
      room.send({ kind: 'again' }, { kind: 'start' });
      return room.view().word.id.replace('mug', 'cup');
    });
    expect(words.sort()).toEqual(['cat', 'cup', 'dog', 'sun']);
  });
});

describe('the best and worst picture', () => {
  function results(seed, inked, right) {
    const room = openRoom([...THREE, 'Di'], {}, { seed }).begin();
    for (const seat of inked) room.act(seat, 'inked', { inked: true });
    room.succeed(...right);
    room.runOut();
    return room;
  }
  const pair = (room) => ['best', 'worst'].map((which) => room.view().history[0][which]?.name);

  it('are the first, and any of the last that is not blank', () => {
    const pairs = Array.from({ length: 12 }, (_, seed) => pair(results(seed, THREE, ['Bo'])).join());
    expect(new Set(pairs)).toEqual(new Set(['Bo,Al', 'Bo,Cy']));
  });

  it('are never one picture, and a miss is never the best', () => {
    expect(pair(results(1, ['Al'], ['Al']))).toEqual(['Al', undefined]);
    expect(pair(results(1, ['Al'], []))).toEqual([undefined, 'Al']);
    expect(pair(results(1, [], []))).toEqual([undefined, undefined]);
  });

  it('pass over one that is hidden, during its round or later', () => {
    const room = openRoom([...THREE, 'Di']).begin();
    room.act('Di', 'hide', { hidden: true });
    room.succeed(...THREE, 'Di');
    expect(pair(room)).toEqual(['Al', 'Cy']);
    const { sheet } = room.player('Al');
    room.nextRound();
    room.send({ kind: 'hide', seat: 'Al', sheet, hidden: true });
    expect([pair(room), room.all('hidden').includes(true)]).toEqual([['Bo', 'Cy'], false]);
    room.send({ kind: 'hide', seat: 'Al', sheet, hidden: false });
    expect(pair(room)).toEqual(['Al', 'Cy']);
  });
});

describe('a battle royale', () => {
  const royale = () => openRoom([...THREE, 'Di'], { mode: 'royale', rounds: 1 }).begin();

  it.each([
    ['the slowest', ['Di', 'Al', 'Cy', 'Bo'], ['Bo']],
    ['all who failed', ['Di', 'Al'], ['Bo', 'Cy']],
    ['no one if all failed', [], []],
  ])('puts out %s', (_, right, out) => {
    const room = royale();
    room.succeed(...right);
    if (right.length < 4) room.runOut();
    expect(room.view().history[0].out).toEqual(out);
  });

  it('lets those who are out doodle, and ranks by how long each lasted', () => {
    const room = royale();
    room.succeed('Al', 'Bo', 'Cy', 'Di');
    const picture = room.player('Di').sheet;
    room.hello('Ed');
    room.nextRound();
    const { sheet } = room.player('Di');
    expect(sheet).not.toBe(picture);
    room.succeed('Di', 'Ed', 'Al', 'Bo', 'Cy');
    room.nextRound();
    expect(room.player('Di')).toMatchObject({ standing: 'out', open: true, sheet, points: 1 });
    room.succeed('Bo', 'Al');
    room.runOut();
    expect([room.view().phase, room.all('rank')]).toEqual(['final', [2, 1, 3, 4, 5]]);
    room.send({ kind: 'again' });
    expect(new Set(room.begin().all('standing'))).toEqual(new Set(['playing']));
  });

  it('goes on points when round after round puts no one out', () => {
    const room = royale();
    room.succeed('Bo', 'Al');
    room.wait(3_600_000);
    expect(room.view()).toMatchObject({ phase: 'final', round: 1 + MOST_STALEMATES });
    expect(room.all('rank')).toEqual([2, 1, 3, 3]);
  });

  it('is won by the last to stay', () => {
    const room = royale();
    room.succeed('Al');
    room.send(...['Bo', 'Cy', 'Di'].map((seat) => ({ kind: 'leave', seat })));
    room.runOut();
    expect(room.view()).toMatchObject({ phase: 'final', players: [{ standing: 'right', rank: 1 }] });
  });

  it('pauses when only those who are out are connected', () => {
    const room = royale();
    room.succeed('Al', 'Bo');
    room.runOut();
    room.send({ kind: 'dropped', seat: 'Al' }, { kind: 'dropped', seat: 'Bo' });
    expect(room.view().paused).toBe('empty');
  });
});

describe('a round in which the AI draws', () => {
  const guessing = (id, picks = false) =>
    openRoom(THREE, { mode: 'guess', picks }, { terms: dealing(id) }).begin();

  it('shows wrong guesses in the chat, and no others', () => {
    const room = guessing('ice-cream');
    expect(room.view().phones.Al).toMatchObject({ blanks: [3, 5], prompt: null, open: false });
    expect(room.guess('Al', ' <b>dog</b>\u202e')).toEqual({ text: '<b>dog</b>', verdict: 'wrong' });
    expect(room.guess('Al', 'ice crem')).toEqual({ text: 'ice crem', verdict: 'close' });
    expect(room.guess('Al', 'big ice cream')).toEqual({ text: null, verdict: 'close' });
    expect(room.guess('Bo', 'Al is stupid')).toEqual({ text: null, verdict: 'filtered' });
    expect(room.guess('Bo', 'myicecreamyum')).toEqual({ text: null, verdict: 'wrong' });
    expect(room.guess('Bo', ' Ice-Creams ')).toEqual({ text: null, verdict: 'right' });
    room.guess('Bo', 'it is cold');
    expect(room.view().chat.map(({ text }) => text)).toEqual(['<b>dog</b>']);
    expect([room.all('points'), room.view().phones.Cy.guesses]).toEqual([[0, 5, 0], []]);
  });

  it('answers a list alike whether or not it holds the word', () => {
    const room = guessing('cat');
    for (const list of [
      'dog cat sun tree',
      'dog pig sun tree',
      'dogcatsuntreehousefish',
      'dog cat sun',
      'dog pig sun',
    ]) {
      expect(room.guess('Al', list)).toEqual({ text: null, verdict: 'hasty' });
    }
    expect(room.view().chat).toEqual([]);
  });

  it('calls a slip close though it makes a rude word, and shows it to no one', () => {
    const room = guessing('crab');
    expect(room.guess('Al', 'crap')).toEqual({ text: null, verdict: 'close' });
    expect(room.view().chat).toEqual([]);
    expect(guessing('cat').guess('Al', 'crap').verdict).toBe('filtered');
  });

  it('does not judge guesses that come too fast', () => {
    const room = guessing('cat');
    for (let i = 0; i < GUESS_BURST; i++) expect(room.guess('Al', 'dog').verdict).toBe('wrong');
    expect(room.guess('Al', 'cat')).toEqual({ text: null, verdict: 'hasty' });
    room.wait(GUESS_GAP_MS);
    expect(room.guess('Al', 'cat').verdict).toBe('right');
  });

  it('takes no claim, and no guess in a pause or after the time', () => {
    const room = guessing('cat');
    room.succeed('Al');
    room.send({ kind: 'pause', paused: true });
    room.guess('Bo', 'cat');
    room.send({ kind: 'pause', paused: false });
    room.runOut();
    room.guess('Cy', 'cat');
    expect([room.view().phase, room.all('points')]).toEqual(['results', [0, 0, 0]]);
  });

  it('gives one pick each, and keeps wrong picks out of the chat', () => {
    const room = guessing('cat', true);
    const index = room.view().word.choices.indexOf('cat');
    room.guess('Al', 'cat');
    room.act('Al', 'choice', { index: (index + 1) % 4 });
    for (const seat of THREE) room.act(seat, 'choice', { index });
    expect(room.view()).toMatchObject({ phase: 'results', chat: [] });
    expect(room.all('points')).toEqual([0, 5, 3]);
  });
});
