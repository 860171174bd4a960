import { readFileSync } from 'node:fs';
import { groupedCode } from '../../src/formats/class/assignment-code.ts';
import { skillsOf } from '../../src/game/maths/standards.ts';
import { handed, linkTo, receive, sleepFor } from '../../tools/driver/assignments.ts';
import { readRows } from '../../tools/driver/database.ts';
import { Player } from '../../tools/driver/player.ts';
import { Delver } from '../../tools/driver/quiz.ts';
import { saveAt, seedPlayer } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { expect, longTest, test } from './fixtures.ts';
import { fromPause, main } from './moves.ts';
import { hearMusic, listenForMusic } from './sound.ts';
import { storedAnswers, storedSaves } from './stored.ts';

const PLANETS = readFileSync(new URL('../fixtures/assignments/file-v1.json', import.meta.url));

const focused = (tab: Tab) => tab.page.locator('main :focus');
const count = (tab: Tab) => tab.page.locator('.progress');
const playKey = (tab: Tab) => tab.page.getByRole('button', { name: 'Play', exact: true });
const homework = async (tab: Tab) => Object.keys(await readRows(tab.page, 'homework'));

test('a link is previewed, comes first, hides the games, outlasts a reload and ends in a summary', async ({
  tab,
  player,
}) => {
  const assignment = handed({ title: 'Monday <b>Facts</b>', problems: 2, hidesGames: true });
  await seedPlayer(tab);
  await tab.visit(linkTo(assignment));
  await expect(main(tab)).toContainText(assignment.title);
  expect(tab.page.url()).not.toContain('#');
  expect(await homework(tab)).toEqual([]);
  await tab.hands.press('check');
  await expect(focused(tab)).toHaveText('Assignment0 of 2');
  await expect(playKey(tab)).toHaveCount(0);
  await tab.follow('#/maze');
  expect(await tab.screen()).toBe('title');

  await player.answer();
  await expect(count(tab)).toHaveText('1 of 2');
  await tab.visit();
  await expect(focused(tab)).toHaveText('Assignment1 of 2');
  await player.reachProblem();
  await tab.hands.press('square');
  await tab.hands.press('square');
  await expect(count(tab)).toHaveText('2 of 2');
  expect(await tab.screen()).toBe('quest/battle');
  await player.playUntil('assignment/finished');
  await expect(main(tab)).toContainText('1 of 2 right');
  const skills = skillsOf('3.OA.C.7').map(({ id }) => id);
  expect(
    (await storedAnswers(tab)).map((answer) => [answer.assignment, skills.includes(answer.skill)]),
  ).toEqual(Array(2).fill([assignment.id, true]));
  await tab.choose('main-menu');
  await expect(playKey(tab)).toHaveCount(1);
  await expect(count(tab)).toHaveCount(0);
});

longTest(
  'a link leaves nothing in the history, and its code from the board is the same assignment',
  async ({ tab }) => {
    const assignment = handed({ title: 'Friday' });
    await tab.page.evaluate((hash) => void (location.hash = hash), linkTo(assignment));
    await tab.waitFor('assignment/preview');
    await tab.choose('assignment.add');
    await tab.page.goBack();
    await tab.page.goForward();
    expect(tab.page.url()).not.toContain('#');

    const rows = await readRows(tab.page, 'homework');
    tab.use('pad');
    await tab.choose('title.class', 'my-class.code');
    for (const sign of groupedCode(assignment.id).replace(' ', '')) await tab.hands.choose(sign);
    await tab.choose('done', 'assignment.add');
    expect(await readRows(tab.page, 'homework')).toEqual(rows);
    // On a device with no players, pressing check leads through making one to the first problem.
    await new Player(tab).reachProblem();
    await expect(count(tab)).toHaveText('0 of 3');
  },
);

longTest(
  'a dungeon is played with no timers, and the child’s own game stays where it was',
  async ({ tab, player }) => {
    const save = saveAt({ level: 'facts-cellar', room: 'exit' });
    await seedPlayer(tab, { save });
    await receive(tab, handed({ work: { kind: 'dungeon', dungeon: 'forge' }, problems: 3 }));
    await player.playUntil('assignment/finished');
    expect((await storedAnswers(tab)).filter(({ assignment }) => assignment)).toHaveLength(3);
    const [{ resume }] = Object.values(await storedSaves(tab));
    expect(resume).toMatchObject({ level: save.level, progress: save.progress });
    expect(resume.places['forge-twins'].progress.rightAnswers).toBe(3);
  },
);

for (const timers of [true, false]) {
  longTest(`a boss is timed only if the assignment says so (${timers})`, async ({ tab, player }) => {
    await seedPlayer(tab, {
      save: saveAt({ level: 'facts-vault', room: 'exit', progress: { rightAnswers: 99 } }),
    });
    await receive(tab, handed({ work: { kind: 'dungeon', dungeon: 'facts' }, timers }));
    await player.reachProblem();
    await expect(tab.page.locator('.nameplate.boss')).toHaveCount(1);
    await expect(tab.page.locator('.timer')).toHaveCount(Number(timers));
  });
}

