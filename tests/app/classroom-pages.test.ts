import { ACCOUNTS } from '../../src/formats/api/accounts.ts';
import { CLASSES } from '../../src/formats/api/classes.ts';
import { IDLE_MINUTES } from '../../src/game/classroom/idle.ts';
import { call } from '../../src/storage/sync/client.ts';
import { sleepFor } from '../../tools/driver/assignments.ts';
import { ClassServer } from '../../tools/driver/class-server.ts';
import { ask, TEACHER } from '../../tools/driver/seed-class.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { Teacher } from '../../tools/driver/teacher.ts';
import { longTest } from './classroom-fixtures.ts';
import { ROSTER, STANDARD } from './classroom-lesson.ts';
import { expect } from './fixtures.ts';
import { paperFaults } from './screens-paper.ts';

const REPORTS = ['overview', 'grid', 'pupil', 'compare', 'assignments', 'lessons', 'export'];
const ODD_NAMES = ['=1+1', '<b>Al</b>', 'W'.repeat(80)];

async function inspect({ page, tab }, name) {
  await tab.waitFor(`class/${name}`);
  await expect(page.locator('[data-loading]')).toHaveCount(0);
  expect.soft(await paperFaults(tab), name).toEqual([]);
}

async function inspectTabs(teacher, pages) {
  for (const page of pages) {
    await teacher.turnTo(page);
    await inspect(teacher, page);
  }
}

async function addTyped(teacher, names) {
  await teacher.page.getByRole('textbox').fill(names.join('\n'));
  await teacher.press('class.pupils.add-typed');
}

const leaveIdle = ({ tab }) => sleepFor(tab, IDLE_MINUTES / 60);

longTest(
  'a pad finds the sample class and the way out, and the game looks as it did',
  async ({ context, server }) => {
    const tab = await Tab.open(context, server.url(), { device: 'pad' });
    const look = () =>
      tab.page.evaluate(() =>
        [document.documentElement, document.body].map(
          (one) => `${getComputedStyle(one).font} ${getComputedStyle(one).position}`,
        ),
      );
    const before = await look();
    await tab.follow('#/class');
    await tab.waitFor('class/home');
    await tab.hands.press('check');
    await tab.waitFor('class/overview');
    await expect(tab.page.getByText(tab.say('class.simulated-note'))).toBeVisible();
    await expect(tab.page.locator('canvas.world')).toHaveCount(0);
    await tab.page.keyboard.press('Space');
    await tab.page.waitForFunction(() => scrollY > 0);
    await tab.hands.press('x');
    await tab.waitFor('title');
    expect(await look()).toEqual(before);
  },
);

longTest(
  'the sample class’s pages are accessible, and Back goes back among them',
  async ({ context, server }) => {
    const teacher = await Teacher.open(context, server.url());
    await inspect(teacher, 'home');
    await teacher.follow('class.home.sample-go');
    await inspectTabs(teacher, REPORTS);
    await teacher.page.goBack();
    await teacher.tab.waitFor('class/lessons');
    await teacher.page.locator('main a[href*="/lessons/"]').first().click();
    await inspect(teacher, 'lessons');
    await teacher.page.emulateMedia({ media: 'print' });
    await expect(teacher.words('class.simulated-note')).toBeVisible();
    await expect(teacher.page.getByRole('navigation')).toHaveCount(0);
  },
);

longTest(
  'a roster is previewed, never doubles a class, and its names stay text',
  async ({ context, server }) => {
    const teacher = await Teacher.open(context, server.url());
    await teacher.choosePin();
    await inspect(teacher, 'device');
    await teacher.makeClass('<i>4</i>');
    await inspect(teacher, 'students');
    await expect(teacher.page.getByRole('heading', { level: 1 })).toHaveText('<i>4</i>');

    await teacher.chooseRoster('Gruppe;Ruf\nBrandt;Lio\nKorhonen;Aino\n;\n123;456');
    await teacher.page.locator('.class-roles select').nth(0).selectOption('last');
    await teacher.page.locator('.class-roles select').nth(1).selectOption('first');
    await teacher.choice('class.import.from').selectOption('2');
    await expect(teacher.words('class.import.skipped')).toBeVisible();
    await inspect(teacher, 'students');
    await expect(teacher.button('class.import.add', { count: 2 })).toBeDisabled();
    await teacher.field('class.import.sure').check();
    await teacher.addChosen(2);
    await expect(teacher.pupils()).toHaveText(['Aino Korhonen', 'Lio Brandt']);

    await teacher.chooseRoster('Name\n"Brandt, Lio"\nAino Korhonen\nAino Korhonen');
    await expect(teacher.words('class.import.known-count', { count: 2 })).toBeVisible();
    await teacher.addChosen(1);
    await teacher.chooseRoster('%PDF-1.4');
    await expect(teacher.words('roster.not-text')).toBeVisible();
    await teacher.press('class.import.again');
    await addTyped(teacher, ODD_NAMES);
    await expect(teacher.pupils()).toHaveCount(6);
    for (const name of ODD_NAMES)
      await expect(teacher.pupils().getByText(name, { exact: true })).toBeVisible();

    await teacher.press('class.pupils.rename-for', { name: 'Lio Brandt' });
    await teacher.field('class.pupils.new-name', { name: 'Lio Brandt' }).fill('Zoe');
    await teacher.page.keyboard.press('Enter');
    await expect(teacher.pupils().last()).toHaveText('Zoe');
    await teacher.press('class.pupils.delete-for', { name: 'Zoe' });
    await inspect(teacher, 'students');
    await teacher.press('class.delete-yes');
    await expect(teacher.pupils()).toHaveCount(5);

    await teacher.assign(STANDARD, 5);
    await inspectTabs(teacher, [...REPORTS, 'hand-ins', 'settings']);
    const saving = teacher.page.waitForEvent('download');
    await teacher.press('class-file.save');
    const file = await (await saving).path();
    await teacher.press('class.settings.delete');
    await teacher.press('class.delete-yes');
    await expect(teacher.words('class.list.none')).toBeVisible();
    await teacher.field('class-file.choose').setInputFiles(file);
    await teacher.press('class-file.open');
    await teacher.turnTo('students');
    await expect(teacher.pupils()).toHaveCount(5);
  },
);

