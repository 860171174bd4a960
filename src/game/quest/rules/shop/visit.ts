/** Where a visit to the shop stands. It is not saved: a reload finds the hero outside. */
export type ShopVisit = { step: 'browse' };
export type ShopCommand = { type: 'shop-leave' };
export type ShopEvent = { type: 'shop-entered' };
