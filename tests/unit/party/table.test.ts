import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TICK_MS } from '../../../src/engine/core/rules.ts';
import { playReplay, Run } from '../../../src/engine/core/run.ts';
import { DRAW_MS, GUESS_MS } from '../../../src/game/party/rules/pace.ts';
import {
  BUTTON_TIME,
  FIRST_PICK_MS,
  REVEAL_MS,
  tableRules,
  WRONG_PICK_MS,
} from '../../../src/game/party/rules/table/table.ts';
import { sample } from '../sample.ts';

const NAMES = 'apple banana castle dragon engine flower guitar hammer island jacket kitten ladder'.split(' ');
const TERMS = NAMES.map((id, i) => ({ id, group: id, asked: true, drawn: i < 8, names: [id] }));

function sit(settings, seed = 1) {
  const setup = {
    settings: { mode: 'draw', avatars: [0], rounds: 1, picks: true, ...settings },
    terms: TERMS,
  };
  const run = new Run(tableRules, setup, seed);
  const after = (ms, ...commands) =>
    run.advance(run.state.tick + Math.max(1, Math.round(ms / TICK_MS)), commands);
  const send = (command) => after(0, command);
  const next = () => send({ kind: 'next', from: run.state.phase });
  const turn = () => run.view().turn;
  /** Plays a turn that is right after so long, or never. */
  function play(ms, ...first) {
    next();
    if (first.length > 0) after(0, ...first);
    const { sheet, word, choices } = turn();
    const answers = [
      { kind: 'seen', sheet },
      choices ? { kind: 'choice', index: choices.indexOf(word) } : { kind: 'guess', text: word },
    ];
    if (ms === null) run.advance(run.nextTick());
    else after(ms, ...answers);
    after(REVEAL_MS);
    next();
  }
  return {
    run,
    after,
    send,
    next,
    turn,
    play,
    phase: () => run.view().phase,
    players: () => run.view().players,
  };
}

describe('alone', () => {
  it('gives more points for more speed, and none for a miss', () => {
    const game = sit({ rounds: 4 });
    for (const ms of [0, DRAW_MS / 2, DRAW_MS - 100, null]) game.play(ms);
    expect(game.run.view().played.map(({ gained }) => gained)).toEqual([100, 55, 10, 0]);
    expect(game.players()).toEqual([{ avatar: 0, points: 165, rank: 1 }]);
    expect(game.phase()).toBe('final');
  });

  it('starts no clock until the player is ready, and takes a double press as one', () => {
    const game = sit({ rounds: 2 });
    expect(game.run.nextTick()).toBeNull();
    game.next();
    game.send({ kind: 'give-up' });
    game.after(REVEAL_MS);
    game.after(0, { kind: 'next', from: 'outcome' }, { kind: 'next', from: 'outcome' });
    expect(game.phase()).toBe('ready');
  });

  it('lets a word be skipped once, before the turn', () => {
    const game = sit({});
    const words = [0, 1, 2].map(() => {
      const { word } = game.turn();
      game.send({ kind: 'skip' });
      return word;
    });
    expect(words[1]).not.toBe(words[0]);
    expect(words[2]).toBe(words[1]);
  });

  it('takes no sighting of another sheet, or after the time is up', () => {
    const game = sit({});
    game.next();
    expect(game.send({ kind: 'seen', sheet: 5 })).toEqual([]);
    expect(game.run.advance(game.run.nextTick(), [{ kind: 'seen', sheet: 0 }])).toEqual(['missed']);
  });

  it('gives longer for drawing with buttons, once', () => {
    const game = sit({});
    game.next();
    game.after(0, { kind: 'extend' }, { kind: 'extend' });
    expect(game.after(DRAW_MS * BUTTON_TIME - 100)).toEqual([]);
    expect(game.after(100)).toEqual(['missed']);
  });
});

