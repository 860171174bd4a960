import { readdirSync, readFileSync } from 'node:fs';
import { SHORT_TOUR, TOUR, walk } from '../../tools/tour/tour.ts';
import { sample } from '../unit/sample.ts';
import { expect, test } from './fixtures.ts';
import { CHECKS, faultsOf } from './screens-checks.ts';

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
