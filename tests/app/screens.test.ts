import { readdirSync, readFileSync } from 'node:fs';
import { SHORT_TOUR, TOUR, walk } from '../../tools/tour/tour.ts';
import { sample } from '../unit/sample.ts';
import { expect, longTest, test } from './fixtures.ts';
import { CHECKS, faultsOf, fitsByPad, inSmallestWindow } from './screens-checks.ts';
import { trapAt } from './screens-exits.ts';

const STOPS = TOUR.flatMap((leg) => leg.stops);

/** The names that the source gives to screens. One that several games share is given from its slash on. */
function screensInSource(): string[] {
  const root = new URL('../../src/', import.meta.url);
  const source = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.tsx'))
    .map((file) => readFileSync(new URL(file, root), 'utf8'))
    .join('\n');
  const direct = source.matchAll(/<(?:Screen|Page|Dialog)\s+(?:\{\.\.\.\w+\}\s+)?name="([^"]+)"/g);
  // A name with a slash is a screen's, whichever component is handed it.
  const handedOn = (source.match(/\sname=(?:"[^"]*"|\{.*\})/g) ?? []).flatMap((name) => [
    ...name.matchAll(/["'}]([a-z-]*(?:\/[a-z-]+)+)["'`]/g),
  ]);
  return [...new Set([...direct, ...handedOn].map(([, name]) => name))];
}

test('the tour stops at every screen, under names that differ', () => {
  const names = screensInSource();
  const fits = (screen, name) => (name.startsWith('/') ? screen.endsWith(name) : screen === name);
  expect(names.filter((name) => !STOPS.some(({ screen }) => fits(screen, name)))).toEqual([]);
  expect(STOPS.filter(({ screen }) => !names.some((name) => fits(screen, name)))).toEqual([]);
  expect(new Set(STOPS.map(({ name }) => name)).size).toBe(STOPS.length);
});

/** The quick tests give the stops of a leg one check each, in turn. */
const checksAt = (turn: number) => sample([CHECKS[turn % CHECKS.length]], CHECKS);

for (const leg of sample(SHORT_TOUR, TOUR)) {
  test(`every screen of ${leg.name} is accessible, fits and can be steered`, async ({ context, server }) => {
    const stops = leg.alike ? sample(leg.stops.slice(0, 1), leg.stops) : leg.stops;
    await walk({ ...leg, stops }, { context, server, device: 'pad', pseudo: true }, async (stop, tab) => {
      const faults = await faultsOf(tab, checksAt(leg.name.length + stops.indexOf(stop)));
      expect.soft(faults.map((fault) => `${stop.name}, ${fault}`)).toEqual([]);
    });
  });
}

for (const leg of TOUR) {
  longTest(`no Spanish message of ${leg.name} is cut off`, async ({ context, server }) => {
    await walk(leg, { context, server, device: 'pad', language: 'es' }, async (stop, tab) => {
      await expect(tab.page.locator('html')).toHaveAttribute('lang', /^es/);
      const faults = await faultsOf(tab, [fitsByPad, inSmallestWindow]);
      expect.soft(faults.map((fault) => `${stop.name}, ${fault}`)).toEqual([]);
    });
  });
}

/** Leaving a screen ends its leg, so each screen has a walk of its own, as far as its first stop. */
for (const leg of TOUR) {
  leg.stops.forEach((last, index) => {
    if (last.screen === 'title' || STOPS.find(({ screen }) => screen === last.screen) !== last) return;
    const check = last.screen === 'quest/explore' ? test : longTest;
    check(`a pad finds its way from ${last.screen} to the title`, async ({ context, server }) => {
      const stops = leg.stops.slice(0, index + 1);
      await walk({ ...leg, stops }, { context, server, device: 'pad' }, async (stop, tab) => {
        if (stop === last) expect(await trapAt(tab)).toEqual([]);
      });
    });
  });
}
