import { TOPICS } from '../../../src/game/maths/skills.ts';
import { Player } from '../../driver/player.ts';
import { learnerWith, seedLearner } from '../../driver/record.ts';
import { type Leg, stop } from '../stop.ts';

const LIST = 'practice/list';
const ENOUGH_TO_MASTER = 20;

/** One topic mastered, and skills at every stage in others. */
const WELL_ON = learnerWith({
  ...Object.fromEntries((TOPICS.decimals ?? []).map(({ id }) => [id, ENOUGH_TO_MASTER])),
  ...{ 'convert-length': ENOUGH_TO_MASTER, 'convert-mass-volume': ENOUGH_TO_MASTER, 'convert-time': 4 },
  ...{ 'digit-value': 4, 'division-facts': ENOUGH_TO_MASTER, 'missing-factor': 4, 'times-facts': 1 },
});

const theMap: Leg = {
  name: 'the Practice map',
  stops: [
    stop('practice-map', 'practice/map .icon-crown', async (guide) => {
      await seedLearner(guide.tab, await guide.player(), WELL_ON);
      await guide.choose('title.practice');
    }),
    stop('practice-skills', `${LIST} .pager`, (guide) => guide.choose('topic.algebra')),
    stop('practice-frameworks', 'practice/shelves', async (guide) => {
      await guide.press('x');
      await guide.choose('practice.standards');
    }),
    stop('practice-standards', `${LIST} .subject-id`, (guide) => guide.choose('framework.massachusetts')),
    stop('worksheet-shelves', 'practice/shelves', async (guide) => {
      await guide.press('x', 'x');
      await guide.choose('practice.worksheets');
    }),
    stop('worksheet', 'practice/worksheet', (guide) =>
      guide.choose('topic.fractions', 'skill.mixed-numbers'),
    ),
  ],
};

const aRound: Leg = {
  name: 'a round of Practice',
  stops: [
    stop('practice-pause', 'practice/pause', async (guide) => {
      await guide.player();
      await guide.choose('title.practice', 'topic.algebra', 'skill.times-facts');
      await guide.press('x');
    }),
    stop('practice-so-far', 'practice/so-far .stars', (guide) => guide.press('x', 'square')),
    stop('practice-round-done', 'practice/round-done .just-won', ({ tab }) =>
      new Player(tab).playUntil('practice/round-done'),
    ),
  ],
};

export const PRACTICE_LEGS = [theMap, aRound];
