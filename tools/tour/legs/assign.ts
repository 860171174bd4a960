import { MAX_TITLE_LENGTH } from '../../../src/formats/class/assignment.ts';
import { handed, linkTo, receive, sleepFor } from '../../driver/assignments.ts';
import { Player } from '../../driver/player.ts';
import { seedPlayer } from '../../driver/seed.ts';
import { WIDEST_NAME } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';

const LONGEST_TITLE = 'Wednesday’s warm-up with Ms. Wimmermann, on multiplication!!'.slice(
  0,
  MAX_TITLE_LENGTH,
);
const WORDY = handed({
  title: LONGEST_TITLE,
  work: { kind: 'standards', standards: ['4.NF.A.2', '4.NF.B.3', '4.MD.A.1'] },
  problems: 100,
  hidesGames: true,
});

const playing: Leg = {
  name: 'an assignment',
  stops: [
    stop('title-assignment', 'title .duty', async (guide) => {
      await guide.player();
      await receive(guide.tab, handed({ problems: 5 }));
    }),
    stop('assignment-brief', 'assignment/brief', (guide) => guide.choose('title.assignment')),
    stop('assignment-battle', 'quest/battle .number-pad', async (guide) => {
      await guide.choose('assignment.start');
      const player = new Player(guide.tab);
      await player.answer();
      await player.reachProblem();
    }),
    stop('assignment-sound', 'assignment/sound', async (guide) => {
      await guide.press('pause');
      await guide.choose('options.title');
    }),
    stop('assignment-finished', 'assignment/finished', async (guide) => {
      await guide.press('x', 'x');
      await new Player(guide.tab).playUntil('assignment/finished');
    }),
  ],
};

const receiving: Leg = {
  name: 'receiving assignments',
  stops: [
    stop('my-class-nobody', 'my-class', (guide) => guide.choose('title.class')),
    stop('assignment-code', 'assignment/code', (guide) => guide.choose('my-class.code')),
    stop('assignment-code-mistyped', 'assignment/code', async (guide) => {
      await guide.tab.page.locator('.name-field').fill('WWWWW WWWWW');
      await guide.choose('done');
    }),
    stop('assignment-refused', 'assignment/refused', ({ tab }) => tab.follow('#/do/123')),
    stop('assignment-preview', 'assignment/preview', async (guide) => {
      await guide.player(WIDEST_NAME);
      await guide.tab.follow(linkTo(WORDY));
    }),
    stop('title-games-hidden', 'title .duty', (guide) => guide.choose('assignment.add')),
    stop('assignment-wordy', 'assignment/brief', (guide) => guide.choose('title.assignment')),
    stop('assignment-put-away', 'assignment/put-away', (guide) => guide.choose('assignment.put-away')),
    stop('assignment-no-pack', 'assignment/brief .words', async ({ tab }) => {
      const quiz = handed({ title: LONGEST_TITLE, work: { kind: 'pack', pack: '0123456789abcdef' } });
      await receive(tab, quiz);
      await tab.follow(`#/assignment/${quiz.id}`);
    }),
    stop('my-class', 'my-class .my-standing', async (guide) => {
      for (const dungeon of ['forge', 'stars'])
        await receive(guide.tab, handed({ work: { kind: 'dungeon', dungeon } }));
      await seedPlayer(guide.tab, { name: 'Kiwi' });
      await guide.choose('title.class');
    }),
    stop('assignment-list', 'assignment/list', (guide) => guide.choose('my-class.assignments')),
    stop('still-playing', 'players/still-playing', async (guide) => {
      await sleepFor(guide.tab, 1);
      await guide.press('check');
    }),
  ],
};

export const ASSIGN_LEGS = [playing, receiving];
