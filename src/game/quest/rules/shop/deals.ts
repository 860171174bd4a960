import { chance, pick, type Random } from '../../../../engine/core/random.ts';
import type { Summary } from '../../../learning/summary.ts';
import type { Ending, Offer, OfferKind, Trade } from './visit.ts';
import { DOLLAR, inNickels, NICKEL } from './wares.ts';

/** With half of all offers bad, about one trade in three has a bad one. */
const OFFER_CHANCE = 2 / 3;
const BAD_CHANCE = 1 / 2;

/** The ability, in school grades, below which the sums are kept easy. */
const BEHIND = 3;
const MOST_AT_ONCE = { gentle: 4, usual: 9 };

/** By how much he may be out. */
const SLIPS = [5, 10, 20, 25, 30, 50, 100];
const FIVE_DOLLARS = 500;

interface Dealer {
  random: Random;
  learner: Summary;
}

const isGentle = ({ ability }: Summary): boolean => ability < BEHIND;

export const totalOf = ({ each, count }: Trade): number => each * count;

/** The largest quantity of one trade. */
export function mostAtOnce(learner: Summary): number {
  return isGentle(learner) ? MOST_AT_ONCE.gentle : MOST_AT_ONCE.usual;
}

/** The offer, if any, that a trade will bring. One thing alone makes no bundle, and has no total to work out. */
export function planOffer({ random }: Dealer, { side, count }: Trade): OfferKind | null {
  if (!chance(random, OFFER_CHANCE)) return null;
  if (side === 'sell') return 'bid';
  return count === 1 ? 'change' : pick(random, ['change', 'change', 'total', 'bundle'] as const);
}

/** The round sum that he asks for in place of exact money, so that there is change to count. */
export function billFor({ learner }: Dealer, total: number, purse: number): number | null {
  const bills = (isGentle(learner) ? [DOLLAR] : [FIVE_DOLLARS, DOLLAR]).map(
    (bill) => Math.ceil((total + 2 * NICKEL) / bill) * bill,
  );
  return bills.find((bill) => bill <= purse) ?? null;
}

/**
 * An offer about the amount `due`, or null if there is no room to cheat. That is settled before whether he does,
 * so that being made an offer says nothing about it. A child who is behind gets the largest slip, which is easiest
 * to see.
 */
export function makeOffer(
  dealer: Dealer,
  kind: OfferKind,
  trade: Trade,
  due: number,
  purse: number,
): Offer | null {
  const charges = kind === 'total' || kind === 'bundle';
  const slips = SLIPS.filter((slip) => slip <= due / 2 && (!charges || due + slip <= purse));
  if (slips.length === 0) return null;
  const slip = isGentle(dealer.learner) ? Math.max(...slips) : pick(dealer.random, slips);
  if (chance(dealer.random, BAD_CHANCE)) return { kind, due, stated: charges ? due + slip : due - slip };
  return { kind, due, stated: kind === 'bundle' ? due - trade.reward : due };
}

/** What accepting would cost the hero, against the listed price. */
function lossOf({ kind, stated, due }: Offer): number {
  return kind === 'total' || kind === 'bundle' ? stated - due : due - stated;
}

/** Taking a fair offer earns something too, or refusing them all would do as well as working them out. */
export function judgeOffer(trade: Trade, offer: Offer, accept: boolean): { ending: Ending; gain: number } {
  const loss = lossOf(offer);
  if (loss > 0) return accept ? { ending: 'tricked', gain: -loss } : { ending: 'caught', gain: trade.reward };
  if (!accept) return { ending: 'doubted', gain: 0 };
  const thanks = Math.min(trade.reward, Math.max(NICKEL, inNickels(trade.reward / 2)));
  return { ending: 'trusted', gain: offer.kind === 'bundle' ? offer.due - offer.stated : thanks };
}
