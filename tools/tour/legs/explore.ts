import { KEYS } from '../../../src/formats/level.ts';
import { buildQuestPack } from '../../quest-pack.ts';
import { type Leg, stop } from '../stop.ts';
import { WIDEST_NAME } from '../guide.ts';
import { beforeDoor, cleared, LEVELS, roomWhere } from './places.ts';

const EXPLORE = 'quest/explore';

const FULL_BAG = Object.fromEntries(Object.keys(buildQuestPack().items).map((id) => [id, 12]));

const themes: Leg = {
  name: 'the themes',
  stops: LEVELS.map((level) =>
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
            ({ chest }) => chest !== null && chest.items.length > 1 && chest.coins > 0,
            LEVELS.slice(0, -1),
          ),
          { keys: [...KEYS], rightAnswers: 7 },
        ),
        hero: { health: 5, coins: 1234, shield: 2, power: 2, items: FULL_BAG },
      }),
    ),
    stop('chest-prizes', `${EXPLORE} .prizes`, (guide) => guide.freeze(26, () => guide.press('check'))),
    stop('map', 'quest/map', async (guide) => {
      await guide.resume();
      await guide.press('square');
    }),
    stop('bag-full', 'quest/bag .item', (guide) => guide.press('x', 'circle')),
    stop('bag-empty', 'quest/bag .words', async (guide) => {
      await guide.jumpTo({});
      await guide.press('circle');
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
      guide.jumpTo({ room: 'exit', hero: { coins: 61 }, progress: { rightAnswers: 99 } }),
    ),
    stop('teleporting', EXPLORE, (guide) => guide.freeze(32, () => guide.press('check'))),
    stop('level-done', 'quest/level-done', (guide) => guide.resume()),
    stop('fortune', EXPLORE, (guide) => {
      const { id, exit } = LEVELS.at(-1) ?? {};
      return guide.jumpTo({ ...cleared({ level: id ?? '', room: exit?.room ?? '' }), hero: { coins: 1234 } });
    }),
    stop('victory', 'quest/victory', async (guide) => {
      await guide.press('check');
      await guide.showLater(10);
    }),
  ],
};

export const EXPLORE_LEGS = [themes, doors, treasure, exits];
