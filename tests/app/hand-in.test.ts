import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { CODE_BUDGET } from '../../src/formats/hand-in/link.ts';
import { LAN_HOST } from '../../tools/driver/browser.ts';
import { readRows } from '../../tools/driver/database.ts';
import { codeAfter } from '../../tools/driver/hand-in.ts';
import { scan } from '../../tools/driver/scan.ts';
import { continueGame, questContent } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { Teacher } from '../../tools/driver/teacher.ts';
import { sample } from '../unit/sample.ts';
import { expect, longTest, test } from './fixtures.ts';

const NAMES = Array.from(
  { length: 28 },
  (_, at) =>
    `${['Ada', 'Bo', 'Cy', 'Zoë'][at % 4]} ${['Lee', 'Okafor', 'Park', 'Diaz', 'Khan', 'Roy', 'Wu'][at % 7]}`,
);
const idOf = (at) => at.toString(16).padStart(20, 'f');

async function axeFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Opens a link on a device with no players, takes the first name, and goes to Hand in. */
async function restoreAndHandIn(tab, code) {
  await tab.visit(`#/in/${code}`);
  await tab.waitFor('school/restore');
  expect(tab.page.url()).not.toContain(code);
  expect(await readRows(tab.page, 'players')).toEqual({});
  await tab.choose('restore.yes');
  await tab.hands.press('check');
  await tab.waitFor('title');
  await tab.choose('title.class', 'my-class.hand-in');
  await tab.waitFor('school/hand-in');
  return tab.page.locator('.hand-in-link').textContent();
}

async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await download.path()),
  };
}

async function teaching(context, url, names) {
  const teacher = await Teacher.open(context, url);
  await teacher.choosePin();
  await teacher.makeClass();
  await teacher.chooseRoster(['Name', ...names].join('\n'));
  await teacher.addChosen(names.length);
  await teacher.turnTo('hand-ins');
  return teacher;
}

test('the fullest link restores a wiped device, and its code scans from the screen', async ({
  context,
  server,
}) => {
  const tab = await Tab.blank(context, server.url());
  const items = Object.fromEntries(Object.keys(questContent().items).map((id) => [id, 7]));
  const link = await restoreAndHandIn(
    tab,
    codeAfter(2000, { at: { level: 'jungle-pond', hero: { cents: 4321, items } } }),
  );
  expect(link.split('#/in/')[1].length).toBeGreaterThan(CODE_BUDGET - 40);
  const others = sample(
    [],
    [
      [320, 240],
      [390, 844],
      [1366, 768],
    ],
  );
  for (const [width, height] of [[640, 480], ...others]) {
    await tab.page.setViewportSize({ width, height });
    await expect.poll(async () => scan(await tab.page.screenshot()), `${width}x${height}`).toBe(link);
  }

  await tab.visit();
  await continueGame(tab);
  await expect(tab.page.locator('main')).toContainText(tab.say('level.jungle-pond'));
});

longTest(
  'over plain http the link is copied and saved, and the teacher is told why there is no camera',
  async ({ context, server }) => {
    const url = server.url(LAN_HOST);
    const tab = await Tab.blank(context, url);
    const link = await restoreAndHandIn(tab, codeAfter(20));
    await tab.page.getByRole('button', { name: tab.say('hand-in.copy') }).click();
    await expect(tab.page.getByText(tab.say('hand-in.copied'))).toBeVisible();
    const saved = await downloaded(tab.page, () => tab.choose('hand-in.save'));
    const history = await downloaded(tab.page, () => tab.choose('hand-in.history'));
    const photo = {
      name: 'photo.jpg',
      mimeType: 'image/jpeg',
      buffer: await tab.page.screenshot({ type: 'jpeg', quality: 50 }),
    };

    const teacher = await teaching(context, url, ['Ada Lee']);
    await teacher.press('collect.camera.start');
    await expect(teacher.words('collect.camera.insecure')).toBeVisible();
    await teacher.field('collect.paste-label').press('ControlOrMeta+v');
    expect((await teacher.field('collect.paste-label').inputValue()).trim()).toBe(link);
    await teacher
      .field('collect.files-choose')
      .setInputFiles([saved, history, photo, { ...photo, buffer: Buffer.from('no picture') }]);
    await expect(teacher.words('collect.tray-counts', { news: 1, repeated: 2, unreadable: 1 })).toBeVisible();
  },
);