longTest(
  'a pack that is missing hides nothing and says how to get it, and its file brings it',
  async ({ tab }) => {
    await seedPlayer(tab);
    await tab.follow(`#/do/${JSON.parse(String(PLANETS)).code}`);
    await tab.choose('assignment.add');
    await expect(playKey(tab)).toHaveCount(1);
    await tab.choose('title.assignment');
    await expect(main(tab)).toContainText(tab.say('assignment.needs-file'));

    await tab.choose('back', 'title.class');
    await tab.page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: PLANETS });
    await tab.waitFor('assignment/preview');
    await tab.choose('assignment.add');
    await expect(playKey(tab)).toHaveCount(0);
    await tab.choose('title.assignment', 'assignment.start');
    for (let chest = 0; chest < 3; chest++) {
      await new Delver(tab).open();
      const asked = await main(tab).innerText();
      if (asked.includes('How many')) await tab.hands.answer('8');
      else {
        await main(tab)
          .getByRole('button', { name: /Mercury|False/ })
          .click();
        await main(tab).getByRole('button', { name: 'Submit' }).first().click();
      }
      await tab.settle();
      await expect(count(tab)).toHaveText(`${chest + 1} of 3`);
      await tab.hands.press('check');
    }
    await tab.waitFor('assignment/finished');
    await expect(main(tab)).toContainText('3 of 3 right');
    expect((await storedAnswers(tab)).map(({ game, assignment }) => [game, assignment])).toEqual(
      Array(3).fill(['quiz', JSON.parse(String(PLANETS)).code]),
    );
  },
);

longTest('on a shared device, one for some students reaches only the one who is chosen', async ({ tab }) => {
  await seedPlayer(tab);
  const ben = await seedPlayer(tab, { name: 'Ben' });
  const assignment = handed({ hidesGames: true }, { wholeClass: false });
  await receive(tab, assignment);
  await tab.hands.choose('Ben');
  expect(await homework(tab)).toEqual([`${ben.id}/${assignment.id}`]);
  await tab.choose('title.players');
  await tab.hands.choose('Ada');
  expect(await tab.screen()).toBe('quest/menu');
  await tab.choose('back', 'title.play');
  await tab.hands.choose('Ben');
  await expect(focused(tab)).toHaveText('Assignment0 of 3');
});

longTest('one that hides the games can be put away after a lesson, and lapses by itself', async ({ tab }) => {
  await seedPlayer(tab);
  await receive(tab, handed({ hidesGames: true }));
  await tab.choose('title.assignment', 'assignment.put-away');
  await expect(main(tab).getByRole('button', { name: 'Put it away' })).toHaveCount(0);
  await sleepFor(tab, 1);
  await tab.choose('assignment.keep', 'assignment.put-away', 'assignment.put-away');
  await expect(playKey(tab)).toHaveCount(1);

  await receive(tab, handed({ hidesGames: true }, { serial: 2 }));
  await expect(playKey(tab)).toHaveCount(0);
  await sleepFor(tab, 14 * 24);
  await tab.follow('#/quest');
  expect(await tab.screen()).toBe('quest/menu');
});

longTest(
  'progress comes back on a wiped device, from the link that was handed in',
  async ({ tab, player, browser, server }) => {
    const assignment = handed();
    await seedPlayer(tab);
    await receive(tab, assignment);
    await player.answer();
    await tab.visit();
    await tab.choose('title.class', 'my-class.hand-in');
    const link = await tab.page
      .locator('.hand-in-link')
      .evaluate((shown: HTMLInputElement) => shown.value ?? shown.textContent);

    const context = await browser.newContext();
    const wiped = await Tab.open(context, server.url());
    await receive(wiped, assignment);
    await wiped.visit(new URL(link).hash);
    expect(wiped.page.url()).not.toContain('#');
    await new Player(wiped).playUntil('title');
    await expect(focused(wiped)).toHaveText('Assignment1 of 3');
    await context.close();
  },
);

longTest(
  'it starts muted, and the sound comes on with the volumes as they were',
  async ({ context, server }) => {
    await listenForMusic(context);
    const tab = await Tab.open(context, server.url(), { sound: true });
    await seedPlayer(tab);
    const players = await readRows(tab.page, 'players');
    await tab.hands.press('down');
    await hearMusic(tab);
    await receive(tab, handed());
    await tab.choose('title.assignment', 'assignment.start');
    await tab.page.waitForFunction('soundsPlaying.size === 0');
    await fromPause(tab, 'options.title', 'assignment.sound-on');
    await hearMusic(tab);
    expect(await readRows(tab.page, 'players')).toEqual(players);
  },
);

longTest(
  'after a sleep, a shared device asks who is playing before it takes an answer',
  async ({ tab, player }) => {
    await seedPlayer(tab);
    await receive(tab, handed());
    await player.reachProblem();
    await sleepFor(tab, 1);
    await tab.hands.press('left');
    expect(await tab.screen()).toBe('quest/battle');

    await seedPlayer(tab, { name: 'Ben' });
    await tab.visit('#/assignment');
    await expect(main(tab)).toContainText(tab.say('assignment.title', { name: 'Ada' }));
    await player.reachProblem();
    await tab.page.keyboard.type('7');
    await sleepFor(tab, 1);
    await tab.hands.press('check');
    expect(await tab.screen()).toBe('players/still-playing');
    expect(await storedAnswers(tab)).toEqual([]);
    await tab.hands.choose('I am Ada');
    await tab.hands.press('check');
    expect(await storedAnswers(tab)).toMatchObject([{ player: 'seeded-0', response: '7' }]);

    await sleepFor(tab, 1);
    await tab.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await tab.choose('idle.other');
    await tab.hands.choose('Ben');
    await player.answer();
    expect((await storedAnswers(tab)).map((answer) => answer.player)).toEqual(['seeded-0', 'seeded-1']);
  },
);
