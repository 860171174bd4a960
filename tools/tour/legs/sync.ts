import type { Route } from '@playwright/test';
import type { Membership, SentSave } from '../../../src/formats/api/sync.ts';
import type { Picture } from '../../../src/formats/class/pictures.ts';
import { writeRow } from '../../driver/database.ts';
import { enterText, joinClass, pickPictures, showCard } from '../../driver/joining.ts';
import { saveAt } from '../../driver/seed.ts';
import { type Guide, WIDEST_NAME } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';

const CODE = 'MW4HQ7';
const PICTURES: Picture[] = ['cat', 'moon', 'key', 'cat'];
const WRONG: Picture[] = ['fish', 'fish', 'fish', 'fish'];
const CARD = { id: 'pupil', name: 'Maximiliana Wojciechowska-Montgomery', pictures: PICTURES };
const CLASSMATES = ['Ada', 'Benjamin', 'Chidi', 'Dolores', 'Emeka', 'Farah', 'Maximiliana'];

const claims = Buffer.from(JSON.stringify({ iat: Date.UTC(2026, 0) / 1000, exp: Date.UTC(2027, 0) / 1000 }));
const account = {
  id: CARD.id,
  email: null,
  created_at: '',
  last_login: null,
  token: `e30.${claims.toString('base64url')}.x`,
};

const membership: Membership = {
  id: 'class',
  name: 'Ms. Rivera’s fourth grade',
  code: CODE,
  assignments: [],
  total: 1234,
  leaderboards: true,
  listed: true,
};

const refusal = (error: string): object => ({ error, message: '' });
const stateWith = (changes: object = {}): object => ({
  heads: {},
  saves: {},
  hero: null,
  membership,
  ...changes,
});

/** A stop must look the same at every visit, so the server's replies are fixed. Null never comes. */
const REPLIES: Record<string, object | null> = {
  'GET health': { app: 'fortune-hunter', version: '', registration: 'open', adultsMaySignIn: true },
  'POST pupils/login': { ...account, username: CARD.name, role: 'pupil' },
  'POST pupils/rejoin': refusal('wrong-password'),
  'POST users/login': { ...account, username: 'rivera', role: 'adult' },
  'GET sync': stateWith(),
  'PUT sync/hero': { ok: true },
  'GET leaderboards': {
    maze: CLASSMATES.map((name, i) => ({ name, mine: i === 6, level: 12 - i, ticks: 40_000 + i })),
    quiz: CLASSMATES.slice(0, 3).map((name, i) => ({ name, mine: false, rooms: 30 - i })),
  },
};

const served = new WeakMap<Guide, typeof REPLIES>();

async function serve(guide: Guide, changes: typeof REPLIES = {}): Promise<void> {
  const isFirst = !served.has(guide);
  served.set(guide, { ...(served.get(guide) ?? REPLIES), ...changes });
  async function answer(route: Route): Promise<void> {
    const [, path] = new URL(route.request().url()).pathname.split('/api/');
    const json = served.get(guide)?.[`${route.request().method()} ${path}`];
    if (json === undefined) await route.abort();
    else if (json) await route.fulfill({ status: 'error' in json ? 400 : 200, json });
  }
  if (isFirst) await guide.tab.page.route('**/api/**', answer);
}

/** Loads the app afresh, which locks her, and waits until the server has been heard. */
async function comeBack(guide: Guide, state: string): Promise<void> {
  await guide.tab.visit();
  await guide.tab.page.locator(`[data-sync="${state}"]`).waitFor();
}

const joining: Leg = {
  name: 'joining a class',
  prepare: serve,
  stops: [
    stop('join-code', 'join/code', async (guide) => {
      await guide.player(WIDEST_NAME);
      await guide.tab.follow('#/join');
    }),
    stop('join-name', 'join/name', ({ tab }) => enterText(tab, CODE)),
    stop('join-pictures', 'join/pictures [data-filled]', async ({ tab }) => {
      await enterText(tab, CARD.name);
      await pickPictures(tab, PICTURES.slice(0, 2));
    }),
    stop('join-whose', 'join/whose', ({ tab }) => pickPictures(tab, PICTURES.slice(2))),
    stop('join-claim', 'join/claim', ({ tab }) => tab.hands.choose(WIDEST_NAME)),
    stop('join-fetching', 'school/fetching', async (guide) => {
      await serve(guide, { 'PUT sync/hero': null });
      await guide.choose('whose.yes');
    }),
    stop('join-welcome', 'join/welcome', (guide) => guide.choose('fetch.skip')),
  ],
};

