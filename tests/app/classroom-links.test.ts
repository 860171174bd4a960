import { enterText } from '../../tools/driver/joining.ts';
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

/** The first lesson is too short to name a mistake, so that takes both. */
const LESSONS = [2, 6];

async function giveName(tab) {
  await tab.choose('name.spell');
  await enterText(tab, 'Hero');
}

test('with no server, links carry two lessons to the teacher though the devices are wiped between', async ({
  context,
  server,
  newDevice,
}) => {
  const teacher = await Teacher.open(context, server.url());
  await teacher.choosePin();
  await teacher.makeClass();
  await teacher.chooseRoster(ROSTER);
  await teacher.addChosen(2);
  const slips = [];

  /** A pupil's lesson, on a device with nothing on it, which is then thrown away. It gives her link. */
  async function lesson(assignment, ownLink, mistake) {
    const device = await newDevice();
    const tab = await Tab.blank(device, server.url());
    await tab.visit(ownLink ? new URL(ownLink).hash : '');
    if (ownLink) await tab.choose('restore.yes');
    else await tab.choose('title.players', 'players.new');
    await giveName(tab);
    if (!ownLink) await tab.choose('look.done');
    await tab.follow(new URL(assignment).hash);
    await tab.choose('assignment.add');
    slips.push(...(await playAssignment(tab, mistake)));
    await tab.choose('my-class.hand-in');
    const link = await tab.page.locator('.hand-in-link').textContent();
    await device.close();
    return link;
  }
  async function teach(problems, before = []) {
    await teacher.assign(STANDARD, problems);
    const assignment = await teacher.field('assign.link').inputValue();
    return [await lesson(assignment, before[0], MISTAKE), await lesson(assignment, before[1], null)];
  }
  async function paste(links) {
    await teacher.turnTo('hand-ins');
    await teacher.submit({ 'collect.paste-label': links.join('\n') }, 'collect.paste-read');
  }
  async function save() {
    await teacher.press('collect.save');
    await teacher.words('collect.saved').waitFor();
    await teacher.turnTo('overview');
  }

  const first = await teach(LESSONS[0]);
  await paste(first);
  const choices = teacher.page.locator('.collect-tray select');
  await choices.first().selectOption({ label: MISTAKEN });
  await choices.last().selectOption({ label: CAREFUL });
  await save();
  await expect(teacher.words('report.teach.none')).toBeVisible();

  const second = await teach(LESSONS[1], first);
  // Nobody is matched again, and the links of the first lesson count for nothing more.
  await paste([...second, ...first]);
  await expect(teacher.words('collect.tray-counts', { news: 2, repeated: 2, unreadable: 0 })).toBeVisible();
  await expect(choices).toHaveCount(0);
  await save();
  await expectMistakeNamed(teacher, slips);
  const often = teacher.tab.say('report.example.times', { shown: slips.length, chances: slips.length });
  await expect(teacher.page.locator('[data-mistake]')).toContainText(often);
  await teacher.turnTo('assignments');
  await expect(teacher.words('assign.finished', { done: 2, all: 2 })).toHaveCount(2);
});
