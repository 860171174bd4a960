import type { Locator } from '@playwright/test';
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
