import { describe, expect, it, vi } from 'vitest';
import { toPhoneSchema } from '../../../../src/formats/party/messages.ts';
import { DRAW_MS, RESULTS_MS } from '../../../../src/game/party/rules/pace.ts';
import { joinAddresses } from '../../../../src/game/party/view/host/addresses.ts';
import { Kept } from '../../../../src/game/party/view/host/kept.ts';
import { fakeStorage, host, ROOM } from './rig.ts';

const line = (x) => ({ width: 5, points: [x, 0, x, 99] });
const kindsOf = (told) => told.map(({ seat, kind }) => `${seat} ${kind}`);

describe('what phones are told', () => {
  it('is a view when it changes, and nothing for a clock that only runs', async () => {
    const party = await host();
    await party.join('ada', 'ben');
    party.told.length = 0;
    await party.say('ada', { kind: 'ready', ready: true });
    expect(kindsOf(party.told)).toEqual(['ada view']);
    await party.play();
    expect(party.told.every((message) => toPhoneSchema.safeParse(message).success)).toBe(true);
    party.told.length = 0;
    await party.wait(5000);
    expect(party.told).toEqual([]);
    await party.send({ kind: 'pause', paused: true });
    await party.wait(60_000);
    await party.send({ kind: 'pause', paused: false });
    expect(kindsOf(party.told)).toEqual(['ada view', 'ben view', 'ada view', 'ben view']);
    expect(party.told.at(-1).view.msLeft).toBeCloseTo(DRAW_MS - 5000, -3);
  });

  it('is its view and its drawing, for one that comes back', async () => {
    const party = await host();
    await party.play('ada', 'ben');
    party.ink('ada');
    party.told.length = 0;
    await party.say('ada', { kind: 'hello', name: null });
    expect(kindsOf(party.told)).toEqual(['ada view', 'ada drawing']);
    expect(party.told[1].drawing).toEqual([line(10)]);
  });

  it('is why it is refused or removed, and then nothing', async () => {
    const party = await host();
    await party.join('ada');
    party.told.length = 0;
    await party.say('eve', { kind: 'hello', name: 'ada' });
    await party.send({ kind: 'remove', seat: 'ada' });
    await party.send({ kind: 'lock', locked: false });
    expect(party.told).toEqual([
      { seat: 'eve', kind: 'refused', why: 'name-taken', offer: 'Otter' },
      { seat: 'ada', kind: 'refused', why: 'removed', offer: null },
    ]);
  });
});

describe('ink', () => {
  it('is taken only from a player, for the sheet in hand, while that is open', async () => {
    const party = await host();
    await party.join('ada');
    const { sheet } = party.player('ada');
    await party.play();
    party.ink('ada', 1, { sheet });
    party.ink('eve', 2);
    party.ink('ada', 3);
    await party.send({ kind: 'pause', paused: true });
    party.ink('ada', 4);
    expect(party.drawing('ada')).toEqual([line(3)]);
  });

  it('that follows a hello is applied once the phone is back in its seat', async () => {
    const party = await host();
    await party.play('ada');
    party.ears().onStatus('lost', null);
    await party.settle();
    expect(party.view().paused).toBe('empty');
    party.ears().onStatus('open', ROOM);
    party.hear('ada', { kind: 'hello', name: null });
    party.hear('ada', { kind: 'drawing', drawing: [line(1)] });
    party.ink('ada', 2);
    await party.settle();
    expect(party.drawing('ada')).toEqual([line(1), line(2)]);
    expect(party.view().paused).toBeNull();
  });

  it('makes a picture of the round unless it was wiped, and is let go with the game', async () => {
    const party = await host();
    await party.play('ada', 'ben');
    party.ink('ada');
    party.ink('ben');
    await party.say('ben', { kind: 'ink', inks: [{ kind: 'clear' }] });
    await party.wait(DRAW_MS + RESULTS_MS);
    const { pictures } = party.view().history[0];
    expect(pictures.map((picture) => party.hosting.sheets.of(picture).value)).toEqual([[line(10)]]);
    await party.send({ kind: 'again' });
    expect(new Kept(() => party.storage).sheets().size).toBe(0);
  });
});

it('does not count a phone that said hello twice and left', async () => {
  const party = await host();
  party.hear('ada', { kind: 'hello', name: 'ada' });
  party.hear('ada', { kind: 'hello', name: null });
  party.ears().onDropped('ada');
  await party.settle();
  expect(party.player('ada').connected).toBe(false);
});