longTest(
  'the PIN works over plain http, locks on leaving and when idle, and can be recovered',
  async ({ context, school }) => {
    // With this header, the server takes the browser for another machine.
    await context.setExtraHTTPHeaders({ 'x-forwarded-for': '192.0.2.7' });
    const teacher = await Teacher.open(context, school.url('class.test'));
    const { page, tab } = teacher;
    await teacher.follow('class.home.server-go');
    await expect(teacher.words('class.refusal.needs-https')).toBeVisible();
    await expect(teacher.field('class.server.password')).toHaveCount(0);
    await page.goBack();
    const code = await teacher.choosePin();
    await teacher.makeClass();

    await teacher.press('class.exit');
    await tab.waitFor('title');
    await tab.follow('#/class/device');
    await tab.waitFor('class/pin');
    await teacher.unlock('1111');
    await expect(teacher.words('class.pin.wrong-pin')).toBeVisible();
    await teacher.unlock();
    await tab.waitFor('class/device');
    await leaveIdle(teacher);
    await page.keyboard.press('Tab');
    await tab.waitFor('class/pin');

    await teacher.words('class.pin.forgot').click();
    await teacher.press('class.pin.erase-ask');
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(teacher.button('class.pin.erase')).toHaveCount(0);
    await inspect(teacher, 'pin');
    await teacher.submit({ 'class.pin.recovery': code }, 'class.pin.recover');
    await inspect(teacher, 'new-pin');
    await teacher.submit({ 'class.pin.new': '97531', 'class.pin.again': '97531' }, 'class.pin.save');
    await page.locator('.class-code').waitFor();
    await inspect(teacher, 'new-pin');
    await teacher.press('class.pin.recovery-kept');
    await teacher.press('class.device.lock');
    await teacher.unlock('97531');
    await expect(page.getByRole('link', { name: 'Room 4' })).toBeVisible();
  },
);

longTest(
  'a server’s class has cards and settings, and stays up when the server is away',
  async ({ context, school }) => {
    const seeded = await school.seed([...ODD_NAMES, ...Array.from({ length: 9 }, (_, n) => `Pupil ${n}`)]);
    const admission = () => ask(seeded.teacher, CLASSES.admission, { params: { class_id: seeded.id } });
    const teacher = await Teacher.open(context, school.url());
    const { page } = teacher;
    await teacher.follow('class.home.server-go');
    await teacher.register();
    await expect(teacher.words('class.refusal.taken')).toBeVisible();
    await teacher.signIn('not the password');
    await expect(teacher.words('class.refusal.wrong-password')).toBeVisible();
    await inspect(teacher, 'sign-in');
    await teacher.signIn();
    await teacher.press('class.server.invite-go');
    await page.locator('.class-code').waitFor();
    await inspect(teacher, 'server');
    await page.getByRole('link', { name: 'Room 4' }).click();

    await inspectTabs(teacher, ['assignments', 'settings']);
    await teacher.press('class.settings.boards-on');
    await teacher.words('class.settings.boards-are-on').waitFor();
    await teacher.press('class.settings.code-replace');
    await teacher.press('class.settings.code-yes');
    await teacher.words('class.settings.code-replaced').waitFor();
    await inspectTabs(teacher, ['cards']);
    await expect(teacher.words('class.cards.loopback')).toBeVisible();
    const [name] = ODD_NAMES;
    await teacher.press('class.cards.reset-for', { name });
    await teacher.press('class.cards.reset-yes');
    await expect(page.locator('.sign-in-card')).toHaveCount(1);
    const { code, leaderboards, cards } = await admission();
    expect([code === seeded.code, leaderboards]).toEqual([false, true]);
    const { pictures } = cards.find((card) => card.name === name);
    await expect.poll(() => teacher.cardOf(name)).toEqual({ code, card: { name, pictures } });

    await teacher.turnTo('students');
    await school.stop();
    await expect(teacher.words('class.stale', { why: { key: 'class.refusal.unreachable' } })).toBeVisible();
    await school.resume();
    await ask(seeded.teacher, CLASSES.addPupils, {
      params: { class_id: seeded.id },
      body: { pupils: [{ name: 'Zoe' }] },
    });
    await expect(teacher.pupils().last()).toHaveText('Zoe');
    await expect(page.getByRole('alert')).toHaveCount(0);
  },
);

