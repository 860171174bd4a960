import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Item } from '../../../../formats/quest-content.ts';
import type { Message } from '../../../../text/message.ts';
import { money } from '../../../maths/numerals.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { isWorn, mostOf, priceOf, stockOf } from '../../rules/shop/wares.ts';
import type { Side } from '../../rules/shop/visit.ts';
import { itemName } from '../narration.ts';
import { ItemList } from '../screens/item-list.tsx';
import { ItemRow } from '../screens/item-row.tsx';
import type { PlayProps } from '../screens/props.ts';
import { Stall } from './stall.tsx';

/** The list that is open, and the item last chosen from it. `counting` asks how many. */
export interface Aisle {
  side: Side;
  item: string | null;
  counting: boolean;
}

interface Props {
  play: PlayProps;
  /** The largest quantity of one trade. */
  most: number;
  aisle: Aisle;
  onAisle: (aisle: Aisle | null) => void;
}

function listed({ session, shown: { view } }: PlayProps, side: Side): [string, Item][] {
  const { content } = session.assets;
  const stock = stockOf(content, view.checkpoint.finishedLevels, view.level);
  const entries = Object.entries(content.items);
  if (side === 'buy') return entries.filter(([id]) => stock.includes(id));
  const carried = entries.filter(([id]) => view.hero.items[id]);
  return [
    ...carried.filter(([, { kind }]) => kind === 'treasure'),
    ...carried.filter(([, { kind }]) => kind !== 'treasure'),
    ...entries.filter(([id]) => !view.hero.items[id] && isWorn(view.hero, id)),
  ];
}

export function Counter({ play, onAisle }: Pick<Props, 'play' | 'onAisle'>): JSX.Element {
  const say = useSay();
  const leave = (): void => play.session.send({ type: 'shop-leave' });
  return (
    <Stall play={play} step="counter" mood="idle" says={say('shop.welcome')} onBack={leave} closesOn="circle">
      <div class="panel menu shop-menu">
        {(['buy', 'sell'] as const).map((side) => (
          <Button key={side} onPress={() => onAisle({ side, item: null, counting: false })}>
            <Icon name={side === 'buy' ? 'bag' : 'coin'} />
            {say(`shop.${side}`)}
          </Button>
        ))}
        <Button effect="back" onPress={leave}>
          <Icon name="boot" />
          {say('shop.exit')}
        </Button>
      </div>
    </Stall>
  );
}

export function Shelves({ play, aisle, onAisle }: Omit<Props, 'most'>): JSX.Element {
  const say = useSay();
  const [remark, setRemark] = useState<Message | null>(null);
  const { assets } = play.session;
  const { hero } = play.shown.view;
  const { side } = aisle;
  const wares = listed(play, side);

  function row([id, item]: [string, Item]): JSX.Element {
    const count = hero.items[id] ?? 0;
    const open = mostOf(assets.content, hero, side, id) > 0;
    const held = !open && item.kind === 'gear' && (count > 0 || isWorn(hero, id));
    const reason = side === 'buy' ? 'owned' : 'worn';
    const excuse = held
      ? { key: `shop.${reason}` }
      : { key: 'shop.too-dear', params: { missing: money(Math.max(0, item.price - hero.cents)) } };
    return (
      <Button
        key={id}
        class={open ? 'item' : 'item withheld'}
        first={id === aisle.item}
        effect={open ? 'select' : 'refuse'}
        onPress={() => (open ? onAisle({ side, item: id, counting: true }) : setRemark(excuse))}
      >
        <ItemRow
          assets={assets}
          id={id}
          name={
            count > 0 && !held ? { key: 'shop.carried', params: { item: itemName(id), count } } : undefined
          }
          tag={say(held ? `shop.tag.${reason}` : money(priceOf(item, side)))}
        />
      </Button>
    );
  }

  const says = say(remark ?? (wares.length > 0 ? `shop.${side}.ask` : 'shop.sell.nothing'));
  return (
    <Stall play={play} step={side} mood="idle" says={says} onBack={() => onAisle(null)}>
      <div class="panel wares">
        <ItemList
          foot={
            <Button effect="back" onPress={() => onAisle(null)}>
              {say('back')}
            </Button>
          }
        >
          {wares.map(row)}
        </ItemList>
      </div>
    </Stall>
  );
}

export function Quantity({
  play,
  most,
  aisle,
  onAisle,
  id,
  item,
}: Props & { id: string; item: Item }): JSX.Element {
  const say = useSay();
  const { session, shown } = play;
  const { side } = aisle;
  const length = Math.min(most, mostOf(session.assets.content, shown.view.hero, side, id));
  return (
    <Stall
      play={play}
      step="quantity"
      mood="idle"
      says={say(`shop.${side}.how-many`)}
      onBack={() => onAisle({ ...aisle, counting: false })}
    >
      <p class="card item">
        <ItemRow
          assets={session.assets}
          id={id}
          tag={say('shop.each', { price: money(priceOf(item, side)) })}
        />
      </p>
      <div class="panel quantities">
        {Array.from({ length }, (_, i) => (
          <Button key={i} onPress={() => session.send({ type: 'shop-order', side, item: id, count: i + 1 })}>
            {say('maths.numeral', { number: i + 1 })}
          </Button>
        ))}
      </div>
    </Stall>
  );
}
