import { playerKey } from '../../../src/storage/tables.ts';
import { writeRow } from '../../driver/database.ts';
import { saveAt } from '../../driver/seed.ts';
import { WIDEST_NAME } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';
import { LEVELS } from './places.ts';

const DAMAGED = { version: 1, level: 7 };

const comingBack: Leg = {
  name: 'coming back to a save',
  stops: [
    stop('continue', 'quest/menu', async (guide) => {
      await guide.player(WIDEST_NAME);
      await guide.openQuest(saveAt({ hero: { cents: 1280 } }));
    }),
    stop('continue-where', 'quest/continue', (guide) => guide.choose('quest.continue')),
    stop('new-game', 'quest/new-game', (guide) => guide.choose('back', 'quest.new-game')),
    stop('continue-older', 'quest/menu .words', (guide) => guide.openQuest(saveAt(), DAMAGED)),
    stop('play-again', 'quest/menu', (guide) =>
      guide.openQuest(saveAt({ save: { finishedLevels: LEVELS.map(({ id }) => id) } })),
    ),
    stop('save-damaged', 'quest/unreadable', (guide) => guide.openQuest(DAMAGED)),
    stop('save-newer', 'quest/unreadable', (guide) => guide.openQuest({ version: 999 })),
  ],
};

const pausing: Leg = {
  name: 'pausing',
  stops: [
    stop('pause', 'quest/pause', async (guide) => {
      await guide.player(WIDEST_NAME);
      await guide.jumpTo({ progress: { mayLeap: true } });
      await guide.press('x');
    }),
    stop('pause-saved', 'quest/pause .words:not(:empty)', (guide) => guide.choose('pause.save')),
    stop('quit', 'quest/quit', (guide) => guide.choose('pause.quit')),
    stop('two-windows', 'quest/other-window', async (guide) => {
      await guide.store(saveAt());
      await guide.choose('quit.no', 'pause.save');
    }),
    stop('player-removed', 'quest/other-window .key:only-child', async (guide) => {
      await guide.choose('clash.stay');
      await writeRow(guide.tab.page, 'players', playerKey((await guide.player()).id), undefined);
      await guide.choose('pause.save');
    }),
  ],
};

const failing: Leg = {
  name: 'failing',
  stops: [
    stop('failed', 'quest/failed', async (guide) => {
      await guide.jumpTo({});
      const rules = guide.tab.page.workers().find((worker) => !worker.url().includes('/sound-'));
      // Every command reads the clock, so this makes the next one throw.
      await rules?.evaluate('performance.now = null');
      await guide.press('left');
    }),
  ],
};

export const SAVE_LEGS = [comingBack, pausing, failing];
