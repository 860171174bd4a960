import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GearSlot } from '../../../../formats/quest-content.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay } from '../../../ui/services.ts';
import type { Session } from '../session.ts';
import { Atlas } from './atlas.tsx';
import { HeroPage, SlotPage } from './equipment.tsx';
import { Hearts } from './hud.tsx';
import { ItemList } from './item-list.tsx';
import { ItemRow } from './item-row.tsx';
import type { PlayProps } from './props.ts';

const TABS = { hero: 'sword', items: 'bag', map: 'map' };
type Tab = keyof typeof TABS;

/** The screen opens where it was left, so a child who only wants the map gets it in one press. */
const lastTab = new WeakMap<Session, Tab>();

/** Everything in the bag. A potion is used from here, and gear leads to its slot. */
function ItemsPage({
  session,
  shown,
  onSlot,
}: PlayProps & { onSlot: (slot: GearSlot) => void }): JSX.Element {
  const say = useSay();
  const { assets } = session;
  const { hero, fullHealth, battle } = shown.view;
  const newsOnOpening = useRef(shown.news).current;
  const carried = Object.entries(assets.content.items).filter(([id]) => hero.items[id]);
  const news = battle ? 'stats.in-battle' : shown.news !== newsOnOpening && shown.news;
  return (
    <>
      <div class="items-head">
        <Hearts health={hero.health} most={fullHealth} />
        <p class="words" role="status">
          {news ? say(news) : carried.length === 0 && say('bag.empty')}
        </p>
      </div>
      <ItemList>
        {carried.map(([id, item]) => (
          <Button
            key={id}
            class="item"
            effect={item.kind === 'gear' ? 'select' : null}
            unavailable={item.kind === 'treasure' || (item.kind === 'use' && !!battle)}
            onPress={() =>
              item.kind === 'gear' ? onSlot(item.slot) : session.send({ type: 'item', item: id })
            }
          >
            <ItemRow assets={assets} id={id} tag={say('bag.count', { count: hero.items[id] ?? 0 })} />
          </Button>
        ))}
      </ItemList>
    </>
  );
}

/** The hero and her equipment, her items and the full map. In a battle it can only be read. */
export function Stats(play: PlayProps): JSX.Element {
  const say = useSay();
  const { session, shown, open } = play;
  const [tab, setTab] = useState(lastTab.get(session) ?? 'hero');
  const [slot, setSlot] = useState<GearSlot | null>(null);
  const [fitting, setFitting] = useState(false);
  const close = (): void => open(null);
  function turnTo(next: Tab): void {
    lastTab.set(session, next);
    setTab(next);
    setSlot(null);
  }
  function fit(chosen: GearSlot): void {
    setSlot(chosen);
    setFitting(true);
  }

  function page(): JSX.Element {
    if (fitting && slot) return <SlotPage {...play} slot={slot} onDone={() => setFitting(false)} />;
    if (tab === 'hero') return <HeroPage {...play} from={slot} onSlot={fit} />;
    return tab === 'items' ? <ItemsPage {...play} onSlot={fit} /> : <Atlas {...play} />;
  }
  // The last of an item takes its key with it, and the focus must then start afresh.
  const rows = tab === 'items' && Object.keys(shown.view.hero.items).length;
  return (
    <Screen
      name="quest/map"
      class="page wide stats"
      step={`${fitting} ${tab} ${rows}`}
      onBack={fitting ? () => setFitting(false) : close}
      closesOn="square"
    >
      <section class="panel">
        <h1 class="for-reader">{say(`stats.${tab}`)}</h1>
        {!fitting && (
          <div class="stats-tabs">
            {(Object.keys(TABS) as Tab[]).map((name) => (
              <Button
                key={name}
                class={name === tab ? 'blue' : ''}
                first={name === tab && (tab !== 'hero' || !slot)}
                onPress={() => turnTo(name)}
              >
                <Icon name={TABS[name]} />
                {say(`stats.${name}`)}
              </Button>
            ))}
            <Button effect="back" onPress={close}>
              {say('stats.return')}
            </Button>
          </div>
        )}
        <div class={fitting || tab === 'items' ? 'stats-page listing' : 'stats-page'}>{page()}</div>
      </section>
    </Screen>
  );
}
