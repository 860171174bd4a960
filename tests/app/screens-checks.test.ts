import { sample } from '../unit/sample.ts';
import { expect, longTest, test } from './fixtures.ts';
import { byAxe, byPad, CHECKS, faultsOf, inSmallestWindow } from './screens-checks.ts';
import { trapAt } from './screens-exits.ts';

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
    /^360x640.*cut off/,
  ],
  [
    'a width that outgrows a large window',
    '.title-menu { min-width: calc(120vw - 200px) }',
    /^1920x1080.*cut off/,
  ],
  ['a ring on every key', '.key::after { content: "" }', /^buttons: \d+ controls look focused/],
];

for (const [what, content, ...expected] of sample(DAMAGE.slice(0, 2), DAMAGE)) {
  test(`the checks of a screen notice ${what}`, async ({ tab }) => {
    await tab.page.addStyleTag({ content });
    const faults = await faultsOf(tab, sample([byAxe, byPad], CHECKS));
    for (const fault of expected) expect(faults).toContainEqual(expect.stringMatching(fault));
  });
}

test('the checks of a screen notice a lost focus, and a control that the D-pad passes by', async ({
  tab,
}) => {
  await tab.page.getByRole('button', { name: 'About' }).evaluate((key) => (key.ariaHidden = 'true'));
  expect(await faultsOf(tab, [byPad])).toContain('buttons: the D-pad does not reach "About"');
  await tab.page.locator(':focus').blur();
  expect(await faultsOf(tab, [byPad])).toContain('buttons: no control has the focus');
});

test('the checks of a screen measure what a finger really hits, to the pixel', async ({ tab }) => {
  async function touchedWith(content: string): Promise<string[]> {
    const style = await tab.page.addStyleTag({ content });
    const faults = await faultsOf(tab, [inSmallestWindow]);
    await style.evaluate((element: Element) => element.remove());
    return faults.flatMap((fault) => /Play takes a touch on only (\S+)/.exec(fault)?.[1] ?? []);
  }
  const sized = (side) =>
    `.play.play.play { position: fixed; top: 100px; left: 100px; z-index: 9; min-width: 0; min-height: 0; width: ${side}px; height: ${side}px }`;
  const beyondItsEdge = `.play::before { content: ''; position: absolute; inset: -12px }`;
  expect(await touchedWith(sized(44))).toEqual([]);
  expect(await touchedWith(sized(43))).toEqual(['43x43']);
  expect(await touchedWith(`${sized(44)} .play { clip-path: inset(0 10px) }`)).toEqual(['24x44']);
  expect(await touchedWith(`${sized(30)} ${beyondItsEdge}`)).toEqual([]);
});

longTest('the search for a way out notices a screen that a pad cannot leave', async ({ tab }) => {
  await tab.choose('title.about');
  await tab.page.evaluate(() => {
    // The app now hears the D-pad alone.
    const read = navigator.getGamepads;
    navigator.getGamepads = () =>
      read().map(
        (pad) =>
          pad && { ...pad, buttons: pad.buttons.map((button, i) => (i < 12 ? pad.buttons[16] : button)) },
      );
  });
  expect(await trapAt(tab)).toEqual(['about']);
});
