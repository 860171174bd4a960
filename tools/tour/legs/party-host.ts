import { expect } from '@playwright/test';
import type { Drawing } from '../../../src/formats/party/ink.ts';
import type { FromPhone, Phase } from '../../../src/formats/party/messages.ts';
import { DEFAULT_SETTINGS } from '../../../src/game/party/rules/pace.ts';
import { MainScreen } from '../../driver/party.ts';
import { setRounds } from '../../driver/party-page.ts';
import { isShape, seedFor, SHAPES } from '../../driver/party-words.ts';
import { PretendRelay } from '../../driver/pretend-relay.ts';
import type { Guide } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';

/** The widest name that a phone can give is among them. A seat's id is its name. */
const NAMES = ['Ada', 'WWWWWWWWWWWWWWWW', 'Zoë', 'Maximiliana Rose', 'Ben', 'Sleepy Otter', 'Cy', 'Dolores'];
const ADDRESSES = ['http://192.168.100.200:4173', 'http://10.0.0.7:4173'];
const CODE = 'MWHBKZ';

/** The screenshots are taken with no test runner to set this. It only ends a wait that has hung. */
const PATIENCE = { timeout: 120_000 };

const relays = new WeakMap<Guide, PretendRelay>();

export async function pretendRelay(guide: Guide): Promise<void> {
  relays.set(guide, await PretendRelay.attach(guide.tab.page));
  await guide.tab.clock.holdAnimations();
}

export function relayOf(guide: Guide): PretendRelay {
  const relay = relays.get(guide);
  if (!relay) throw new Error('This leg has no relay.');
  return relay;
}

export function drawingOf(shape: string | number): Drawing {
  const lines = typeof shape === 'string' ? SHAPES[shape] : Object.values(SHAPES)[shape];
  return (lines ?? []).map((points) => ({ width: 11, points }));
}

const mainOf = (guide: Guide): MainScreen => new MainScreen(guide.tab);
const passUntil = (guide: Guide, phase: Phase): Promise<void> => mainOf(guide).passUntil(phase);

function giveRoom(guide: Guide, addresses = ADDRESSES, code = CODE): void {
  relayOf(guide).emit('room', { code, token: 'token', addresses }, NAMES);
}

async function goToSetup(guide: Guide): Promise<void> {
  await guide.choose('title.party');
  await guide.tab.waitFor('party/menu');
  await guide.choose('party.menu.host');
}

async function openRoom(guide: Guide): Promise<void> {
  // Every game of the tour has eight players, and a drawing game begins with a word that they can draw.
  await guide.tab.page.evaluate(`stillLife.seed = ${seedFor(DEFAULT_SETTINGS, NAMES.length, [isShape])}`);
  await relayOf(guide).admit(() => guide.choose('party.host.open'));
}

async function seat(guide: Guide, count: number): Promise<void> {
  for (const name of NAMES.slice(0, count)) relayOf(guide).emit('said', name, { kind: 'hello', name });
  const present = async (): Promise<number> =>
    (await mainOf(guide).view()).players.filter(({ connected }) => connected).length;
  await expect.poll(present, PATIENCE).toBe(count);
}

/** Each player in turn says what this gives, about the sheet in hand. */
async function eachSays(guide: Guide, words: (index: number, sheet: number) => FromPhone[]): Promise<void> {
  for (const [index, { seat: id, sheet }] of (await mainOf(guide).view()).players.entries())
    for (const message of words(index, sheet)) relayOf(guide).emit('said', id, message);
}

async function untilPlaced(guide: Guide, count: number): Promise<void> {
  const placed = async (): Promise<number> =>
    (await mainOf(guide).view()).players.filter(({ place }) => place !== null).length;
  await expect.poll(placed, PATIENCE).toBe(count);
}

async function drawRound(guide: Guide, winners: number): Promise<void> {
  await passUntil(guide, 'round');
  await mainOf(guide).pass(7000);
  const word = await mainOf(guide).word();
  await eachSays(guide, (i, sheet) => [
    { kind: 'drawing', sheet, drawing: [...drawingOf(i < winners ? word : i)] },
    ...(i < winners ? [{ kind: 'claim', sheet } as const] : []),
  ]);
  await untilPlaced(guide, winners);
}

async function startGame(guide: Guide, ...settings: string[]): Promise<void> {
  await goToSetup(guide);
  await guide.choose(...settings);
  await openRoom(guide);
  giveRoom(guide);
  await seat(guide, NAMES.length);
  await mainOf(guide).start();
}