const otherServers: Leg = {
  name: 'looking for a server',
  stops: [
    stop('join-no-server', 'join/no-server', ({ tab }) => tab.follow('#/join')),
    stop('join-address', 'join/address', (guide) => guide.choose('server.type')),
    stop('join-ask', 'join/ask', async ({ tab }) => {
      const link = new URL(tab.page.url());
      link.searchParams.set('server', 'https://math.lincoln-elementary.class.test');
      await tab.page.goto(`${link.href}#/join/${CODE}`);
    }),
  ],
};

const grownUp: Leg = {
  name: 'a grown-up’s account',
  prepare: (guide) => serve(guide, { 'GET sync': stateWith({ membership: null }) }),
  stops: [
    stop('join-adult', 'join/adult', async (guide) => {
      await guide.tab.follow('#/join');
      await guide.choose('join.adult');
    }),
    stop('join-password', 'join/account [type=password]', async (guide) => {
      await guide.choose('adult.sign-in');
      await enterText(guide.tab, 'rivera');
    }),
    stop('adult-signed-out', 'school/signed-out', async (guide) => {
      await enterText(guide.tab, 'chalk and thunder');
      await guide.tab.waitFor('players/look');
      await guide.choose('look.done');
      await guide.tab.waitFor('join/welcome');
      await serve(guide, { 'GET sync': refusal('signed-out') });
      await comeBack(guide, 'signed-out');
      await guide.tab.follow('#/quest');
    }),
  ],
};

const PIN_ROW = { version: 1, salt: '', pin: '', recovery: '', misses: 0, missed: 0, eraseAsked: null };

const sharing: Leg = {
  name: 'a joined student',
  prepare: serve,
  stops: [
    stop('wrong-card', 'join/pictures .picture-problem', async (guide) => {
      await serve(guide, { 'POST pupils/login': refusal('wrong-password') });
      await showCard(guide.tab, CODE, CARD);
    }),
    stop('boards', 'school/boards', async (guide) => {
      await serve(guide, REPLIES);
      await joinClass(guide.tab, CODE, CARD);
      await guide.tab.visit();
      await guide.choose('title.class', 'my-class.unlock');
      await pickPictures(guide.tab, PICTURES);
      await guide.choose('my-class.boards');
    }),
    stop('no-boards', 'school/no-boards', async (guide) => {
      await serve(guide, { 'GET leaderboards': refusal('failed') });
      await guide.choose('boards.hide');
    }),
    stop('leave-class', 'school/leave', (guide) => guide.choose('back', 'leave.pupil')),
    stop('gate', 'school/gate', ({ tab }) => tab.visit('#/quest')),
    stop('gate-wrong', 'school/gate .picture-problem', ({ tab }) => pickPictures(tab, WRONG)),
    stop('lost-card', 'school/lost-card', (guide) => guide.choose('gate.lost')),
    stop('no-pin', 'school/no-pin', (guide) => guide.choose('gate.clear')),
    stop('clear-pin', 'school/pin', async (guide) => {
      await writeRow(guide.tab.page, 'device', 'pin', PIN_ROW);
      await guide.choose('back', 'gate.clear');
    }),
    stop('removed', 'school/removed', async (guide) => {
      await serve(guide, { 'GET sync': refusal('removed') });
      await guide.tab.visit('#/quest');
    }),
  ],
};

const forking: Leg = {
  name: 'two devices’ saves',
  prepare: serve,
  stops: [
    stop('save-choice', 'school/save-choice', async (guide) => {
      const slots = { save: saveAt({ hero: { cents: 12_300 } }), resume: null };
      const theirs: SentSave = { lineage: { other: 1 }, slots };
      await serve(guide, {
        'GET sync': stateWith({ saves: { quest: [theirs.lineage] } }),
        'PUT sync/saves/quest': refusal('too-big'),
        'GET sync/saves/quest': [theirs],
      });
      await guide.player(WIDEST_NAME);
      await guide.store(saveAt());
      await showCard(guide.tab, CODE, CARD);
      await guide.tab.hands.choose(WIDEST_NAME);
      await guide.choose('whose.yes');
    }),
    stop('player-unsent', 'players/edit .unsent-warning', async (guide) => {
      await guide.tab.hands.choose((await guide.tab.page.locator('[data-default]').textContent()) ?? '');
      await guide.choose('join.go');
      await guide.tab.visit();
      await guide.choose('title.players', 'players.edit');
      await pickPictures(guide.tab, PICTURES);
    }),
    stop('remove-unsent', 'players/remove .unsent-warning', (guide) => guide.choose('player.remove')),
    stop('title-unsent', 'title [data-sync=unsent]', ({ tab }) => tab.visit()),
  ],
};

export const SYNC_LEGS = [joining, otherServers, grownUp, sharing, forking];
