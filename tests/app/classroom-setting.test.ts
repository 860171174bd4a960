import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { SYNC } from '../../src/formats/api/sync.ts';
import { slipper, withMistake } from '../../src/game/learning/simulated/children.ts';
import { ask, signInPupil } from '../../tools/driver/seed-class.ts';
import { Teacher } from '../../tools/driver/teacher.ts';
import { afterLesson, codeOf, NOBODY } from '../unit/hand-in/pupils.ts';
import { workbook } from '../unit/question-file/helpers.ts';
import { longTest, test } from './classroom-fixtures.ts';
import { expect } from './fixtures.ts';

test.use({ serviceWorkers: 'block' });

const LESSON = afterLesson(
  NOBODY,
  withMistake(slipper(0), 'takes-smaller-digit-from-larger'),
  { skills: ['column-subtraction'] },
  { device: 'd', problems: 12 },
);

function twoSheets(first, second) {
  const parts = unzipSync(workbook(...first));
  const edit = (path, pattern, change) =>
    (parts[path] = strToU8(strFromU8(parts[path]).replace(pattern, change)));
  edit(
    'xl/workbook.xml',
    /<sheet [^>]*r:id="([^"]*)"[^>]*>/,
    '<sheet name="Morning" sheetId="1" r:id="$1"/><sheet name="Afternoon" sheetId="2" r:id="two"/>',
  );
  edit(
    'xl/_rels/workbook.xml.rels',
    /<Relationship [^>]*sheet1[^>]*>/,
    (tag) => tag + tag.replace(/Id="[^"]*"/, 'Id="two"').replace('sheet1', 'sheet2'),
  );
  const other = unzipSync(workbook(...second))['xl/worksheets/sheet1.xml'];
  return Buffer.from(zipSync({ ...parts, 'xl/worksheets/sheet2.xml': other }));
}

/** The browser logs whatever a policy blocks, and whatever a host lacks. */
function errorsIn(context) {
  const errors = [];
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

longTest(
  'under the server’s policy, work that is set from a report, a plan or a file reaches the right pupils',
  async ({ context, school }) => {
    const seeded = await school.seed(['Zed', 'Ann']);
    const errors = errorsIn(context);
    const teacher = await Teacher.open(context, school.url());
    const { page } = teacher;
    await teacher.follow('class.home.server-go');
    await teacher.signIn();
    await page.getByRole('link', { name: 'Room 4' }).click();
    await expect(page.getByText(teacher.tab.say('class.next.joining'))).toBeVisible();

    await teacher.turnTo('students');
    const heads = ['Last', 'First'];
    await teacher.chooseRoster(twoSheets([heads, ['Oakes', 'Mira']], [heads, ['Brandt', 'Lio']]), 'all.xlsx');
    await teacher.choice('class.import.sheet').selectOption('Afternoon');
    await page.getByRole('checkbox', { name: 'Lio Brandt' }).waitFor();
    await teacher.addChosen(1);

    const [zed, ann] = await Promise.all(seeded.cards.map((card) => signInPupil(seeded, card)));
    await ask(zed, SYNC.sendAnswers, { body: { answers: LESSON.answers } });
    const setFor = async (pupil) => (await ask(pupil, SYNC.state, {})).membership.assignments;
    async function set() {
      await expect(teacher.button('assign.set')).toBeInViewport();
      await teacher.press('assign.set');
      await teacher.button('assign.new').waitFor();
    }
    await teacher.turnTo('grid');
    await expect(page.locator('.report-name')).toHaveText(['Ann', 'Lio Brandt', 'Zed']);
    await teacher.turnTo('overview');
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('.print-only')).toContainText(String(new Date().getFullYear()));
    await page.emulateMedia({ media: 'screen' });
    await page.locator('[data-mistake]').getByRole('button').click();
    await set();
    expect(await setFor(zed)).toMatchObject([{ work: { standards: ['4.NBT.B.4'] }, problems: 20 }]);
    expect(await setFor(ann)).toEqual([]);

    await teacher.turnTo('lessons');
    await page.locator('main a[href$="/lessons/jungle"]').click();
    await teacher.press('lesson.play.assign', { dungeon: { key: 'dungeon.jungle' } });
    await set();
    expect(await setFor(ann)).toMatchObject([{ work: { kind: 'dungeon', dungeon: 'jungle' } }]);

    await teacher.press('assign.new');
    await teacher.field('assign.kind.pack').check();
    const buffer = Buffer.from('Ice floats. {T}\n\nFrogs lay eggs. {T}\n');
    await teacher.field('assign.import').setInputFiles({ name: 'pond.gift', mimeType: 'text/plain', buffer });
    await teacher.press('assign.import.add');
    await teacher.button('assign.import.add').waitFor({ state: 'hidden' });
    await page.getByRole('textbox').fill('Pond');
    await set();
    const [{ work }] = await setFor(ann);
    const { questions } = await ask(ann, SYNC.pack, { params: { pack_id: work.pack } });
    expect(questions.map(({ prompt }) => prompt)).toEqual(['Ice floats.', 'Frogs lay eggs.']);

    await teacher.press('assign.close.label', { name: 'Pond' });
    await teacher.words('assign.closed').waitFor();
    expect(await setFor(ann)).toHaveLength(1);
    await teacher.press('assign.reopen.label', { name: 'Pond' });
    await teacher.words('assign.closed').waitFor({ state: 'hidden' });
    expect(await setFor(ann)).toHaveLength(2);
    for (const tab of ['pupil', 'compare', 'cards', 'export', 'settings']) await teacher.turnTo(tab);
    expect(errors).toEqual([]);
  },
);

longTest('a server that is away is not taken for no server', async ({ context, school }) => {
  await context.route('**/api/health', (route) => route.abort());
  const teacher = await Teacher.open(context, school.url());
  await teacher.follow('class.home.server-go');
  await expect(teacher.words('class.refusal.unreachable')).toBeVisible();
  await context.unroute('**/api/health');
  await teacher.press('class.retry');
  await teacher.tab.waitFor('class/sign-in');
});

longTest('hand-ins that are unsaved, or in no report, do not pass unnoticed', async ({ context, server }) => {
  const errors = errorsIn(context);
  const teacher = await Teacher.open(context, server.url());
  const { page } = teacher;
  const holdsThePage = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await teacher.choosePin();
  await teacher.makeClass();
  await teacher.chooseRoster('Name\nMira Oakes');
  await teacher.addChosen(1);
  await teacher.turnTo('hand-ins');
  expect(await holdsThePage()).toBe(false);
  await teacher.submit({ 'collect.paste-label': `${codeOf(LESSON)}\n`.repeat(28) }, 'collect.paste-read');
  await expect(teacher.button('collect.save')).toBeInViewport();
  expect(await holdsThePage()).toBe(true);
  await teacher.press('collect.save');
  await expect(teacher.words('collect.saved-unmatched', { count: 1 })).toBeVisible();
  expect(await holdsThePage()).toBe(false);
  expect(errors).toEqual([]);
});
