import type { Page } from '@playwright/test';
import { Tab } from '../../tools/driver/tab.ts';
import { Guide } from '../../tools/tour/guide.ts';
import { lairOf, seedWhere } from '../../tools/tour/legs/battle.ts';
import { expect, test as base } from './fixtures.ts';

/** A battle in which 7 × 8 has just been asked. */
const test = base.extend<{ guide: Guide }>({
  async guide({ context, server }, use) {
    const tab = await Tab.blank(context, server.url(), { device: 'pad' });
    const guide = await Guide.join(tab, server, 'pad');
    const lair = lairOf('sock-bat');
    const seed = seedWhere(lair, (play) => {
      const shown = play({ type: 'attack' })?.problem.prompt.params;
      return shown?.left === 7 && shown.right === 8;
    });
    await tab.visit();
    await guide.jumpTo(lair, seed);
    await guide.choose('battle.attack');
    await use(guide);
  },
});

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
  expect(tree).toContainEqual({ role: 'textbox', name: '7 × 8 = what', focused: false });
  expect(tree.filter(({ role, focused }) => focused && role !== 'RootWebArea')).toEqual([
    { role: 'button', name: '2', focused: true },
  ]);
});

for (const { answer, words, sign, otherSign } of [
  { answer: '56', words: 'Right!', sign: 'check', otherSign: 'x' },
  { answer: '54', words: 'Not quite. You said 54.', sign: 'x', otherSign: 'check' },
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

test('with 200% text, the D-pad alone reads a lesson from top to bottom', async ({ guide }) => {
  const { page, hands } = guide.tab;
  await page.addStyleTag({ content: 'html { --text-scale: 2 !important }' });
  await hands.answer('54');
  const [verdict, lastStep] = [page.locator('.verdict'), page.locator('.working li').last()];
  await expect(verdict).toBeInViewport({ ratio: 0.9 });
  await expect(lastStep).not.toBeInViewport({ ratio: 0.9 });
  await guide.press('down', 'down', 'down');
  await expect(lastStep).toBeInViewport({ ratio: 0.9 });
  await guide.press('up', 'up', 'up');
  await expect(verdict).toBeInViewport({ ratio: 0.9 });
});
