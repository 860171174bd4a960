import type { Locator, Page } from '@playwright/test';
import { Tab } from '../../tools/driver/tab.ts';
import { Guide, untilDrawn } from '../../tools/tour/guide.ts';
import { startWhere } from '../../tools/tour/legs/battle.ts';
import { sittingWithMistake } from '../../tools/tour/legs/entries.ts';
import { FIRST_LEVEL, lairOf } from '../../tools/tour/legs/places.ts';
import { sample } from '../unit/sample.ts';
import { expect, test as base } from './fixtures.ts';
import { atProblem } from './guided.ts';

/** A battle in which 4 × 8 has just been asked. */
const test = base.extend<{ guide: Guide }>({
  async guide({ context, server }, use) {
    const tab = await Tab.blank(context, server.url(), { device: 'pad' });
    const guide = await Guide.join(tab, server, 'pad');
    const lair = lairOf('sock-bat', FIRST_LEVEL);
    const start = startWhere(lair, (play) => {
      const shown = play({ type: 'attack' })?.problem.prompt.params;
      return shown?.left === 4 && shown.right === 8;
    });
    await tab.visit();
    await guide.jumpTo(lair, start);
    await guide.choose('battle.attack');
    await use(guide);
  },
});

const longTest = sample(test.skip, test) as typeof test;

/** What the browser itself hands to a screen reader. */
async function accessibilityTree(page: Page): Promise<{ role: string; name: string; focused: boolean }[]> {
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  return nodes
    .filter(({ ignored }) => !ignored)
    .map(({ role, name, properties }) => ({
      role: role?.value,
      name: name?.value,
      focused: properties?.some((property) => property.name === 'focused' && property.value.value) ?? false,
    }));
}

test('a screen reader is given the prompt and the focused key', async ({ guide }) => {
  await guide.press('right');
  const tree = await accessibilityTree(guide.tab.page);
  expect(tree).toContainEqual({ role: 'textbox', name: '4 × 8 = what', focused: false });
  expect(tree.filter(({ role, focused }) => focused && role !== 'RootWebArea')).toEqual([
    { role: 'button', name: '2', focused: true },
  ]);
});

for (const { answer, words, sign, otherSign } of [
  { answer: '32', words: 'Right!', sign: 'check', otherSign: 'x' },
  { answer: '36', words: 'Not quite. You said 36.', sign: 'x', otherSign: 'check' },
]) {
  test(`the verdict on ${answer} has its own words and sign, and is announced`, async ({ guide }) => {
    const { page, hands } = guide.tab;
    await guide.freeze(1, () => hands.answer(answer));
    const verdict = page.locator('[role=alert], [aria-live]', { hasText: words });
    await expect(verdict.locator(`.glyph-${sign}`)).toBeVisible();
    await expect(page.locator(`.screen-body .glyph-${otherSign}`)).toHaveCount(0);
    expect(await accessibilityTree(page)).toContainEqual({ role: 'StaticText', name: words, focused: false });
  });
}

longTest(
  'with 200% text on the smallest screen, the scroll shows every line of a message',
  async ({ guide }) => {
    const { page } = guide.tab;
    await guide.jumpTo({});
    await page.setViewportSize({ width: 320, height: 240 });
    await page.addStyleTag({ content: 'html { --text-scale: 2 !important }' });
    await untilDrawn(page);
    await expect(page.locator('.message')).toBeInViewport({ ratio: 1 });
  },
);

function isInSight(part: Locator): Promise<boolean> {
  return part.evaluate(
    (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio >= 0.9)).observe(element),
      ),
  );
}

longTest(
  'with 200% text on the smallest screen, the D-pad alone reads a lesson from top to bottom',
  async ({ context, server }) => {
    const sitting = sittingWithMistake('perimeter');
    const { page, hands } = await atProblem(context, server, 'pad', sitting);
    await page.setViewportSize({ width: 320, height: 240 });
    await page.addStyleTag({ content: 'html { --text-scale: 2 !important }' });
    await hands.answer(sitting.response);
    const [advice, lastStep] = [page.locator('.advice'), page.locator('.working li').last()];
    await expect(advice).toBeInViewport({ ratio: 0.9 });
    await expect(lastStep).not.toBeInViewport({ ratio: 0.9 });
    for (let presses = 0; presses < 12 && !(await isInSight(lastStep)); presses++) await hands.press('down');
    await expect(lastStep).toBeInViewport({ ratio: 0.9 });
    for (let presses = 0; presses < 12 && !(await isInSight(advice)); presses++) await hands.press('up');
    await expect(advice).toBeInViewport({ ratio: 0.9 });
  },
);