describe('a claim', () => {
  it('wins only if the main screen sees the word in its own strokes', async () => {
    const party = await host();
    await party.play('ada', 'ben');
    party.ink('ben');
    await party.say('ben', { kind: 'claim' });
    expect(party.looks).toMatchObject([{ drawing: [line(10)], word: party.view().word.id }]);
    party.looks[0].answer(false);
    await party.settle();
    await party.win('ada');
    expect(party.view().players).toMatchObject([{ points: 5 }, { points: 0, open: true }]);
  });

  it('takes one look at a time however often it is made, and none at a drawing already seen', async () => {
    const party = await host();
    await party.play('ada');
    for (let x = 0; x < 30; x++) {
      party.ink('ada', x);
      await party.say('ada', { kind: 'claim' });
    }
    expect(party.looks).toHaveLength(1);
    party.looks[0].answer(false);
    await party.settle();
    expect(party.looks.map(({ drawing }) => drawing.length)).toEqual([1, 30]);
    party.looks[1].answer(false);
    await party.settle();
    await party.say('ada', { kind: 'claim' });
    expect(party.looks).toHaveLength(2);
  });

  it('keeps the picture that won, whatever ink was on its way', async () => {
    const party = await host();
    await party.play('ada');
    party.ink('ada');
    await party.say('ada', { kind: 'claim' });
    await party.say('ada', { kind: 'ink', inks: [{ kind: 'clear' }] });
    party.looks[0].answer(true);
    await party.settle();
    expect(party.hosting.sheets.of(party.view().history[0].best).value).toEqual([line(10)]);
  });

  it('fails if the guesser does, and holds no one up', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    const party = await host();
    await party.play('ada', 'ben');
    await party.say('ben', { kind: 'claim' });
    party.looks[0].fail(new Error('Out of memory.'));
    await party.win('ada');
    expect(party.player('ada').place).toBe(1);
    warn.mockRestore();
  });
});

describe('a reload', () => {
  it('goes on with the same room, settings, points and drawings', async () => {
    const before = await host({ rounds: 3 });
    await before.play('ada', 'ben');
    await before.win('ada');
    before.ink('ben', 20);
    before.hosting.close();
    expect(before.links[0].state).toBe('closed');

    const after = await host({ storage: before.storage });
    expect(after.links[0].token).toBe(ROOM.token);
    expect(after.view()).toMatchObject({ phase: 'round', paused: 'empty', settings: { rounds: 3 } });
    expect(after.player('ada').points).toBe(5);
    expect([after.drawing('ada'), after.drawing('ben')]).toEqual([[line(10)], [line(20)]]);
  });

  it('has the artist draw what it was asked for in the countdown', async () => {
    const before = await host({ mode: 'guess' });
    await before.join('ada');
    await before.send({ kind: 'start' });
    const { id: word, seed } = before.view().word;
    expect(before.hosting.portfolio.of({ word, seed })).toHaveLength(1);
    await before.wait(10_000);
    const after = await host({ storage: before.storage });
    expect([before.commissions, after.commissions]).toEqual([[{ word, seed }], [{ word, seed }]]);
  });

  it.each([
    ['cut short', (text) => text.slice(0, -9)],
    ['from a later release', (text) => JSON.stringify({ ...JSON.parse(text), version: 2 })],
    ['no game', (text) => JSON.stringify({ ...JSON.parse(text), snapshot: {} })],
  ])('opens a new room if what was kept is %s', async (_, spoil) => {
    const before = await host();
    await before.play('ada');
    const [[key, text]] = before.storage.items;
    before.storage.items.set(key, spoil(text));
    const after = await host({ storage: before.storage });
    expect([after.links[0].token, after.view().players]).toEqual([null, []]);
  });

  it('gives up a party whose room is no more', async () => {
    const { storage } = await host();
    const after = await host({ storage, room: { ...ROOM, code: 'ZZZZZZ' } });
    expect([after.hosting.lapsed.value, storage.length]).toEqual([true, 0]);
  });
});

describe('storage', () => {
  const forbidden = () => {
    throw new Error('Forbidden.');
  };
  it.each([
    ['forbidden', { reach: forbidden }],
    ['full', { storage: fakeStorage(0) }],
  ])('that is %s does not stop a party', async (_, options) => {
    const party = await host(options);
    await party.play('ada');
    await party.win('ada');
    expect(party.told.at(-1).view).toMatchObject({ phase: 'results', points: 5 });
  });

  it('gives up pictures to keep the scores', () => {
    const storage = fakeStorage(400);
    const kept = new Kept(() => storage);
    kept.keepSheet('1/ada', Array(11).fill(line(1)));
    expect(kept.sheets().size).toBe(1);
    const party = { code: 'B', token: 't', settings: { mode: 'draw', rounds: 1, picks: false }, snapshot: 1 };
    kept.keepParty(party);
    expect([kept.party(), kept.sheets().size]).toMatchObject([party, 0]);
  });
});

describe('ending', () => {
  it('tells the phones, and keeps nothing', async () => {
    const party = await host();
    await party.play('ada');
    await party.win('ada');
    party.hosting.end();
    party.hosting.close();
    expect([party.links[0].state, party.storage.length]).toEqual(['ended', 0]);
  });

  it('leaves the party alone if another window has it', async () => {
    const party = await host();
    party.ears().onStatus('replaced', null);
    party.hosting.end();
    expect(party.links[0].state).toBe('closed');
  });
});

describe('the address for phones', () => {
  const LAN = ['http://192.168.1.5:4173', 'http://10.0.0.2:4173'];

  it.each(['localhost', 'game.localhost', '127.0.0.1', '127.8.0.1', '[::1]', '0.0.0.0'])(
    'is never %s',
    (name) => {
      const page = new URL(`http://${name}:4173/`);
      expect(joinAddresses(page, LAN)).toEqual(LAN.map((origin) => `${origin}/#/room`));
      expect(joinAddresses(page, [])).toEqual([]);
    },
  );

  it('is the page’s own, where that is not loopback', () => {
    const page = new URL('https://localhost.school.example/games/?pseudo#/party');
    expect(joinAddresses(page, LAN)).toEqual(['https://localhost.school.example/games/#/room']);
  });
});
