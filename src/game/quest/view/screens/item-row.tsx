import type { ComponentChildren, JSX } from 'preact';
import { type Item, PERKS } from '../../../../formats/quest-content.ts';
import type { Message } from '../../../../text/message.ts';
import { money } from '../../../maths/numerals.ts';
import { useSay } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { itemOf } from '../../rules/lookup.ts';
import { resaleOf } from '../../rules/shop/wares.ts';
import type { Assets } from '../assets.ts';
import { itemName } from '../narration.ts';
import '../styles/stats.css';

/** What an item does, a sentence for each effect. */
export function effectsOf(item: Item): Message[] {
  if (item.kind === 'treasure') return [{ key: 'does.treasure', params: { price: money(resaleOf(item)) } }];
  if (item.kind === 'use') {
    const amount = item.effect === 'heal' ? item.amount / 2 : item.amount;
    return [{ key: `does.${item.effect}`, params: { amount } }];
  }
  return PERKS.flatMap((perk) => {
    const amount = item.perks[perk];
    return amount ? { key: `does.${perk}`, params: { amount } } : [];
  });
}

interface Props {
  assets: Assets;
  id: string;
  /** In place of the item's own name. */
  name?: Message | undefined;
  /** Beside the name: a price or a count. */
  tag?: string;
  children?: ComponentChildren;
}

/** The face of an `item` key or card: its icon, its name and what it does. */
export function ItemRow({ assets, id, name = itemName(id), tag, children }: Props): JSX.Element {
  const say = useSay();
  const item = itemOf(assets.content, id);
  return (
    <>
      <Sprite art={assets.art} layers={[`item/${id}`]} />
      <span class="item-words">
        <span class="item-head">
          <span>{say(name)}</span> {tag && <span class="item-tag">{tag}</span>}
        </span>{' '}
        <small>{item && effectsOf(item).map((effect) => `${say(effect)} `)}</small>
        {children}
      </span>
    </>
  );
}
