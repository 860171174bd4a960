import type { GearSlot } from '../../src/formats/quest-content.ts';
import { decimalText } from '../../src/game/maths/numerals.ts';
import type { Ending, OfferKind, Side } from '../../src/game/quest/rules/shop/visit.ts';
import { readControls } from './controls.ts';
import type { Tab } from './tab.ts';

const OFFER_KINDS: OfferKind[] = ['total', 'change', 'bundle', 'bid'];
const COINS = [100, 25, 10, 5, 1];
/** One trade in three has a bad deal, so this many without one would be a fault. */
const MOST_TRADES = 40;
const MOST_PAGES = 16;

const amountsIn = (words: string): number[] =>
  [...words.matchAll(/\$([\d,]+)\.(\d\d)/g)].map(([amount]) => Number(amount.replace(/\D/g, '')));

async function wordsAt(tab: Tab, selector: string): Promise<string> {
  return (await tab.page.locator(`main ${selector}`).allTextContents()).join(' ');
}

/** In cents, in the shop or wherever else the purse shows. */
export async function purseOf(tab: Tab): Promise<number> {
  const [cents] = amountsIn(await wordsAt(tab, '.purse'));
  if (cents === undefined) throw new Error('There is no purse on this screen.');
  return cents;
}

/** The quantity on the bill times its price. */
async function billTotal(tab: Tab): Promise<number> {
  const [each = NaN] = amountsIn(await wordsAt(tab, '.bill-price'));
  return each * Number(/\d+/.exec(await wordsAt(tab, '.bill-goods'))?.[0]);
}

/** A coin's name may be several words, and may hold a number that counts nothing: "3 monedas de 25¢". */
function countCoins({ say }: Tab, pitch: string): number {
  let cents = 0;
  for (const { 0: digits, index } of pitch.matchAll(/\d+(?= )/g)) {
    const count = Number(digits);
    const worth = COINS.find((coin) => pitch.startsWith(say(`shop.coin.${coin}`, { count }), index));
    if (!worth) throw new Error(`"${pitch}" names no coin after ${count}.`);
    cents += count * worth;
  }
  return cents;
}

/** The offer on the page, judged from its numbers as a child would, or null if there is none. */
export async function readOffer(tab: Tab): Promise<{ kind: OfferKind; bad: boolean } | null> {
  const question = await wordsAt(tab, '.bill-question');
  const kind = OFFER_KINDS.find((name) => tab.say(`shop.ask.${name}`) === question);
  if (!kind) return null;
  const total = await billTotal(tab);
  const pitch = await wordsAt(tab, '.speech span');
  const [first = countCoins(tab, pitch), second = NaN] = amountsIn(pitch);
  if (kind === 'change') return { kind, bad: second < first - total };
  return { kind, bad: kind === 'bid' ? first < total : first > total };
}

/** From exploring, opens the shop and one of its lists. */
export async function enterShop(tab: Tab, side: Side = 'buy'): Promise<void> {
  await tab.hands.press('circle');
  await tab.choose(`shop.${side}`);
}

/** Turns a list's pages until it shows an item, and chooses it. */
async function chooseItem(tab: Tab, item: string): Promise<void> {
  const name = tab.say(`item.${item}`);
  for (let page = 0; page < MOST_PAGES; page++) {
    if ((await readControls(tab.page)).some(({ label }) => label.startsWith(name))) break;
    await tab.choose('practice.page-after');
  }
  await tab.hands.choose(name);
}

/** From a list, chooses an item and a quantity. */
export async function order(tab: Tab, item: string, count = 1): Promise<void> {
  await chooseItem(tab, item);
  await tab.hands.choose(String(count));
}

/** Pays the exact total, if he is waiting to be paid. */
export async function payIfAsked(tab: Tab): Promise<void> {
  if ((await tab.page.locator('main.paying').count()) > 0)
    await tab.hands.answer(decimalText(await billTotal(tab), 2));
}

/** From a list, makes a whole trade and stops at its receipt. Any offer is judged rightly, unless `wrongly`. */
export async function trade(tab: Tab, item: string, count = 1, wrongly = false): Promise<Ending> {
  await order(tab, item, count);
  await payIfAsked(tab);
  const offer = await readOffer(tab);
  if (offer) await tab.choose(offer.bad === wrongly ? 'shop.accept' : 'shop.refuse');
  return (await tab.page.locator('main .bill-ending').getAttribute('data-ending')) as Ending;
}

/** From the list of things to buy, with $25 or more, buys berries until he is caught, and stops at that receipt. */
export async function catchBadDeal(tab: Tab): Promise<void> {
  for (let trades = 0; trades < MOST_TRADES; trades++) {
    if ((await trade(tab, 'moon-berry', 2)) === 'caught') return;
    await tab.choose('shop.done');
  }
  throw new Error('The shopkeeper never tried a bad deal.');
}

/** From a receipt, a list or the counter, goes back to exploring. */
export async function leaveShop(tab: Tab): Promise<void> {
  while ((await tab.screen()) === 'quest/shop') await tab.hands.press('x');
}

/** From exploring, puts an item from the bag in its slot, or with null empties the slot, and returns to the game. */
export async function changeGear(tab: Tab, slot: GearSlot, item: string | null): Promise<void> {
  await tab.hands.press('square');
  await tab.choose('stats.hero', `stats.slot.${slot}`);
  await (item ? chooseItem(tab, item) : tab.choose('stats.take-off'));
  await tab.choose('stats.return');
}
