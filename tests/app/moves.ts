import { Player } from '../../tools/driver/player.ts';
import { look } from '../../tools/driver/sight.ts';
import type { Tab } from '../../tools/driver/tab.ts';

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

/** From the title, with one player on the device. */
export function continueGame(tab: Tab) {
  return tab.choose('title.play', 'quest.continue');
}
