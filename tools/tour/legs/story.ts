import { panelsOf } from '../../../src/game/quest/view/story/script.ts';
import { taleOf } from '../../../src/game/quest/view/story/tale.ts';
import { saveAt } from '../../driver/seed.ts';
import { followCoach } from '../../driver/tutorial.ts';
import { WIDEST_NAME } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';
import { cleared, CONTENT, LEVELS } from './places.ts';

const STORY = 'quest/story';
const EXPLORE = 'quest/explore';
const BATTLE = 'quest/battle';

const aNewGame: Leg = {
  name: 'a new game',
  stops: [
    stop('menu-new', 'quest/menu', async (guide) => {
      await guide.player(WIDEST_NAME);
      await guide.choose('title.play');
    }),
    stop('story', `${STORY} .unsaid:empty`, (guide) => guide.choose('quest.new-game')),
    stop('coach-walk', `${EXPLORE} .coach`, (guide) => guide.press('x')),
    stop('coach-prizes', `${EXPLORE} .coach.raised`, async (guide) => {
      await followCoach(guide.tab, 'coach.chest');
      await guide.press('check');
    }),
    stop('coach-attack', `${BATTLE} .coach-strip`, ({ tab }) => followCoach(tab, 'coach.attack')),
    stop('coach-answer', `${BATTLE} .coach-strip`, (guide) => guide.choose('battle.attack')),
  ],
};

const theEnd: Leg = {
  name: 'the end',
  stops: [
    stop('fortune', EXPLORE, async (guide) => {
      await guide.player(WIDEST_NAME);
      await guide.jumpTo({
        ...cleared({ level: LEVELS[LEVELS.length - 1]?.id ?? '', room: 'exit' }, { rightAnswers: 99 }),
        hero: { cents: 123_456 },
      });
    }),
    stop('story-piece', `${STORY} .speaker`, (guide) => guide.press('check')),
    stop('story-ending', `${STORY} .land-dawn`, (guide) => guide.press('x')),
    stop('victory', 'quest/victory', (guide) => guide.press('x')),
  ],
};

const SAVE = saveAt();

/** The wordiest page of each scene. */
const scenes: Leg = {
  name: 'the scenes',
  alike: true,
  stops: SAVE.scenes.map((scene) =>
    stop(`scene-${scene}`, `${STORY} .unsaid:empty`, async (guide) => {
      const level = CONTENT.dungeons.find(({ id }) => id === scene)?.levels[0] ?? SAVE.level;
      const finishedLevels = LEVELS.map(({ id }) => id);
      await guide.player(WIDEST_NAME);
      await guide.jumpTo({
        level,
        save: { finishedLevels, scenes: SAVE.scenes.filter((seen) => seen !== scene) },
      });
      const lengths = panelsOf(scene, taleOf(CONTENT, SAVE)).map(
        ({ line }) => guide.tab.say(line, { name: WIDEST_NAME, left: 0 }).length,
      );
      for (let page = lengths.indexOf(Math.max(...lengths)); page > 0; page--) await guide.press('check');
    }),
  ),
};

export const STORY_LEGS = [aNewGame, theEnd, scenes];
