import type { JSX } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { menuHints } from '../../../ui/hint-bar.tsx';
import { useSay } from '../../../ui/services.ts';
import { Hearts } from './hud.tsx';
import { ItemList } from './item-list.tsx';
import { ItemRow } from './item-row.tsx';
import type { PlayProps } from './props.ts';

/** The items that can be used in a battle. Using one closes the bag, so that its effect is seen. */
export function Bag({ session, shown, open }: PlayProps): JSX.Element {
  const say = useSay();
  const { assets } = session;
  const { hero, fullHealth } = shown.view;
  const close = (): void => open(null);
  const carried = Object.entries(assets.content.items).flatMap(([id, item]) =>
    item.kind === 'use' && hero.items[id] ? id : [],
  );
  function use(item: string): void {
    session.send({ type: 'item', item });
    close();
  }
  return (
    <Page
      name="quest/bag"
      class="bag"
      hints={menuHints({ several: carried.length > 0, back: true })}
      title={say('bag.title')}
      onBack={close}
      closesOn="circle"
    >
      <Hearts health={hero.health} most={fullHealth} />
      {carried.length === 0 && <p class="words">{say('bag.empty')}</p>}
      <ItemList
        foot={
          <Button effect="back" onPress={close}>
            {say('back')}
          </Button>
        }
      >
        {carried.map((id) => (
          <Button key={id} class="item" effect={null} onPress={() => use(id)}>
            <ItemRow assets={assets} id={id} tag={say('bag.count', { count: hero.items[id] ?? 0 })} />
          </Button>
        ))}
      </ItemList>
    </Page>
  );
}
