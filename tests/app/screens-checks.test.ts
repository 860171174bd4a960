import { sample } from '../unit/sample.ts';
import { expect, test } from './fixtures.ts';
import { faultsOf } from './screens-checks.ts';

test.use({ tabOptions: { device: 'pad' } });

/** Ways to spoil the title, which the tour finds faultless, each with the faults that must then be found. */
const DAMAGE: [what: string, css: string, ...faults: RegExp[]][] = [
  ['faint and tiny text', '.hint { color: #222; font-size: 15px }', /^axe: color-contrast/, /only 15 px/],
  [
    'text too wide for its key',
    '.play { letter-spacing: 4em; white-space: pre }',
    /^640x480: "Play" is cut off/,
  ],
  [
    'one key over another',
    '.play { top: 50px; z-index: 1 }',
    /^640x480: .*Play overlaps/,
    /cannot be tapped/,
  ],
  ['a screen too tall', '.logo { margin-bottom: 200px }', /^640x480: .*needs scrolling/],
  [
    'a height that does not grow with the text',
    '.title-menu .key { height: 40px; min-height: 0 } .play { line-height: 1 }',
    /^200% text: "Play" is cut off/,
  ],
  [
    'a width that needs a wide window',
    '.title-menu { min-width: 500px }',
    /^320x240.*cut off/,
    /^390x844.*cut off/,
  ],
  ['a ring on every key', '.key::after { content: "" }', /^buttons: 11 controls look focused/],
];

for (const [what, content, ...expected] of sample(DAMAGE.slice(0, 2), DAMAGE)) {
  test(`the checks of a screen notice ${what}`, async ({ tab }) => {
    await tab.page.addStyleTag({ content });
    const faults = await faultsOf(tab);
    for (const fault of expected) expect(faults).toContainEqual(expect.stringMatching(fault));
  });
}

test('the checks of a screen notice a lost focus, and a control that the D-pad passes by', async ({
  tab,
}) => {
  await tab.page.getByRole('button', { name: 'About' }).evaluate((key) => (key.ariaHidden = 'true'));
  expect(await faultsOf(tab)).toContain('buttons: the D-pad does not reach "About"');
  await tab.page.locator(':focus').blur();
  expect(await faultsOf(tab)).toContain('buttons: no control has the focus');
});
