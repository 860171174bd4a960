import { KEYS } from '../../../src/formats/level.ts';
import { resume } from '../../../src/game/quest/rules/checkpoint.ts';
import { expeditionFloor } from '../../../src/game/quest/rules/expedition-floor.ts';
import { seedLearner } from '../../driver/record.ts';
import { saveAt } from '../../driver/seed.ts';
import { WIDEST_NAME } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';
import { FLUENT } from './battle.ts';
import { CONTENT } from './places.ts';

const FRIENDS = 'quest/friends';
const EXPEDITION = { seed: 7, depth: 12, skills: ['times-facts'] };

const theMenu: Leg = {
  name: "the quest's menu",
  // A tab that has been nowhere else is allowed to close itself.
  prepare: ({ tab }) => tab.page.addInitScript('window.close = () => undefined'),
  stops: [
    stop('dungeons', 'quest/levels .icon-crown', async (guide) => {
      const save = { friends: ['sock-bat', 'abacus-dragon'], follower: 'sock-bat' };
      await guide.openQuest(saveAt({ level: 'jungle-melons', save }));
      await guide.choose('quest.continue', 'quest.level-select');
    }),
    stop('levels', 'quest/dungeon [aria-disabled]', (guide) => guide.choose('dungeon.jungle.topic')),
    stop('friends', `${FRIENDS} .about-friend .key`, async (guide) => {
      await guide.press('x', 'x', 'x');
      await guide.choose('quest.friends');
    }),
    stop('friends-stranger', `${FRIENDS} .wanted-stars`, ({ tab }) =>
      tab.hands.choose(tab.say('friends.stranger', { creature: { key: 'creature.honeycomb-queen' } })),
    ),
    stop('goodnight', 'goodnight', async (guide) => {
      await guide.press('x');
      await guide.choose('quest.close');
    }),
  ],
};

const anExpedition: Leg = {
  name: 'an expedition',
  stops: [
    stop('expedition', 'quest/expedition .due li', async (guide) => {
      const floor = expeditionFloor(CONTENT, EXPEDITION);
      const { layout, progress } = resume(floor, undefined);
      const rooms = Object.keys(floor.rooms);
      const done = {
        room: floor.exit.room,
        visited: rooms,
        cleared: rooms,
        keys: [...KEYS],
        rightAnswers: 99,
      };
      const place = { level: floor.id, layout, progress: { ...progress, ...done } };
      await seedLearner(guide.tab, await guide.player(), FLUENT);
      await guide.openQuest(saveAt({ save: { ...place, expedition: EXPEDITION, bestDepth: 11 } }));
      await guide.choose('quest.expedition');
    }),
    stop('expedition-over', 'quest/expedition-over', (guide) => guide.choose('expedition.new')),
    stop('expedition-floor', 'quest/explore', (guide) => guide.press('check')),
    stop('expedition-floor-done', 'quest/level-done', (guide) => guide.press('check')),
  ],
};

/** Too wide for its map to be read whole. */
const LONG_HALL = `Format: 1
Name: ${WIDEST_NAME} ${WIDEST_NAME}
Skills: times facts
Right answers: 0
Facing: west
Map:
F-S${'-o'.repeat(20)}
Legend:
S = start, chest with treasure map
F = fortune
`;

const ownLevel: Leg = {
  name: "a level of one's own",
  stops: [
    stop('own-level', 'quest/own-level', async (guide) => {
      await guide.openQuest(null);
      await guide.choose('quest.own-level');
    }),
    stop('own-level-problems', 'quest/own-level-problems .faults', (guide) =>
      guide.openFile('hall.txt', LONG_HALL.replace('treasure map', 'tresure mop').replace('times', 'tomes')),
    ),
    stop('own-level-ready', 'quest/own-level-ready', (guide) => guide.openFile('hall.txt', LONG_HALL)),
    stop('stats-map-large', 'quest/map .panning', async (guide) => {
      await guide.choose('own.play');
      await guide.press('check', 'square');
      await guide.choose('stats.items', 'item.treasure-map', 'stats.map');
    }),
    stop('own-level-won', 'quest/victory', (guide) => guide.press('x', 'up', 'check')),
  ],
};

export const MENU_LEGS = [theMenu, anExpedition, ownLevel];
