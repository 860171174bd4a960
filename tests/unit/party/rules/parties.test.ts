import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { between, chance, createRandom, pick } from '../../../../src/engine/core/random.ts';
import { playReplay } from '../../../../src/engine/core/run.ts';
import { seatViewSchema } from '../../../../src/formats/party/messages.ts';
import { BOTS, decide } from '../../../../src/game/party/bots/bots.ts';
import { partyRules } from '../../../../src/game/party/rules/party.ts';
import { pointsFor } from '../../../../src/game/party/rules/scoring.ts';
import { canResume } from '../../../../src/game/party/rules/snapshot.ts';
import { playtestParty } from '../../../../tools/playtest/party.ts';
import { sample } from '../../sample.ts';
import { dealing, openRoom, term, TERMS } from './room.ts';

const NAMES = ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy'];
const GUESTS = Object.fromEntries(NAMES.map((name, i) => [name, Object.values(BOTS)[i % 4]]));
const GAMES = [{ mode: 'draw' }, { mode: 'royale' }, { mode: 'guess' }, { mode: 'guess', picks: true }];
const SEEDS = Array.from({ length: sample(3, 60) }, (_, i) => i + 1);
const MOST_SECONDS = 3000;

/** What may befall a party in one second. Phones come back, and the host never pauses for long. */
function mishaps(view, random) {
  const seat = pick(random, NAMES);
  const sheet = view.phones[seat]?.sheet ?? 0;
  return [
    [0.5, { kind: 'hello', seat, name: seat }],
    [0.15, { kind: 'dropped', seat }],
    [0.01, { kind: 'all-dropped' }],
    [0.01, { kind: 'leave', seat }],
    [NAMES.indexOf(seat) > 2 ? 0.01 : 0, { kind: 'remove', seat }],
    [0.05, { kind: 'hide', seat, sheet, hidden: chance(random, 0.7) }],
    [0.2, { kind: 'lock', locked: false }],
    [0.02, { kind: 'next' }],
    [view.paused ? 0.3 : 0.01, { kind: 'pause', paused: !view.paused }],
  ].flatMap(([odds, command]) => (chance(random, odds) ? [command] : []));
}

/** Every string in some data, its keys apart. */
const textsIn = (data) =>
  typeof data === 'string'
    ? [data]
    : Object.values(typeof data === 'object' ? (data ?? {}) : {}).flatMap(textsIn);

function faultsOf(view, earned) {
  const places = view.players.flatMap(({ place }) => place ?? []);
  return Object.entries({
    points: view.players.some(({ seat, points }) => points !== (earned.get(seat) ?? 0)),
    places: new Set(places).size < places.length,
    avatars: new Set(view.players.map(({ avatar }) => avatar)).size < view.players.length,
    phones: Object.values(view.phones).some((phone) => !seatViewSchema.safeParse(phone).success),
    pictures: view.history.some(({ best, worst }) => best && best.seat === worst?.seat),
    snapshot: !canResume(view.snapshot, TERMS),
  }).flatMap(([fault, found]) => (found ? [fault] : []));
}

/** Plays to the final ranks. At each reload a twin goes on without one, and must show the same ever after. */
function playRoughly(settings, seed) {
  const random = createRandom(~seed);
  let room = openRoom(NAMES.slice(0, between(random, 2, 9)), { ...settings, rounds: 3 }, { seed });
  let twin = null;
  let events = [];
  const earned = new Map();
  let view = room.view();
  for (let second = 0; view.phase !== 'final' && second < MOST_SECONDS; second++) {
    // A look at a sheet is sometimes never answered.
    const heard = events.filter(() => chance(random, 0.95));
    const commands = [...decide(view, heard, GUESTS, TERMS, random), ...mishaps(view, random)];
    events = room.run.advance(room.run.state.tick + 60, commands);
    view = room.view();
    for (const { kind, seat, place, fresh, phase } of events) {
      if (kind === 'right') earned.set(seat, (earned.get(seat) ?? 0) + pointsFor(place));
      if (fresh) earned.delete(seat);
      if (phase === 'lobby') earned.clear();
    }
    expect(faultsOf(view, earned), `seed ${seed}`).toEqual([]);
    twin?.run.advance(twin.run.state.tick + 60, commands);
    if (twin) expect(twin.view(), `seed ${seed}`).toEqual(view);
    if (view.phase === 'final' || !chance(random, 0.02)) continue;
    room.send({ kind: 'all-dropped' });
    if (room.view().phase === 'final') return room;
    [twin, room] = [room, room.reload()];
    events = room.send();
    twin.send();
    earned.clear();
    for (const { seat, points } of twin.view().players) earned.set(seat, points);
    view = room.view();
  }
  return room;
}

