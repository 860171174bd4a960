import type { Update } from '../../src/engine/driver.ts';
import type { Entry } from '../../src/game/maths/entry.ts';
import type { Problem } from '../../src/game/maths/problem.ts';
import type { Quest } from '../../src/game/quest/rules/quest.ts';
import type { Tab } from './tab.ts';

/** The problem that waits in a battle, with its key, as the rules told it to the page. */
export async function overheardProblem(tab: Tab): Promise<Problem> {
  const problem = (await tab.clock.overhear<Update<Quest>>()).view.battle?.challenge?.problem;
  if (!problem) throw new Error('No problem is waiting.');
  return problem;
}

export async function chooseCard(
  tab: Tab,
  { cards }: Extract<Entry, { cards: unknown }>,
  id: string,
): Promise<void> {
  const card = tab.page.locator('main .pick').nth(cards.findIndex((one) => one.id === id));
  await tab.hands.choose((await card.evaluate((key) => key.ariaLabel ?? key.textContent)).trim());
}

/** Gives the right answer to a problem that is answered with digits or with cards. */
export async function enterKey(tab: Tab, { entry, answer }: Problem): Promise<void> {
  if (entry.kind === 'number' || entry.kind === 'fraction') return tab.hands.answer(answer);
  if (entry.kind !== 'choice' && entry.kind !== 'order')
    throw new Error(`The test player cannot work the ${entry.kind} entry.`);
  for (const id of answer.split(',')) await chooseCard(tab, entry, id);
  await tab.choose('pad.submit');
}
