import { beginAt, questContent } from '../../tools/driver/seed.ts';
import { beforeSeal, lookAtShapes, playShapes, targetOf } from '../../tools/driver/shapes.ts';
import { tilings } from '../../tools/driver/tilings.ts';
import { expect, longTest, test } from './fixtures.ts';
import { main } from './moves.ts';

const cornerOf = (cells) => [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
const piecesOn = async (tab) => (await lookAtShapes(tab)).pieces;

async function pressUntil(tab, action, selector: string) {
  for (let i = 0; i < 4 && (await tab.page.locator(selector).count()) === 0; i++)
    await tab.hands.press(action);
  await expect(tab.page.locator(selector)).toBeVisible();
}

async function openAttack(tab) {
  const { id, rooms } = questContent().levels.find((level) => level.id === beforeSeal().level);
  await beginAt(tab, { level: id, room: Object.keys(rooms).find((room) => rooms[room].enemies.length > 1) });
  await pressUntil(tab, 'check', '.battle-menu');
  await tab.choose('battle.geometry');
  await pressUntil(tab, 'check', '.shape-pad');
}

test('a geometry attack is built with digits, arrows, Backspace and Enter, and outlasts a pause', async ({
  tab,
}) => {
  await openAttack(tab);
  await expect(tab.page.locator('.shape-pad button')).toHaveCount(12);
  const sight = await lookAtShapes(tab);
  const [[{ shape, corner }]] = tilings(sight.shapes, targetOf(tab, sight), 1);
  await tab.page.keyboard.type(String(shape + 1));
  await tab.hands.press('check');
  await expect(main(tab)).toContainText(tab.say('shapes.fault.on-figure'));

  const [x, y] = cornerOf((await piecesOn(tab))[0]);
  const way = corner[0] < x ? 'left' : corner[0] > x ? 'right' : corner[1] < y ? 'up' : 'down';
  for (let hops = Math.abs(corner[0] - x + corner[1] - y); hops > 0; hops--) await tab.hands.press(way);
  await tab.page.keyboard.type('1');
  await tab.page.keyboard.press('Backspace');
  await tab.hands.press('pause');
  await tab.hands.press('check');
  expect((await piecesOn(tab)).map(cornerOf)).toEqual([corner]);
  await tab.hands.press('check');
  await expect(main(tab)).toContainText(tab.say('shapes.cast'));
});

longTest('a shape is dragged with a mouse, and a miss is shown beside the answer', async ({ tab }) => {
  await openAttack(tab);
  await tab.page.getByLabel(tab.say('shapes.add.0')).click();
  const { x, y, width } = await tab.page.locator('.grid-ground').boundingBox();
  const moveTo = (cell) =>
    tab.page.mouse.move(x + ((cell[0] + 0.5) * width) / 10, y + ((cell[1] + 0.5) * width) / 10);
  const [square] = targetOf(tab, await lookAtShapes(tab));
  await moveTo([9, 5]);
  await tab.page.mouse.down();
  expect(await piecesOn(tab)).toEqual([[[9, 5]]]);
  await moveTo(square);
  await tab.page.mouse.up();
  await moveTo([0, 0]);
  expect(await piecesOn(tab)).toEqual([[square]]);
  await tab.page.getByLabel(tab.say('shapes.finish')).click();
  await tab.settle();
  await expect(tab.page.locator('.compared figcaption')).toHaveText(
    ['yours', 'right'].map((side) => tab.say(`shapes.lesson.${side}`)),
  );
});

for (const [device, run] of [
  ['pad', longTest],
  ['touch', test],
] as const) {
  test.describe(() => {
    test.use({ tabOptions: { device }, hasTouch: device === 'touch' });
    run(`by ${device}, a door refuses an overlap, gives a hint and opens`, async ({ tab }) => {
      await beginAt(tab, beforeSeal());
      await pressUntil(tab, 'check', '.walk-pad');
      await pressUntil(tab, 'up', 'main.shapes');
      await pressUntil(tab, 'check', '.shape-pad');
      for (let i = 0; i < 2; i++) {
        await tab.choose('shapes.add.0');
        if (device === 'pad') await tab.hands.press('check');
      }
      await tab.choose('shapes.finish');
      await expect(tab.page.locator('.task-note')).toHaveText(tab.say('shapes.fault.overlap'));
      await tab.choose('answering.undo', 'answering.undo');
      await tab.hands.press('square');
      expect(await piecesOn(tab)).toHaveLength(1);
      await playShapes(tab);
      expect(await tab.screen()).toBe('quest/explore');
    });
  });
}