describe.each(GAMES)('whole parties of %j, with drops, reloads and removals', (settings) => {
  it('end with points that add up, a winner and no word twice, and replay the same', () => {
    for (const seed of SEEDS) {
      const { run } = playRoughly(settings, seed);
      const { phase, players, history } = run.view();
      expect(phase, `seed ${seed}`).toBe('final');
      expect(players.map(({ rank }) => rank)).toContain(1);
      const groups = history.map(({ word }) => term(word).group);
      expect(new Set(groups).size).toBe(groups.length);
      if (settings.mode !== 'royale') expect(history).toHaveLength(3);
      expect(playReplay(partyRules, run.replay())).toEqual(run.state);
    }
  });
});

describe('the rules', () => {
  it.each(GAMES)('change nothing on the ticks that they skip, in %j', (settings) => {
    const [skipping, stepping] = [1, 2].map(() => openRoom(NAMES.slice(0, 3), settings).begin());
    for (const room of [skipping, stepping]) {
      room.send({ kind: 'dropped', seat: 'Al' });
      room.act('Bo', 'claim');
      room.succeed('Cy');
    }
    skipping.wait(70_000);
    while (stepping.run.state.tick < skipping.run.state.tick) stepping.send();
    expect(stepping.run.state).toEqual(skipping.run.state);
  });

  it('never put the word that the AI draws into a phone’s view or the chat, whatever is typed', () => {
    const padding = fc.oneof(fc.constantFrom('', ' ', 's', 'a ', ' dog', '!'), fc.string({ maxLength: 6 }));
    const typing = fc.record({
      before: padding,
      after: padding,
      name: fc.nat(),
      gap: fc.constantFrom('', ' ', '-', '\u200b'),
    });
    const squeezed = (text) => text.toLowerCase().replace(/[^a-z0-9]/g, '');
    const property = fc.property(
      fc.constantFrom(...TERMS),
      fc.boolean(),
      fc.array(typing, { minLength: 4, maxLength: 8 }),
      (word, picks, typed) => {
        const room = openRoom(['1', '2'], { mode: 'guess', picks, rounds: 1 }, { terms: dealing(word.id) });
        const steps = [
          () => room.send({ kind: 'start' }),
          room.runOut,
          ...typed.map(({ before, after, name, gap }, i) => () => {
            const text = before + [...word.names[name % word.names.length]].join(gap) + after;
            room.act(`${1 + (i % 2)}`, 'guess', { text });
          }),
          () => room.act('1', 'choice', { index: typed[0].name % 4 }),
          () => room.view().phase === 'round' && room.runOut(),
          room.runOut,
        ];
        for (const step of steps) {
          step();
          const { phones, chat } = room.view();
          // These come from short lists of fixed words, and "starting" holds "star".
          const fixed =
            /^(guess|starting|round|results|final|playing|missed|right|close|wrong|filtered|hasty)$/;
          const texts = textsIn([phones, chat]).filter((text) => !fixed.test(text));
          const holds = (text) =>
            [word.id, ...word.names].some((name) => squeezed(text).includes(squeezed(name)));
          expect(texts.filter(holds)).toEqual([]);
        }
        expect(room.view().phase).toBe('final');
      },
    );
    fc.assert(property, { seed: 8, numRuns: sample(30, 1000) });
  });
});

describe('the playtest', () => {
  it('is won by skill, and not by guessing fast', () => {
    const { perfect, beginner, guesser } = playtestParty(sample(1, 20)).bots;
    expect(perfect.points).toBeGreaterThan(beginner.points);
    expect(perfect.wins).toBeGreaterThan(guesser.wins);
  });
});
