import { ACCOUNTS } from '../../src/formats/api/accounts.ts';
import { QUIZ } from '../../src/formats/api/quiz.ts';
import { handoutOf, writeLinkPart } from '../../src/formats/class/assignment-code.ts';
import { ClassServer } from '../../tools/driver/class-server.ts';
import { readRows, writeRow } from '../../tools/driver/database.ts';
import { enterText } from '../../tools/driver/joining.ts';
import { Delver, openQuiz, quizSaveAt, storedQuiz, waitingWith } from '../../tools/driver/quiz.ts';
import { ask } from '../../tools/driver/seed-class.ts';
import { seedPlayer } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { test as base, expect, longTest } from './fixtures.ts';

const PLAIN = {
  topic: null,
  difficulty: null,
  pictures: [],
  explanation: '',
  markup: false,
  kind: 'true-false',
  answer: true,
};
const LOGIN = { username: 'grace', password: 'a long password' };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const server = await ClassServer.start();
    await use(server);
    await server.kill();
  },
});
const slowTest = longTest === base ? test : test.skip;

/** From the quiz's menu and back to it. Gives the ids that the API sends from then on. */
async function signIn(tab, how) {
  const served = new Set();
  tab.page.on('response', async (response) => {
    if (!response.url().includes(QUIZ.random.path)) return;
    const { questions } = await response.json().catch(() => ({ questions: [] }));
    for (const { id } of questions) served.add(id);
  });
  await seedPlayer(tab);
  await tab.visit('#/quiz');
  await tab.page.getByRole('button', { name: tab.say('quiz.sign-in') }).click();
  await tab.waitFor('join/code');
  await tab.choose('join.adult', how);
  await enterText(tab, LOGIN.username);
  if (how === 'adult.register') await enterText(tab, 'grace@school.test');
  await enterText(tab, LOGIN.password);
  await tab.waitFor('join/whose');
  await tab.hands.choose('Ada');
  await tab.choose('whose.yes');
  await tab.waitFor('join/welcome');
  await tab.choose('join.go');
  await tab.waitFor('quiz/menu');
  await expect.poll(() => served.size).toBeGreaterThanOrEqual(5 * 28);
  await tab.settle();
  return served;
}

async function playRoom(tab) {
  tab.use('pad');
  const dealt = [];
  for (let chest = 0; chest < 3; chest++) dealt.push((await new Delver(tab).chest()).dealt);
  await tab.hands.press('square');
  return dealt;
}

async function connect(server) {
  const { id, token } = await ask({ server: server.origin() }, ACCOUNTS.login, { body: LOGIN });
  return (endpoint, body) =>
    ask({ server: server.origin(), token }, endpoint, { params: { user_id: id }, body });
}

test('an account is made, its questions come from the API, and another device repeats none', async ({
  tab,
  server,
  browser,
  police,
}) => {
  const served = await signIn(tab, 'adult.register');
  await expect(tab.page.locator('main')).not.toContainText(tab.say('quiz.sign-in'));
  await tab.choose('new-game', 'quiz.setup.enter');
  const first = await playRoom(tab);
  expect(first.filter(({ id, made }) => !made && !served.has(id))).toEqual([]);

  await tab.visit();
  const api = await connect(server);
  await expect
    .poll(() => api(QUIZ.progress), { timeout: 20_000 })
    .toMatchObject({ current_room: 2, total_correct: 3 });
  expect((await api(QUIZ.answered)).map(({ question_id }) => question_id)).toEqual(first.map(({ id }) => id));
  await tab.page.close();
  await api(QUIZ.saveProgress, { current_room: 3, brightness_level: 60 });

  const context = await browser.newContext();
  police(context);
  const other = await Tab.open(context, server.url('localhost'));
  const servedThere = await signIn(other, 'adult.sign-in');
  await other.choose('quiz.continue');
  await expect(other.page.locator('main')).toContainText(
    other.say('quiz.room-number', { room: 3, rooms: 10 }),
  );
  await expect(other.page.locator('main')).toContainText('60%');
  const second = await playRoom(other);
  expect(second.filter(({ id, made }) => !made && !servedThere.has(id))).toEqual([]);
  expect(first.filter(({ id }) => servedThere.has(id) || second.some((one) => one.id === id))).toEqual([]);
  await context.close();
});

slowTest('a signed-in player plays on while the API never answers', async ({ tab }) => {
  await signIn(tab, 'adult.register');
  await tab.page.route('**/api/questions/**', () => {});
  await tab.visit('#/quiz');
  await tab.choose('new-game', 'quiz.setup.enter');
  expect(new Set((await playRoom(tab)).map(({ id }) => id)).size).toBe(3);
});

