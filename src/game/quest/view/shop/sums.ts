import type { Message } from '../../../../text/message.ts';
import { decimalText, money } from '../../../maths/numerals.ts';
import type { Problem } from '../../../maths/problem.ts';
import { totalOf } from '../../rules/shop/deals.ts';
import type { Offer, Offering, Paying, Receipt, Trade } from '../../rules/shop/visit.ts';
import { listOf } from '../narration.ts';

const DOLLAR = 100;
const COINS = [DOLLAR, 25, 10, 5, 1];

function coinsOf(cents: number): { worth: number; count: number }[] {
  let left = cents;
  return COINS.flatMap((worth) => {
    const count = Math.floor(left / worth);
    left -= count * worth;
    return count > 0 ? { worth, count } : [];
  });
}

/** A bid for one thing could be read off its tag, so he makes it in coins, to be counted. */
const isInCoins = (trade: Trade, offer: Offer | null): offer is Offer =>
  offer?.kind === 'bid' && trade.count === 1;

function totalSum(trade: Trade): Message {
  const params = { count: trade.count, each: money(trade.each), total: money(totalOf(trade)) };
  return { key: 'shop.sum.total', params };
}

function hintFor({ count, each }: Trade): Message {
  const cents = each % DOLLAR;
  if (count === 1) return { key: 'shop.hint.one' };
  if (cents === each) return { key: 'shop.hint.cents', params: { count, cents } };
  const params = { count, dollars: money(each - cents), cents: money(cents) };
  return { key: cents === 0 ? 'shop.hint.dollars' : 'shop.hint.split', params };
}

/** The payment, in the shape that the number pad works on. Each miss makes it a new one, with an empty box. */
export function paymentProblem({ trade, misses, help }: Paying): Problem {
  return {
    skill: 'shop-total',
    tier: 1,
    grade: 4,
    params: { item: trade.item, count: trade.count, misses },
    prompt: { key: 'shop.pay.prompt' },
    entry: { kind: 'number', form: 'money' },
    answer: decimalText(totalOf(trade), 2),
    hint: help > 1 ? totalSum(trade) : hintFor(trade),
    steps: [totalSum(trade)],
    slips: [],
  };
}

export function pitchOf({ trade, offer, handed }: Offering): Message {
  const coins = listOf(
    coinsOf(offer.stated).map(({ worth, count }) => ({ key: `shop.coin.${worth}`, params: { count } })),
  );
  const params = { stated: money(offer.stated), count: trade.count, handed: money(handed ?? 0) };
  const key = `shop.offer.${offer.kind}`;
  return coins && isInCoins(trade, offer) ? { key: 'shop.offer.coins', params: { coins } } : { key, params };
}

function difference(from: number, less: number): Message {
  return { key: 'shop.sum.less', params: { from: money(from), less: money(less), left: money(from - less) } };
}

function coinSums({ stated, due }: Offer): Message[] {
  const [first = money(0), ...rest] = coinsOf(stated).map(({ worth, count }) => money(worth * count));
  const coins = rest.reduce((sum, more) => ({ key: 'shop.sum.plus', params: { first: sum, more } }), first);
  const counted = rest.length > 0 ? [{ key: 'shop.sum.coins', params: { coins, total: money(stated) } }] : [];
  return stated < due ? [...counted, difference(due, stated)] : counted;
}

/** The sums of a finished trade, worked out. */
export function workingOf({ trade, offer, handed }: Receipt): Message[] {
  if (isInCoins(trade, offer)) return coinSums(offer);
  const total = totalOf(trade);
  if (handed === null || handed === total) return [totalSum(trade)];
  return [...(trade.count > 1 ? [totalSum(trade)] : []), difference(handed, total)];
}

/** How what he said compares with the sum. */
export function findingOf({ kind, stated, due }: Offer): Message {
  const [above, below] = kind === 'bundle' ? ['dearer', 'cheaper'] : ['over', 'short'];
  const finding = stated === due ? 'same' : stated > due ? above : below;
  return {
    key: `shop.sum.${finding}`,
    params: { stated: money(stated), gap: money(Math.abs(stated - due)) },
  };
}