longTest(
  'a teacher pastes 28 links, scans two more, undoes a match, and moves the class as a file',
  async ({ context, server, browser }) => {
    const teacher = await teaching(context, server.url(), NAMES);
    const { page } = teacher;
    const linkOf = (at, problems) => `${server.url()}#/in/${codeAfter(problems, { id: idOf(at) })}`;
    const rows = NAMES.map((name, at) => `3/4/2026 9:${at + 10}:00\t${name}\t${linkOf(at, 5)}`);
    const pasted = ['Timestamp\tName\tLink', ...rows, '', rows[0], rows[1].slice(0, -9)].join('\n');
    await teacher.submit({ 'collect.paste-label': pasted }, 'collect.paste-read');
    await expect(
      teacher.words('collect.tray-counts', { news: 28, repeated: 1, unreadable: 1 }),
    ).toBeVisible();
    expect(Object.values(await readRows(page, 'classes'))[0].filed).toEqual([]);
    expect(await axeFaults(page)).toEqual([]);
    await teacher.press('collect.save');
    await expect(teacher.words('collect.received-count', { heard: 28, pupils: 28 })).toBeVisible();
    const earlier = await (async () => {
      await teacher.turnTo('settings');
      return downloaded(page, () => teacher.press('class-file.save'));
    })();
    await teacher.turnTo('hand-ins');

    await teacher.press('collect.show-for', { name: NAMES[2] });
    expect(scan(await page.locator('.collect-link .qr').screenshot())).toBe(linkOf(2, 5));
    await teacher.press('collect.unmatch-for', { name: NAMES[3] });
    await expect(teacher.words('collect.received-count', { heard: 27, pupils: 28 })).toBeVisible();
    expect(await axeFaults(page)).toEqual([]);
    await teacher.press('collect.match');
    await expect(teacher.words('collect.received-count', { heard: 28, pupils: 28 })).toBeVisible();

    // The camera is a canvas, to which pupils' real screens are held up, a little askew.
    await page.evaluate(() => {
      const view = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
      const [pen, held] = [view.getContext('2d'), new Image()];
      pen.setTransform(1.2, 0.08, -0.08, 1.2, 280, 40);
      setInterval(() => pen.drawImage(held, 0, 0), 100);
      Object.assign(window, { held, stream: view.captureStream() });
      navigator.mediaDevices.getUserMedia = async () => window.stream;
    });
    await teacher.press('collect.camera.start');
    for (const at of [0, 1]) {
      const device = await browser.newContext({ viewport: { width: 640, height: 480 } });
      const tab = await Tab.blank(device, server.url());
      await restoreAndHandIn(tab, codeAfter(300, { id: idOf(at) }));
      const screen = (await tab.page.screenshot()).toString('base64');
      await device.close();
      await page.evaluate((png) => void (window.held.src = `data:image/png;base64,${png}`), screen);
      await expect(teacher.words('collect.scanned', { name: NAMES[at] })).toBeVisible();
    }
    await teacher.press('collect.camera.stop');
    await page.waitForFunction(() => !window.stream.active);
    await expect(teacher.words('collect.tray-counts', { news: 2, repeated: 0, unreadable: 0 })).toBeVisible();
    await teacher.press('collect.save');
    await teacher.words('collect.saved').waitFor();

    await teacher.follow('class.list.title');
    await teacher.field('class-file.choose').setInputFiles(earlier);
    await expect(
      teacher.words('class-file.merge', { name: 'Room 4', pupils: 0, handIns: 0, assignments: 0 }),
    ).toBeVisible();
    await teacher.press('class-file.merge-yes');
    await teacher.tab.waitFor('class/overview');
    const counters = async () =>
      Object.values(await readRows(page, 'classes'))[0]
        .filed.slice(0, 3)
        .map(({ counter }) => counter);
    expect(await counters()).toEqual([300, 300, 5]);

    await teacher.tab.visit(new URL(linkOf(2, 9)).hash);
    await teacher.tab.waitFor('school/file-link');
    await teacher.press('restore.file', { name: 'Room 4' });
    await expect(teacher.words('restore.filed')).toBeVisible();
    expect(await counters()).toEqual([300, 300, 9]);
    expect(await readRows(page, 'players')).toEqual({});
  },
);
