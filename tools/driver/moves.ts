import Fraction from 'fraction.js';
import { playShapes } from './shapes.ts';
import type { Tab } from './tab.ts';

export type Move = 'division' | 'fractions' | 'geometry';
type How = 'right' | 'wrong';

const MOST_STEPS = 12;

/** Presses through a worked example, a cast or a lesson, until there is something else to do. */
export async function watchThrough(tab: Tab): Promise<void> {
  const goOn = tab.page.locator('main .go-on');
  for (let step = 0; step < MOST_STEPS; step++) {
    if ((await goOn.count()) === 0) return;
    await tab.hands.choose(await goOn.innerText());
  }
  throw new Error(`A move was still being shown after ${MOST_STEPS} presses.`);
}

/** From the battle menu, opens a special attack and goes past any worked example. */
export async function openMove(tab: Tab, move: Move): Promise<void> {
  await tab.choose(`battle.${move}`);
  await watchThrough(tab);
}

async function wordsAt(tab: Tab, selector: string): Promise<string[]> {
  const found = await tab.page.locator(`main ${selector}`).allTextContents();
  if (found.length === 0) throw new Error(`The screen has no "${selector}".`);
  return found.map((words) => words.replace(/\s+/g, ' ').trim());
}

/** Answers the Division attack that is on the screen, and stops at its cast or its lesson. */
async function playDivision(tab: Tab, how: How = 'right'): Promise<void> {
  const [sum = ''] = await wordsAt(tab, '.split-sum');
  const [total = NaN, groups = NaN] = (sum.match(/\d+/g) ?? []).map(Number);
  const share = Math.floor(total / groups) + (how === 'right' ? 0 : 1);
  await tab.hands.answer(total % groups === 0 ? `${share}` : `${share} ${total % groups}`);
}

/** The fewest face-up cards that make the target, by their slots. It knows nothing of the deck. */
export function slotsFor(target: Fraction, cards: Fraction[]): number[] {
  const sets = cards.reduce<number[][]>(
    (all, _, slot) => [...all, ...all.map((set) => [...set, slot])],
    [[]],
  );
  const found = sets
    .sort((one, other) => one.length - other.length)
    .find((set) => set.reduce((sum, slot) => sum.add(cards[slot] ?? 0), new Fraction(0)).equals(target));
  if (!found)
    throw new Error(`None of ${cards.map((card) => card.toFraction()).join()} make ${target.toFraction()}.`);
  return found;
}

/** Plays the Fractions attack from an untouched hand, and stops at its cast or its lesson. */
async function playFractions(tab: Tab, how: How = 'right'): Promise<void> {
  const [target = ''] = await wordsAt(tab, '.spell-prompt .amount, main .spell-prompt:not(:has(.amount))');
  const cards = (await wordsAt(tab, '.spell-card .amount')).map((card) => new Fraction(card));
  const slots = slotsFor(new Fraction(target.replace(/^\D+/, '')), cards);
  for (const slot of how === 'right' ? slots : slots.slice(1)) {
    const label = await tab.page.locator('main .spell-card > .for-reader').nth(slot).textContent();
    await tab.hands.choose(label ?? '');
  }
  await tab.choose('card-attack.cast');
}

export const PLAY = { division: playDivision, fractions: playFractions, geometry: playShapes };

/** Makes a whole special attack, from the battle menu to whatever follows its blow or its lesson. */
export async function makeMove(tab: Tab, move: Move, how: How = 'right'): Promise<void> {
  await openMove(tab, move);
  await PLAY[move](tab, how);
  await watchThrough(tab);
}
