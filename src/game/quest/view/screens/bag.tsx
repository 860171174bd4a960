import type { JSX } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { menuHints } from '../../../ui/hint-bar.tsx';
import { useSay } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { itemName } from '../narration.ts';
import { Hearts } from './hud.tsx';
import type { PlayProps } from './props.ts';

/** The hero's items. Using one closes the bag, so that its effect is seen. */
export function Bag({ session, shown, open }: PlayProps): JSX.Element {
  const say = useSay();
  const { art, content } = session.assets;
  const { hero } = shown.view;
  const close = (): void => open(null);
  const carried = Object.entries(content.items).flatMap(([id, item]) =>
    item.kind === 'use' && hero.items[id] ? [[id, item] as const] : [],
  );
  function use(item: string): void {
    session.send({ type: 'item', item });
    close();
  }
  return (
    <Page
      name="quest/bag"
      hints={menuHints({ several: carried.length > 0, back: true })}
      title={say('bag.title')}
      onBack={close}
      closesOn="circle"
    >
      <Hearts health={hero.health} />
      {carried.length === 0 && <p class="words">{say('bag.empty')}</p>}
      <div class="menu">
        {carried.map(([id, { effect, amount }]) => (
          <Button key={id} class="item" effect={null} onPress={() => use(id)}>
            <Sprite art={art} layers={[`item/${id}`]} />
            <span>
              {say(itemName(id))}
              <small>{say(`bag.${effect}`, { amount: effect === 'heal' ? amount / 2 : amount })}</small>
            </span>
            {say('bag.count', { count: hero.items[id] ?? 0 })}
          </Button>
        ))}
        <Button effect="back" onPress={close}>
          {say('back')}
        </Button>
      </div>
    </Page>
  );
}
