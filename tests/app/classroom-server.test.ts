import { joinClass } from '../../tools/driver/joining.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { Teacher } from '../../tools/driver/teacher.ts';
import { test } from './classroom-fixtures.ts';
import {
  CAREFUL,
  CHEAP_DEVICES,
  expectMistakeNamed,
  MISTAKE,
  MISTAKEN,
  playAssignment,
  ROSTER,
  STANDARD,
} from './classroom-lesson.ts';
import { expect } from './fixtures.ts';

test.use(CHEAP_DEVICES);

const PROBLEMS = 8;

test('with a server, a mistake that was made offline reaches the teacher under its pupil’s name', async ({
  context,
  school,
  newDevice,
}) => {
  const teacher = await Teacher.open(context, school.url());
  await teacher.follow('class.home.server-go');
  await teacher.register();
  await teacher.makeClass();
  await teacher.chooseRoster(ROSTER);
  await teacher.addChosen(2);
  await teacher.assign(STANDARD, PROBLEMS);
  await teacher.turnTo('cards');

  async function join(name, device) {
    const { code, card } = await teacher.cardOf(name);
    const tab = await Tab.open(await newDevice(device), school.url());
    await joinClass(tab, code, card);
    await tab.waitFor('title');
    return tab;
  }
  const careful = await join(CAREFUL);
  await playAssignment(careful);
  await careful.page.locator('[data-sync="sent"]').waitFor();

  const mistaken = await join(MISTAKEN, { serviceWorkers: 'allow' });
  await mistaken.waitForOffline();
  await mistaken.page.context().setOffline(true);
  const slips = await playAssignment(mistaken, MISTAKE);
  await expect(mistaken.page.locator('[data-sync]')).toHaveText(
    mistaken.say('sync.unsent', { count: PROBLEMS }),
  );

  await teacher.turnTo('assignments');
  await expect(teacher.words('assign.finished', { done: 1, all: 2 })).toBeVisible();
  await teacher.turnTo('overview');
  await expect(teacher.words('report.teach.none')).toBeVisible();

  await mistaken.page.context().setOffline(false);
  await mistaken.page.locator('[data-sync="sent"]').waitFor();
  await teacher.turnTo('assignments');
  await expect(teacher.words('assign.finished', { done: 2, all: 2 })).toBeVisible();
  await teacher.turnTo('overview');
  await expectMistakeNamed(teacher, slips);
});