const drawing: Leg = {
  name: 'a party’s main screen',
  prepare: pretendRelay,
  stops: [
    stop('host-setup', 'party/setup', goToSetup),
    stop('host-opening', 'party/lobby .party-robot', async (guide) => {
      await setRounds(guide.tab, 1);
      await openRoom(guide);
    }),
    stop('host-loopback', 'party/lobby code', async (guide) => giveRoom(guide, [])),
    stop('host-lobby', 'party/lobby .qr', async (guide) => {
      giveRoom(guide, ADDRESSES.slice(0, 1));
      await seat(guide, 1);
    }),
    stop('host-lobby-full', 'party/lobby .host-tile:last-child path', async (guide) => {
      giveRoom(guide);
      await seat(guide, NAMES.length);
      await eachSays(guide, (i, sheet) => [
        { kind: 'ready', ready: i % 3 === 0 },
        { kind: 'drawing', sheet, drawing: [...drawingOf(i)] },
      ]);
    }),
    stop('host-starting', 'party/starting', (guide) => guide.choose('party.start')),
    stop('host-round', 'party/round [data-done]', (guide) => drawRound(guide, 4)),
    stop('host-tools', 'party/manage .host-players', (guide) => mainOf(guide).manage()),
    stop('host-player', 'party/manage', (guide) => guide.tab.hands.choose(NAMES[1] ?? '')),
    stop('host-remove', 'party/manage', (guide) => guide.choose('party.host.remove')),
    stop('host-paused', 'party/paused .host-buttons', (guide) => guide.choose('back', 'party.host.pause')),
    stop('host-results', 'party/results', async (guide) => {
      await guide.choose('party.resume');
      await passUntil(guide, 'results');
    }),
    stop('host-final', 'party/final', (guide) => guide.choose('party.next')),
    stop('host-gallery', 'party/gallery', (guide) => guide.choose('party.gallery.title')),
  ],
};

const royale: Leg = {
  name: 'a battle royale’s main screen',
  prepare: pretendRelay,
  stops: [
    stop('host-knocked-out', 'party/results [data-out]', async (guide) => {
      await startGame(guide, 'party.host.mode.royale');
      await drawRound(guide, 2);
      await passUntil(guide, 'results');
    }),
    stop('host-last-two', 'party/round .host-cover', async (guide) => {
      await passUntil(guide, 'round');
      await mainOf(guide).manage('Ada');
      await guide.choose('party.host.hide', 'back');
    }),
    stop('host-nobody-out', 'party/results .host-robot', (guide) => passUntil(guide, 'results')),
    stop('host-deserted', 'party/paused .qr', async (guide) => {
      for (const name of NAMES) relayOf(guide).emit('dropped', name);
    }),
    stop('host-lost', 'party/paused main.host-paused-lost', (guide) => relayOf(guide).goDown()),
    stop('host-replaced', 'party/trouble', async (guide) => {
      await relayOf(guide).admit(async () => undefined);
      relayOf(guide).emit('dismissed', 'replaced');
    }),
    stop('host-lapsed', 'party/trouble', async (guide) => {
      await relayOf(guide).admit(() => guide.choose('party.host.replaced.retry'));
      giveRoom(guide, ADDRESSES, 'BDGHJK');
    }),
  ],
};

const guessing: Leg = {
  name: 'the main screen while the robot draws',
  prepare: pretendRelay,
  stops: [
    stop('host-guessing', 'party/round .sketch path', async (guide) => {
      await startGame(guide, 'party.host.mode.guess');
      await mainOf(guide).pass(10_000);
      const word = guide.tab.say(`party.word.${await mainOf(guide).word()}`);
      const wrong = ['a wombat', 'my very own grandmother in her new hat', 'soup?'];
      await eachSays(guide, (i, sheet) =>
        [...wrong.slice(i % 3), ...(i < 2 ? [word] : [])].map((text) => ({ kind: 'guess', sheet, text })),
      );
      await untilPlaced(guide, 2);
    }),
    stop('host-reveal', 'party/results .sketch path', (guide) => passUntil(guide, 'results')),
    stop('host-end', 'party/manage', async (guide) => {
      await mainOf(guide).manage();
      await guide.choose('party.host.end');
    }),
    stop('host-setup-picks', 'party/setup', (guide) =>
      guide.choose('party.host.end', 'party.menu.host', 'party.host.mode.guess', 'party.host.guesses'),
    ),
    stop('host-picking', 'party/round .sketch path', async (guide) => {
      await openRoom(guide);
      giveRoom(guide);
      await seat(guide, NAMES.length);
      await mainOf(guide).start();
      await mainOf(guide).pass(16_000);
    }),
  ],
};

export const HOST_LEGS = [drawing, royale, guessing];
