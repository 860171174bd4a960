import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import { createRandom } from '../../src/engine/core/random.ts';
import { REPORTED_SKILLS } from '../../src/game/classroom/reports/skills.ts';
import { classOf, pupil } from '../unit/reports/pupils.ts';
import { expect, longTest, test } from './fixtures.ts';

test.use({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });

const SAMPLE = '#/class/sample/room-12';

longTest(
  'the sample leads from a shared mistake to a student, and to a spreadsheet',
  async ({ page, server }) => {
    await page.goto(`${server.url()}${SAMPLE}/overview`);
    const group = page.locator('[data-mistake]').first();
    await expect(group.locator('summary')).toContainText('Takes the smaller digit from the larger');
    await group.getByRole('link', { name: 'Caleb' }).click();
    await expect(page.locator('.report-title')).toHaveText('Caleb');
    await expect(page.locator('[data-mistake] tbody tr')).toHaveCount(3);
    await expect(page.locator('.report-facts td')).toHaveCount(144);

    await page.goto(`${server.url()}${SAMPLE}/export`);
    const saved = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download mistakes' }).click();
    const csv = await readFile(await (await saved).path(), 'utf8');
    expect(csv).toContain('"Caleb","Simulated","Takes the smaller digit from the larger"');
  },
);

longTest(
  'every report and lesson plan passes axe, and fits the width of a sheet',
  async ({ page, server }) => {
    test.slow();
    const plans = ['facts', 'place', 'forge', 'jungle', 'desert', 'stars'].map((id) => `lessons/${id}`);
    const pupils = ['pupil/room-12-14', 'pupil/room-12-26'];
    for (const part of ['overview', 'grid', ...pupils, 'compare', 'export', 'lessons', ...plans]) {
      await page.goto('about:blank');
      await page.goto(`${server.url()}${SAMPLE}/${part}`);
      await page.locator('.report, .lesson-list').waitFor();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate('axe.run({ preload: false })');
      expect(
        violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`),
        part,
      ).toEqual([]);
      await page.setViewportSize({ width: 698, height: 900 });
      await page.emulateMedia({ media: 'print' });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), part).toBeLessThanOrEqual(698);
      await page.emulateMedia({ media: 'screen' });
      await page.setViewportSize({ width: 1366, height: 768 });
    }
  },
);

longTest('an example of every mistake is drawn, and names stay text', async ({ page, server }) => {
  test.slow();
  const random = createRandom(1);
  const seen = Object.values(REPORTED_SKILLS).flatMap((skill) => {
    const problems = Array.from({ length: 300 }, (_, i) => (i % skill.tiers) + 1).map((tier) =>
      skill.build(skill.draw(random, tier), tier),
    );
    return skill.mistakes.map((mistake) => {
      const examples = problems.flatMap(({ tier, params, slips }) =>
        slips.filter((slip) => slip.mistake === mistake).map(({ response }) => ({ tier, params, response })),
      );
      return { skill: skill.id, mistake, shown: 3, chances: 4, examples: examples.slice(0, 1) };
    });
  });
  const name = '<img src=x> {count}';
  const pupils = seen.map((mistake, i) =>
    pupil(name, { mistakes: [mistake], coarse: true }, { id: `p${i}` }),
  );
  await page.route('**/sample-classes-*', (route) => route.fulfill({ json: [classOf(pupils)] }));
  await page.goto(`${server.url()}#/class/sample/c/overview`);
  await expect(page.locator('.report-examples td.report-wrong')).toHaveCount(seen.length, {
    timeout: 60_000,
  });
  await expect(page.locator('.report-examples .report-name').first()).toHaveText(name);
  await expect(page.getByText('came by hand-in link')).toBeVisible();
});