slowTest(
  'backing out of Sign in leads to the quiz again, and joining from the title does not',
  async ({ tab }) => {
    await seedPlayer(tab);
    await tab.visit('#/quiz');
    await tab.choose('quiz.sign-in');
    await tab.waitFor('join/code');
    await tab.hands.press('x');
    await tab.waitFor('quiz/menu');
    expect(tab.page.url()).toContain('#/quiz');
    await tab.choose('back', 'title.class', 'my-class.join');
    await tab.waitFor('join/code');
    await tab.hands.press('x');
    expect(await tab.screen()).toBe('title');
  },
);

longTest('on a static host the quiz asks for no server', async ({ tab }) => {
  const asked = [];
  tab.page.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  await seedPlayer(tab);
  const root = new URL('/', tab.page.url()).href;
  expect(tab.page.url().split('#')[0]).toBe(root);
  await tab.visit('#/quiz');
  await tab.choose('new-game');
  expect(asked).toEqual([]);
});

longTest('the driver tells option A from a prompt that begins with an A', async ({ tab }) => {
  const prompt = `A ${'very '.repeat(150)}long question?`;
  const question = {
    ...PLAIN,
    id: 'q',
    kind: 'choice',
    prompt,
    options: ['Yes', 'No'],
    answer: 0,
    ordered: true,
  };
  await openQuiz(tab, await seedPlayer(tab), quizSaveAt({}, { waiting: waitingWith(question) }));
  tab.use('keyboard');
  await tab.choose('quiz.continue');
  const delver = new Delver(tab);
  await delver.open();
  await delver.reply();
  expect(await tab.screen()).toBe('quiz/explanation');
});

slowTest('formulas are set under the server’s policy', async ({ tab }) => {
  const refused = [];
  tab.page.on(
    'console',
    (message) => message.text().includes('Content Security Policy') && refused.push(message.text()),
  );
  const question = { ...PLAIN, id: 'q', markup: true, prompt: '$\\frac{1}{2} < 1$' };
  await openQuiz(tab, await seedPlayer(tab), quizSaveAt({}, { waiting: waitingWith(question) }));
  await tab.choose('quiz.continue');
  await new Delver(tab).open();
  await expect(tab.page.locator('.katex-mathml')).toHaveCSS('position', 'absolute');
  await expect(tab.page.locator('.katex .frac-line')).toHaveAttribute('style', /border-bottom-width/);
  expect(refused).toEqual([]);
});

/** An assigned run is in no save, so this quiz's wrong answer is always the same. */
const QUESTIONS = Array.from({ length: 12 }, (_, i) => ({
  ...PLAIN,
  id: `q${i}`,
  prompt: `Is ${i} a number?`,
}));

async function miss(tab) {
  await new Delver(tab).open();
  await tab.choose('quiz.false');
  await tab.hands.press('check');
  expect(await tab.screen()).toBe('quiz/explanation');
  await tab.hands.press('check');
}

longTest(
  'an assigned quiz outlasts a lost run, ends at its count, and leaves the player’s own run alone',
  async ({ tab }) => {
    const own = quizSaveAt({ stage: 4 });
    await openQuiz(tab, await seedPlayer(tab), own);
    await expect(tab.page.locator('main')).not.toContainText(tab.say('quiz.sign-in'));
    const [id, json] = ['0123456789abcdef', JSON.stringify({ title: 'Numbers', questions: QUESTIONS })];
    await writeRow(tab.page, 'questionPacks', `text/${id}/`, { version: 1, json });
    await writeRow(tab.page, 'questionPacks', `label/${id}/`, {
      version: 1,
      label: { id, title: 'Numbers', count: 12 },
    });
    const terms = {
      title: '',
      work: { kind: 'pack', pack: id },
      problems: 7,
      timers: false,
      hidesGames: false,
    };
    await tab.visit(`#/do/${writeLinkPart(handoutOf(terms, true, 1).assignment)}`);
    await tab.choose('assignment.add', 'title.assignment', 'assignment.start');
    const main = tab.page.locator('main');
    await expect(main).toContainText(tab.say('quiz.room-number', { room: 1, rooms: 3 }));

    for (let misses = 0; misses < 5; misses++) await miss(tab);
    await tab.waitFor('quiz/game-over');
    await tab.choose('quiz.errand.go-on');
    await expect(main).toContainText(tab.say('quiz.room-number', { room: 1, rooms: 1 }));
    await miss(tab);
    await miss(tab);
    await tab.waitFor('assignment/finished');
    const log = Object.values(await readRows(tab.page, 'answers')).map(({ answer }) => answer);
    expect(log).toMatchObject(
      Array(7).fill({ game: 'quiz', verdict: 'wrong', assignment: expect.any(String) }),
    );
    expect(await storedQuiz(tab)).toMatchObject({ latest: own.latest, runs: own.runs });
  },
);
