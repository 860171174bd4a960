import { KEYS } from '../../../src/formats/level.ts';
import { type Leg, stop } from '../stop.ts';
import { WIDEST_NAME } from '../guide.ts';
import { beforeDoor, cleared, LADEN, LEVELS, roomWhere } from './places.ts';

const EXPLORE = 'quest/explore';
const STATS = 'quest/map';

const themes: Leg = {
  name: 'the themes',
  alike: true,
  stops: [...new Map(LEVELS.map((level) => [level.theme, level])).values()].map((level) =>
    stop(`explore-${level.theme}`, EXPLORE, (guide) => {
      const ways = Math.max(
        ...Object.values(level.rooms).map(({ passages }) => Object.keys(passages).length),
      );
      return guide.jumpTo(
        cleared(roomWhere(({ passages }) => Object.keys(passages).length === ways, [level])),
      );
    }),
  ),
};

const doors: Leg = {
  name: 'doors',
  stops: [
    stop('door', EXPLORE, (guide) => guide.jumpTo(beforeDoor(false))),
    stop('door-opening', EXPLORE, (guide) => guide.freeze(12, () => guide.press('up'))),
    stop('door-locked', `${EXPLORE} .way-up .sprite`, async (guide) => {
      await guide.jumpTo(beforeDoor(true));
      await guide.press('up');
    }),
  ],
};

const treasure: Leg = {
  name: 'treasure',
  stops: [
    stop('chest', `${EXPLORE} .charms .sprite`, (guide) =>
      guide.jumpTo({
        ...cleared(
          roomWhere(
            ({ chest }) => chest !== null && chest.items.length > 1 && chest.cents > 0,
            LEVELS.slice(0, -1),
          ),
          { keys: [...KEYS], rightAnswers: 7 },
        ),
        hero: { ...LADEN, health: 5 },
      }),
    ),
    stop('chest-prizes', `${EXPLORE} .prizes`, (guide) => guide.freeze(26, () => guide.press('check'))),
    stop('stats-hero', `${STATS} .hero-page`, async (guide) => {
      await guide.resume();
      await guide.press('square');
    }),
    stop('stats-slot', `${STATS} .take-off`, (guide) => guide.choose('stats.slot.armor')),
    stop('stats-items', `${STATS} .items-head`, async (guide) => {
      await guide.press('x');
      await guide.choose('stats.items');
    }),
    stop('stats-map', `${STATS} .atlas`, (guide) => guide.choose('stats.map')),
    stop('stats-slot-bare', `${STATS} h2 + .words`, async (guide) => {
      await guide.jumpTo({});
      await guide.press('square');
      await guide.choose('stats.slot.tool');
    }),
  ],
};

const exits: Leg = {
  name: 'the ways out',
  stops: [
    stop('teleporter-asleep', EXPLORE, async (guide) => {
      await guide.player(WIDEST_NAME);
      await guide.jumpTo({ room: 'exit', progress: { rightAnswers: 7 } });
      await guide.press('down', 'down');
    }),
    stop('teleporter-awake', EXPLORE, (guide) =>
      guide.jumpTo({ room: 'exit', hero: { cents: 610 }, progress: { rightAnswers: 99 } }),
    ),
    stop('teleporting', EXPLORE, (guide) => guide.freeze(32, () => guide.press('check'))),
    stop('level-done', 'quest/level-done', (guide) => guide.resume()),
  ],
};

export const EXPLORE_LEGS = [themes, doors, treasure, exits];