describe('when the robot draws', () => {
  const wrongOnes = ({ choices, word }) =>
    choices.flatMap((id, index) => (id === word ? [] : [{ kind: 'choice', index }]));

  it('ignores a hasty or repeated pick, takes time for a wrong one, and ends the turn at another', () => {
    const game = sit({ mode: 'guess' });
    game.next();
    const [first, second] = wrongOnes(game.turn());
    const due = game.run.nextTick();
    expect(game.send(first)).toEqual([]);
    expect(game.after(FIRST_PICK_MS, first)).toEqual(['wrong']);
    expect(game.send(first)).toEqual([]);
    expect((due - game.run.nextTick()) * TICK_MS).toBeCloseTo(WRONG_PICK_MS);
    expect(game.send(second)).toEqual(['missed']);
  });

  it('ends the turn at a wrong pick that costs more time than is left', () => {
    const game = sit({ mode: 'guess' });
    game.next();
    expect(game.after(GUESS_MS - 1000, wrongOnes(game.turn())[0])).toEqual(['missed']);
  });

  it('tells a close guess from a wrong one, and takes no sighting for an answer', () => {
    const game = sit({ mode: 'guess', picks: false });
    game.next();
    const { word } = game.turn();
    const texts = ['  ', 'zzz', word.slice(1), ` ${word.toUpperCase()}`];
    expect(game.send({ kind: 'seen', sheet: 0 })).toEqual([]);
    expect(texts.map((text) => game.send({ kind: 'guess', text }))).toEqual([
      [],
      ['wrong'],
      ['close'],
      ['right'],
    ]);
  });

  it('gives each player a word that nobody has seen', () => {
    const game = sit({ mode: 'guess', avatars: [0, 1, 2, 3], rounds: 2 });
    while (game.phase() !== 'final') {
      if (game.phase() === 'results') game.next();
      else game.play(1000);
    }
    expect(
      game.run
        .view()
        .played.map(({ word }) => word)
        .sort(),
    ).toEqual(NAMES.slice(0, 8));
  });
});

describe('passed around', () => {
  it('scores 5, 3, 2, 1 by speed, whatever the order of play', () => {
    const game = sit({ avatars: [7, 1, 2, 3, 4, 5] });
    for (const ms of [9000, null, 3000, 12_000, 5000, 20_000]) game.play(ms);
    expect(game.phase()).toBe('results');
    expect(game.players().map(({ points }) => points)).toEqual([2, 0, 5, 1, 3, 1]);
    expect(game.players().map(({ rank }) => rank)).toEqual([3, 6, 1, 4, 2, 4]);
  });

  it('gives equal times equal points, and judges a pad by its longer time', () => {
    const game = sit({ avatars: [0, 1, 2] });
    game.play(8000);
    game.play(8000);
    game.play(12_000, { kind: 'extend' });
    expect(game.players().map(({ points }) => points)).toEqual([3, 3, 5]);
  });

  it('has all draw one word, unless they skip it, with another player first in each round', () => {
    const game = sit({ avatars: [4, 5, 6], rounds: 2 });
    game.play(1000);
    game.send({ kind: 'skip' });
    game.play(1000);
    game.play(1000);
    game.next();
    for (let i = 0; i < 3; i++) game.play(1000);
    const { played } = game.run.view();
    const words = played.map(({ word }) => word);
    expect(played.map(({ avatar }) => avatar)).toEqual([4, 5, 6, 5, 6, 4]);
    expect(words.map((word) => words.indexOf(word))).toEqual([0, 1, 0, 3, 3, 3]);
  });

  it('refuses a game with nobody, or with one animal twice', () => {
    expect(() => sit({ avatars: [] })).toThrow('different players');
    expect(() => sit({ avatars: [1, 1] })).toThrow('different players');
  });
});

it('can be finished and replayed after any commands at all', () => {
  const command = fc.oneof(
    fc
      .constantFrom('ready', 'turn', 'reveal', 'outcome', 'results', 'final')
      .map((from) => ({ kind: 'next', from })),
    fc.constantFrom('skip', 'extend', 'give-up').map((kind) => ({ kind })),
    fc.nat(3).map((sheet) => ({ kind: 'seen', sheet })),
    fc.nat(5).map((index) => ({ kind: 'choice', index })),
    fc.constantFrom(...NAMES).map((text) => ({ kind: 'guess', text })),
  );
  const settings = fc.record({
    mode: fc.constantFrom('draw', 'guess'),
    avatars: fc.uniqueArray(fc.nat(7), { minLength: 1, maxLength: 8 }),
    rounds: fc.integer({ min: 1, max: 3 }),
    picks: fc.boolean(),
  });
  const script = fc.array(fc.tuple(fc.nat(9000), command), { minLength: 40, maxLength: 120 });
  fc.assert(
    fc.property(settings, script, fc.nat(), (chosen, inputs, seed) => {
      const { run, after, next, phase } = sit(chosen, seed);
      for (const [ms, one] of inputs) after(ms, one);
      for (let steps = 0; steps < 200 && phase() !== 'final'; steps++) {
        if (run.nextTick() === null) next();
        else run.advance(run.nextTick());
      }
      expect(phase()).toBe('final');
      const turns = chosen.avatars.map(
        (avatar) => run.view().played.filter((one) => one.avatar === avatar).length,
      );
      expect(turns).toEqual(chosen.avatars.map(() => chosen.rounds));
      expect(playReplay(tableRules, run.replay())).toEqual(JSON.parse(JSON.stringify(run.state)));
    }),
    { seed: 8, numRuns: sample(30, 1000) },
  );
});
