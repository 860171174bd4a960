import { handoutOf, writeLinkPart } from '../../src/formats/class/assignment-code.ts';
import type { Assignment } from '../../src/formats/class/assignment.ts';
import type { Tab } from './tab.ts';

const HOUR_MS = 3_600_000;

/** An assignment for a class with no server: three problems on the times tables, unless it is changed. */
export function handed(
  changes: Partial<Assignment> = {},
  { wholeClass = true, serial = 1 } = {},
): Assignment {
  const work = { kind: 'standards' as const, standards: ['3.OA.C.7'] };
  const terms = { title: '', work, problems: 3, timers: false, hidesGames: false, ...changes };
  return handoutOf(terms, wholeClass, serial).assignment;
}

export const linkTo = (assignment: Assignment): string => `#/do/${writeLinkPart(assignment)}`;

/** Follows the link of an assignment for the whole class, and adds it. That ends at the title. */
export async function receive(tab: Tab, assignment: Assignment): Promise<void> {
  await tab.follow(linkTo(assignment));
  await tab.choose('assignment.add');
}

/** Moves the page's date on while its timers stand still, as when a device sleeps. */
export async function sleepFor({ page }: Tab, hours: number): Promise<void> {
  await page.evaluate((ms) => {
    const before = Date.now;
    Date.now = () => before() + ms;
  }, hours * HOUR_MS);
}
