import type { Message } from '../../../../text/message.ts';

export type Side = 'buy' | 'sell';

export interface Order {
  side: Side;
  item: string;
  count: number;
}

/** An order at its listed price. All amounts are in cents. */
export interface Trade extends Order {
  each: number;
  /** What catching a bad deal on it pays. */
  reward: number;
}

/** He states a total, counts back change, offers the goods as a bundle, or bids for what the hero sells. */
export type OfferKind = 'total' | 'change' | 'bundle' | 'bid';

export interface Offer {
  kind: OfferKind;
  /** The amount that he names, and the amount that the sum gives. */
  stated: number;
  due: number;
}

export interface Paying {
  step: 'pay';
  trade: Trade;
  /** Payments that were too little. */
  misses: number;
  /** 1 shows a hint, and 2 the total. */
  help: number;
  /** Why the last payment was not taken. */
  refusal: Message | null;
  /** Whether he will count the change back for the child to judge. */
  countsChange: boolean;
}

export interface Offering {
  step: 'offer';
  trade: Trade;
  offer: Offer;
  /** What the hero has put on the counter, if anything. */
  handed: number | null;
}

/** `caught` and `tricked` end a bad offer, and `trusted` and `doubted` a fair one. */
export type Ending = 'plain' | 'caught' | 'tricked' | 'trusted' | 'doubted';

export interface Receipt {
  step: 'receipt';
  trade: Trade;
  offer: Offer | null;
  handed: number | null;
  ending: Ending;
  /** How much better off the hero is than at the listed price. Negative if she was tricked. */
  gain: number;
}

/** Where a visit to the shop stands. It is not saved, and nothing changes hands before the receipt. */
export type ShopVisit = { step: 'browse'; most: number } | Paying | Offering | Receipt;

export type ShopCommand =
  | ({ type: 'shop-order' } & Order)
  | { type: 'shop-pay'; typed: string }
  | { type: 'shop-judge'; accept: boolean }
  // `shop-back` drops a trade or puts away its receipt.
  | { type: 'shop-hint' | 'shop-back' | 'shop-leave' };

export type ShopEvent = { type: 'shop-entered' | 'shop-refused' } | { type: 'shop-traded'; ending: Ending };
