import type { Route } from '@playwright/test';
import { type PlayerFile, writePlayerFile } from '../../../src/formats/player-file.ts';
import { Player } from '../../driver/player.ts';
import { saveAt, seedPlayer } from '../../driver/seed.ts';
import { type Guide, WIDEST_NAME } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';

function backupOf(player: PlayerFile['player'], cents: number): string {
  const saves = { quest: { save: saveAt({ hero: { cents } }), resume: null } };
  return writePlayerFile({ player, saves, answers: [], setAside: [] });
}

const firstVisit: Leg = {
  name: 'a first visit',
  installs: true,
  stops: [
    stop('title', 'title', ({ tab }) => tab.waitForOffline()),
    stop('about', 'about', (guide) => guide.choose('title.about')),
    stop('credits', 'credits', (guide) => guide.choose('about.all-credits')),
    stop('install', 'install', (guide) => guide.choose('back', 'back', 'title.install')),
    stop('players-none', 'players', (guide) => guide.choose('back', 'title.players')),
    stop('name', 'players/name', (guide) => guide.choose('players.new')),
    stop('spell', 'players/spell', (guide) => guide.choose('name.spell')),
    stop('spell-too-long', 'players/spell .words:not(:empty)', async ({ tab }) => {
      const field = tab.page.locator('.name-field');
      await field.fill(WIDEST_NAME);
      await field.fill(`${WIDEST_NAME}W`);
    }),
    stop('look', 'players/look', (guide) => guide.choose('done')),
  ],
};

const options: Leg = {
  name: 'the options',
  stops: [
    stop('options', 'options', (guide) => guide.choose('title.options')),
    stop('controls', 'options/controls', (guide) => guide.choose('controls.title')),
    stop('controls-reset', 'options/controls .words', (guide) => guide.choose('controls.reset')),
    stop('keys', 'options/keys', (guide) => guide.choose('controls.keys')),
    stop('key', 'options/key', (guide) => guide.choose('action.circle')),
    stop('pad-setup', 'options/pad', async (guide) => {
      await guide.tab.visit();
      await guide.choose('title.options', 'controls.title', 'controls.pad');
    }),
  ],
};

const household: Leg = {
  name: 'a household',
  installs: true,
  stops: [
    stop('title-player', 'title .playing', async (guide) => {
      await guide.player(WIDEST_NAME);
      await guide.store(saveAt());
      for (const name of ['Ada', 'Zoë', 'Sparrow', 'Kiwi']) await seedPlayer(guide.tab, { name });
      await guide.tab.waitForOffline();
    }),
    stop('players', 'players', (guide) => guide.choose('title.players')),
    stop('import-refused', 'players/import-refused', (guide) =>
      guide.openFile('backup.json', 'A shopping list'),
    ),
    stop('import', 'players/import', async (guide) => {
      await guide.choose('back');
      await guide.openFile('backup.json', backupOf({ ...(await guide.player()), id: 'visitor' }, 0));
    }),
    stop('import-conflict', 'players/import .menu :nth-child(3)', async (guide) => {
      await guide.choose('back');
      await guide.openFile('backup.json', backupOf(await guide.player(), 1234));
    }),
    stop('players-which', 'players', (guide) => guide.choose('back', 'players.edit')),
    stop('player', 'players/edit', ({ tab }) => tab.hands.choose(WIDEST_NAME)),
    stop('player-exported', 'players/edit .words', (guide) => guide.choose('player.export')),
    stop('player-remove', 'players/remove', (guide) => guide.choose('player.remove')),
  ],
};

const QUEST_SCRIPT = /quest-[^/]*\.js$/;
/** Several guides may walk this leg at once. */
const stalled = new WeakMap<Guide, Promise<Route>>();

const noNetwork: Leg = {
  name: 'a network that fails',
  prepare: async ({ server }) => (server.drops = (file) => QUEST_SCRIPT.test(file)),
  stops: [
    stop('loading', 'loading', async (guide) => {
      await guide.player();
      stalled.set(guide, new Promise((resolve) => void guide.tab.page.route(QUEST_SCRIPT, resolve)));
      await guide.freeze(0, () => guide.choose('title.play'));
    }),
    stop('not-loaded', 'not-loaded', async (guide) => (await stalled.get(guide))?.abort()),
  ],
};

const noStorage: Leg = {
  name: 'a browser that stores nothing',
  prepare: ({ tab }) =>
    tab.page.addInitScript(`indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };`),
  stops: [
    stop('warning-title', 'title .warning:not(:empty)', async () => undefined),
    stop('warning-problem', 'quest/battle .number-pad', ({ tab }) => new Player(tab).reachProblem()),
  ],
};

export const SHELL_LEGS = [firstVisit, options, household, noNetwork, noStorage];
