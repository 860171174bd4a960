import type { PadModel } from '../../tools/driver/fake-pad.ts';
import { PAD_BUTTONS } from '../../tools/driver/hands.ts';
import type { Tab } from '../../tools/driver/tab.ts';
import { LAPTOP } from '../../tools/driver/teacher.ts';
import { byAxe, takeUp } from './screens-checks.ts';
import { FINGER } from './screens-exceptions.ts';
import { targetFaults } from './screens-targets.ts';

declare const padSocket: { show(state: PadModel & { down: number[] }): Promise<void> };

const WINDOWS = [
  { width: 320, height: 240 },
  { width: 360, height: 640 },
  { width: 640, height: 480 },
  { width: 900, height: 1200 },
  { width: 1200, height: 900 },
  { width: 1920, height: 1080 },
];

/** Runs in the page. It presses the D-pad from control to control until it has reached all, or can reach no more. */
async function focusFaults({ model, dPad }: { model: PadModel; dPad: number[] }): Promise<string[]> {
  const nameOf = (element: Element): string => `"${element.ariaLabel ?? element.outerHTML.slice(0, 80)}"`;
  const controls = [
    ...document.querySelectorAll<HTMLElement>('a[href], button, input, select, textarea, summary'),
  ].filter((control) => control.tabIndex >= 0 && !control.matches(':disabled') && control.checkVisibility());
  const start = document.activeElement as HTMLElement;
  const faults: string[] = [];
  const reached = new Set([start]);
  const missed = (): HTMLElement[] => controls.filter((control) => !reached.has(control));
  const tried = dPad.map(() => new Set<HTMLElement>());
  while (missed().length > 0) {
    // One direction is followed as far as it goes before the next, since every press takes two frames.
    const way = tried.findIndex((from) => from.size < reached.size);
    const from = [...reached].reverse().find((control) => !tried[way]?.has(control));
    if (way < 0 || !from) break;
    tried[way].add(from);
    from.focus();
    for (const down of [[dPad[way]], []]) await padSocket.show({ ...model, down });
    const to = document.activeElement as HTMLElement;
    const isRinged = [to, to.closest('label') ?? to].some(
      (part) => getComputedStyle(part).outlineStyle !== 'none',
    );
    if (!reached.has(to) && !isRinged) faults.push(`${nameOf(to)} does not look focused`);
    reached.add(to);
  }
  start.focus();
  return [...faults, ...missed().map((control) => `the D-pad does not reach ${nameOf(control)}`)];
}

/** All that is wrong with one of the teacher's pages, which scroll as a document does. */
export async function paperFaults(tab: Tab): Promise<string[]> {
  const { page, pad } = tab;
  const { down, right, left, up } = PAD_BUTTONS;
  const faults = [
    ...Object.values(await byAxe(tab)).flat(),
    ...(await page.evaluate(focusFaults, { model: pad.model, dPad: [right, down, left, up] })),
  ];
  await takeUp(page, 'touch');
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    const found = await page.evaluate(targetFaults, { least: FINGER, exempt: [] });
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) > size.width)
      found.push('the page scrolls sideways');
    faults.push(...found.map((fault) => `${size.width}x${size.height} by touch: ${fault}`));
  }
  await page.setViewportSize(LAPTOP);
  await takeUp(page, 'mouse');
  return faults;
}
