import { TICK_MS } from '../../../src/engine/core/rules.ts';
import { MOST_SEATS } from '../../../src/formats/party/messages.ts';
import { ARTIST_MS } from '../../../src/game/party/rules/pace.ts';
import { FIRST_PICK_MS } from '../../../src/game/party/rules/table/table.ts';
import { setRounds, trace } from '../../driver/party-page.ts';
import { tableView } from '../../driver/party-table.ts';
import type { Guide } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';

async function openTable(guide: Guide): Promise<void> {
  await guide.tab.follow('#/party');
  await guide.tab.waitFor('party/menu');
  await guide.choose('party.menu.table');
}

async function startOneRound(guide: Guide): Promise<void> {
  await setRounds(guide.tab, 1);
  await guide.choose('party.start');
  await guide.tab.waitFor('party/table/ready');
}

async function pickRightly(guide: Guide): Promise<void> {
  await guide.tab.clock.advance(FIRST_PICK_MS);
  await guide.choose(`party.word.${(await tableView(guide.tab)).turn.word}`);
}

async function watchTheArtist(guide: Guide): Promise<void> {
  await guide.choose('party.table.go');
  await guide.showLater(ARTIST_MS / TICK_MS / 2);
  await guide.tab.page.locator('.sketch:not([data-lines="0"])').waitFor();
}

const drawingAlone: Leg = {
  name: 'drawing alone',
  stops: [
    stop('table-kinds', 'party/table/kinds', openTable),
    stop('table-players', 'party/table/players', (guide) => guide.choose('party.table.mode.draw')),
    stop('table-ready', 'party/table/ready', startOneRound),
    stop('table-draw', 'party/table/draw', (guide) => guide.choose('party.table.go')),
    stop('table-pause', 'party/table/pause', async (guide) => {
      await trace(guide.tab.page, [[300, 300]], 'mouse');
      await guide.pickUpDevice();
      await guide.tab.page.evaluate(() => dispatchEvent(new Event('blur')));
    }),
    stop('table-stumped', 'party/table/outcome', (guide) => guide.choose('party.table.give-up')),
    stop('table-alone', 'party/table/final', (guide) => guide.choose('party.next')),
  ],
};

const passedAround: Leg = {
  name: 'guessing in turns',
  stops: [
    stop('table-eight', 'party/table/players', async (guide) => {
      await openTable(guide);
      await guide.choose('party.table.mode.guess');
      for (let i = 1; i < MOST_SEATS; i++) await guide.choose(`party.animal.${i}`);
    }),
    stop('table-pass', 'party/table/ready', startOneRound),
    stop('table-picks', 'party/table/guess', watchTheArtist),
    stop('table-got-it', 'party/table/outcome', pickRightly),
    stop('table-results', 'party/table/results', async (guide) => {
      for (let i = 1; i < MOST_SEATS; i++) {
        await guide.choose('party.next', 'party.table.go');
        await guide.tab.clock.advance(1000 * i);
        await pickRightly(guide);
      }
      await guide.choose('party.next');
    }),
    stop('table-podium', 'party/table/final', (guide) => guide.choose('party.next')),
  ],
};

const spelling: Leg = {
  name: 'spelling a guess',
  stops: [
    stop('table-typed', 'party/table/guess', async (guide) => {
      await openTable(guide);
      await guide.choose('party.table.mode.guess', 'party.table.answers', 'party.start');
      await guide.tab.waitFor('party/table/ready');
      await watchTheArtist(guide);
    }),
    stop('table-spell', 'party/table/spell', async (guide) => {
      // Only those with no keyboard spell from a grid, and the XO's buttons count as none.
      const { page } = guide.tab;
      await page.keyboard.press('Numpad8');
      await page.locator('main .table-side > .key').waitFor();
      await page.keyboard.press('Numpad1');
    }),
  ],
};

export const TABLE_LEGS = [drawingAlone, passedAround, spelling];
