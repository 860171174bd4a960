import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { itemOf } from '../../rules/lookup.ts';
import type { PlayProps } from '../screens/props.ts';
import { type Aisle, Counter, Quantity, Shelves } from './shelves.tsx';
import './shop.css';
import { Haggle, Payment, Settled } from './trade.tsx';

/** A visit to the shop. Looking around is the page's own business, and the rules hear of it with an order. */
export function Shop(play: PlayProps): JSX.Element | null {
  const [aisle, setAisle] = useState<Aisle | null>(null);
  const { phase } = play.shown.view;
  const visit = phase.kind === 'shop' ? phase.visit : null;
  useLayoutEffect(() => {
    if (visit?.step !== 'browse') setAisle((open) => open && { ...open, counting: false });
  }, [visit?.step]);

  if (!visit) return null;
  if (visit.step === 'pay') return <Payment play={play} visit={visit} />;
  if (visit.step === 'offer') return <Haggle play={play} visit={visit} />;
  if (visit.step === 'receipt') return <Settled play={play} visit={visit} />;
  if (!aisle) return <Counter play={play} onAisle={setAisle} />;
  const id = aisle.counting && aisle.item;
  const item = id && itemOf(play.session.assets.content, id);
  if (!id || !item) return <Shelves play={play} aisle={aisle} onAisle={setAisle} />;
  return <Quantity play={play} most={visit.most} aisle={aisle} onAisle={setAisle} id={id} item={item} />;
}
