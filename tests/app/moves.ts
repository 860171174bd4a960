import { money } from '../../src/game/maths/numerals.ts';
import { Player } from '../../tools/driver/player.ts';
import { look } from '../../tools/driver/sight.ts';
import type { Tab } from '../../tools/driver/tab.ts';
import { FIRST_LEVEL, lairOf } from '../../tools/tour/legs/places.ts';

export const main = (tab: Tab) => tab.page.locator('main');

/** Where the hero stands and what they have, as the screen tells it. */
export async function standing(tab: Tab) {
  const { screen, ways, coins, hearts, carried } = await look(tab.page);
  const map = await tab.page.locator('.minimap svg').getAttribute('aria-label');
  return { screen, ways, coins, hearts, carried, map };
}

/** Plays on through the next battle. */
export async function winABattle(tab: Tab, player = new Player(tab)) {
  await player.playUntil('quest/battle');
  await player.playUntil('quest/explore');
}

export async function fromPause(tab: Tab, ...choices: string[]) {
  await tab.hands.press('pause');
  await tab.choose(...choices);
}

/** Leaves a game for the quest's menu, and that for the title. */
export async function quitToTitle(tab: Tab) {
  await fromPause(tab, 'pause.save-and-quit', 'back');
}

/** The words that the purse shows. */
export const dollars = (tab: Tab, cents: number) => tab.say(money(cents).key, money(cents).params);

/** Just arrived in the first fight of the first level. */
export const FIRST_FIGHT = lairOf('sock-bat', FIRST_LEVEL);
