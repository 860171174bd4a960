import type { Card } from '../../src/formats/api/classes.ts';
import type { Picture } from '../../src/formats/class/pictures.ts';
import type { Tab } from './tab.ts';

export function pickPictures(tab: Tab, pictures: readonly Picture[]): Promise<void> {
  return tab.choose(...pictures.map((picture) => `picture.${picture}`));
}

/** Types into the screen's field, as a keyboard would, and finishes. */
export async function enterText(tab: Tab, text: string): Promise<void> {
  await tab.page.locator('.name-field').fill(text);
  await tab.choose('done');
}

/** Follows a card's link, and gives what is on the card. */
export async function showCard(tab: Tab, code: string, { name, pictures }: Omit<Card, 'id'>): Promise<void> {
  await tab.follow(`#/join/${code}`);
  await tab.waitFor('join/name');
  await enterText(tab, name);
  await pickPictures(tab, pictures);
}

/** Joins a class as a new player, or as the one that the pupil has here or on the server already. */
export async function joinClass(tab: Tab, code: string, card: Card): Promise<void> {
  await showCard(tab, code, card);
  if ((await tab.screen()) === 'join/whose') await tab.choose('whose.none');
  if ((await tab.screen()) === 'players/look') await tab.choose('look.done');
  await tab.waitFor('join/welcome');
  await tab.choose('join.go');
}
