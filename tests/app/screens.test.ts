import { readdirSync, readFileSync } from 'node:fs';
import { TOUR, walk } from '../../tools/tour/tour.ts';
import { expect, test } from './fixtures.ts';
import { faultsOf } from './screens-checks.ts';

/** The names that the source gives to screens. A name that is not written out counts as one that is not toured. */
function screensInSource(): string[] {
  const root = new URL('../../src/', import.meta.url);
  const views = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.tsx'),
  );
  const opening = /<(?:Screen|Page|Dialog)\s+(?:name="([^"]+)"|(?![^>]*\{\.\.\.))/g;
  return views.flatMap((file) =>
    [...readFileSync(new URL(file, root), 'utf8').matchAll(opening)].map(
      ([, name]) => name ?? `a screen in ${file} that does not begin with name="…"`,
    ),
  );
}

test('the tour stops at every screen, under names that differ', () => {
  const stops = TOUR.flatMap((leg) => leg.stops);
  expect(new Set(stops.map(({ screen }) => screen))).toEqual(new Set(screensInSource()));
  expect(new Set(stops.map(({ name }) => name)).size).toBe(stops.length);
});

for (const leg of TOUR) {
  test(`every screen of ${leg.name} is accessible, fits and can be steered`, async ({ context, server }) => {
    const faults: string[] = [];
    await walk(leg, { context, server, device: 'pad', pseudo: true }, async (stop, tab) => {
      faults.push(...(await faultsOf(tab)).map((fault) => `${stop.name}, ${fault}`));
    });
    expect(faults).toEqual([]);
  });
}
