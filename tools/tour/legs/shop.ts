import { order, payIfAsked, readOffer } from '../../driver/shop.ts';
import type { Guide } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';
import { FLUENT } from './battle.ts';
import { LADEN, LEVELS } from './places.ts';

const SHOP = 'quest/shop';
const MOST_TRADES = 40;

/** From a list, trades until he makes an offer that is bad. */
async function untilCheated(guide: Guide, item: string, count: number): Promise<void> {
  const { tab } = guide;
  for (let trades = 0; trades < MOST_TRADES; trades++) {
    await order(tab, item, count);
    await payIfAsked(tab);
    if ((await readOffer(tab))?.bad) return;
    await guide.press('x');
  }
  throw new Error('The shopkeeper never tried a bad deal.');
}

async function enter(guide: Guide): Promise<void> {
  const hero = { ...LADEN, items: { 'moon-berry': 50, diamond: 12 } };
  await guide.jumpTo({ level: LEVELS[LEVELS.length - 1]?.id ?? '', hero }, { learner: FLUENT, seed: 1 });
  await guide.press('circle');
}

const buying: Leg = {
  name: 'buying',
  stops: [
    stop('shop', `${SHOP} .shop-menu`, enter),
    stop('shop-buy', `${SHOP} .wares`, (guide) => guide.choose('shop.buy')),
    stop('shop-how-many', `${SHOP} .quantities`, (guide) => guide.choose('item.moon-berry')),
    stop('shop-offer', `${SHOP} .verdicts`, async (guide) => {
      await guide.press('x');
      await untilCheated(guide, 'moon-berry', 3);
    }),
    stop('shop-caught', `${SHOP} [data-ending=caught]`, (guide) => guide.choose('shop.refuse')),
    stop('shop-pay', `${SHOP} main.paying`, async (guide) => {
      const { tab } = guide;
      // He may make an offer before he is paid.
      do {
        await guide.press('x');
        await order(tab, 'bubble-shield', 4);
      } while (await readOffer(tab));
    }),
    stop('shop-pay-hint', `${SHOP} .bill .note`, async (guide) => {
      await guide.tab.hands.answer('1');
      await guide.press('square');
    }),
  ],
};

const selling: Leg = {
  name: 'selling',
  stops: [
    stop('shop-sell', `${SHOP} .withheld`, async (guide) => {
      await enter(guide);
      await guide.choose('shop.sell');
    }),
    stop('shop-bid', `${SHOP} .verdicts`, (guide) => untilCheated(guide, 'moon-berry', 1)),
    stop('shop-tricked', `${SHOP} [data-ending=tricked]`, (guide) => guide.choose('shop.accept')),
  ],
};

export const SHOP_LEGS = [buying, selling];
