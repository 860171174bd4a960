import { decode } from 'fast-png';
import { Tab } from '../../tools/driver/tab.ts';
import { untilDrawn } from '../../tools/tour/guide.ts';
import { TOUR, walk } from '../../tools/tour/tour.ts';
import { luminance } from '../unit/senses/light.ts';
import { contrastFaults } from './contrast.ts';
import { expect, longTest, test } from './fixtures.ts';

test.use({ contextOptions: { contrast: 'more' } });

async function worldLight({ page }: Tab) {
  await page.locator('canvas.world').waitFor();
  await untilDrawn(page);
  const { data, channels, width, height } = decode(
    await page.screenshot({ style: 'main { display: none !important }' }),
  );
  let sum = 0;
  for (let at = 0; at < data.length; at += channels) sum += luminance([data[at], data[at + 1], data[at + 2]]);
  return sum / width / height;
}

longTest(
  'the theme follows the system, brightens the world, and mends words that are faint without it',
  async ({ tab }) => {
    await tab.choose('title.options');
    const bright = await worldLight(tab);
    expect(await contrastFaults(tab.page)).toEqual([]);
    await tab.page.emulateMedia({ contrast: 'no-preference' });
    await expect(tab.page.locator('html')).toHaveAttribute('data-contrast', 'normal');
    expect(bright / (await worldLight(tab))).toBeGreaterThan(1.5);
    await tab.page.addStyleTag({ content: 'h1 { color: var(--s5) !important }' });
    expect(await contrastFaults(tab.page)).toContainEqual(expect.stringContaining(tab.say('title.options')));
  },
);

longTest(
  'with forced colors, keys keep their borders and only the focused one is ringed',
  async ({ tab }) => {
    await tab.page.emulateMedia({ forcedColors: 'active' });
    const keys = await tab.page.locator('.screen-body .key').evaluateAll((all) =>
      all.map((key) => {
        const { outlineStyle, borderColor, backgroundColor, borderImageSource } = getComputedStyle(key);
        const bordered = borderImageSource === 'none' && borderColor !== backgroundColor;
        return { bordered, ringed: outlineStyle !== 'none', focused: key === document.activeElement };
      }),
    );
    await tab.page.screenshot({ path: test.info().outputPath('forced.png') });
    expect(keys.filter(({ ringed }) => ringed)).toEqual([{ bordered: true, ringed: true, focused: true }]);
    expect(keys.filter(({ bordered }) => !bordered)).toEqual([]);
  },
);

for (const leg of TOUR) {
  longTest(`words stand at 7:1 in ${leg.name}`, async ({ context, server }, info) => {
    await walk(leg, { context, server, device: 'pad' }, async ({ name }, { page }) => {
      await page.screenshot({ path: info.outputPath(`${name}.png`) });
      expect.soft((await contrastFaults(page)).map((fault) => `${name}: ${fault}`)).toEqual([]);
    });
  });
}

longTest('words stand at 7:1 on the teacher’s pages', async ({ tab }, info) => {
  const { page } = tab;
  await page.setViewportSize({ width: 1280, height: 1800 });
  await tab.follow('#/class');
  await tab.waitFor('class/home');
  expect.soft(await contrastFaults(page)).toEqual([]);
  await page.getByText(tab.say('class.home.sample-go')).click();
  await tab.waitFor('class/overview');
  for (const link of await page.locator('.class-tabs a').all()) {
    await link.click();
    await tab.settle();
    await expect(page.locator('[data-loading]')).toHaveCount(0);
    const name = (await tab.screen())!;
    await page.screenshot({ path: info.outputPath(`${name.replace('/', '-')}.png`) });
    expect.soft((await contrastFaults(page)).map((fault) => `${name}: ${fault}`)).toEqual([]);
  }
});