longTest(
  'a teacher’s token is in memory only, and ends when she is idle or signs out',
  async ({ context, school }) => {
    await school.seed(['Ann']);
    const teacher = await Teacher.open(context, school.url());
    const { page, tab } = teacher;
    let token;
    page.on('request', (request) => (token = request.headers().authorization?.split(' ')[1] ?? token));
    await teacher.follow('class.home.server-go');
    await teacher.signIn();
    await page.getByRole('link', { name: 'Room 4' }).click();
    await tab.waitFor('class/overview');
    expect(JSON.stringify(await context.storageState({ indexedDB: true }))).not.toContain(token);

    // The page goes on refreshing itself, and that is not her doing.
    await sleepFor(tab, (IDLE_MINUTES - 1) / 60);
    await page.waitForResponse(/\/api\/classes\//);
    await sleepFor(tab, 1 / 60);
    await expect(teacher.words('class.server.idle', { minutes: IDLE_MINUTES })).toBeVisible();
    await teacher.signIn();
    await tab.waitFor('class/overview');

    await teacher.follow('class.list.title');
    await teacher.words('class.server.change-password').click();
    const password = 'ink and lightning';
    const fresh = { 'class.server.new-password': password, 'class.server.password-again': password };
    await teacher.submit(
      { ...fresh, 'class.server.current-password': 'a guess' },
      'class.server.save-password',
    );
    await expect(teacher.words('class.server.wrong-current')).toBeVisible();
    await teacher.submit({ 'class.server.current-password': TEACHER.password }, 'class.server.save-password');
    await teacher.words('class.server.password-changed').waitFor();
    await teacher.makeClass('Room 5');
    const profile = () => call({ server: school.origin(), token }, ACCOUNTS.profile, {});
    expect((await profile()).ok).toBe(true);
    await teacher.press('class.server.sign-out');
    await expect.poll(profile).toEqual({ ok: false, error: 'signed-out' });
    await teacher.signIn(password);
    await tab.waitFor('class/students');
  },
);

longTest(
  'on a static host, a teacher names an HTTPS server and registers by invitation',
  async ({ browser, server }) => {
    const NAMED = 'https://math.school.test';
    const trustedProxies = [];
    const corsOrigins = [new URL(server.url()).origin];
    const school = await ClassServer.start({ trustedProxies, corsOrigins });
    const { invitation } = await ask((await school.seed([])).teacher, ACCOUNTS.invite, {});
    // Behind a proxy nobody registers uninvited, so the first teacher has come before it.
    await school.stop();
    trustedProxies.push('127.0.0.1');
    await school.resume();
    const context = await browser.newContext({ serviceWorkers: 'block' });
    // This stands in for the school's proxy, in front of the server on loopback.
    await context.route(`${NAMED}/**`, async (route) => {
      const request = route.request();
      const headers = { ...request.headers(), 'x-forwarded-proto': 'https', 'x-forwarded-for': '192.0.2.7' };
      const response = await route.fetch({ url: request.url().replace(NAMED, school.origin()), headers });
      await route.fulfill({ response });
    });
    const teacher = await Teacher.open(context, server.url());
    await teacher.follow('class.home.server-name');
    await expect(teacher.page.getByRole('alert')).toHaveCount(0);
    await teacher.submit({ 'class.server.address': 'http://math.school.test' }, 'class.server.connect');
    await expect(teacher.words('class.server.bad-address')).toBeVisible();
    await inspect(teacher, 'name-server');
    await teacher.submit({ 'class.server.address': 'math.school.test' }, 'class.server.connect');
    await teacher.field('class.server.invitation').fill('made up');
    await teacher.register('okafor');
    await expect(teacher.words('class.refusal.needs-invitation')).toBeVisible();
    await teacher.field('class.server.invitation').fill(invitation);
    await teacher.register('okafor');
    await teacher.makeClass();
    await teacher.chooseRoster(ROSTER);
    await teacher.addChosen(2);
    await teacher.turnTo('cards');
    await expect(teacher.page.locator('.sign-in-address').first()).toHaveText(`${NAMED}/#/join`);
    await context.close();
    await school.kill();
  },
);
