import { enter, type Turn } from '../state.ts';
import type { ShopCommand } from './visit.ts';

export function openShop({ state, events }: Turn): void {
  enter(state, { kind: 'shop', visit: { step: 'browse' } });
  events.push({ type: 'shop-entered' });
}

export function obeyInShop({ state }: Turn, command: ShopCommand): void {
  if (command.type === 'shop-leave') enter(state, { kind: 'explore' });
}
