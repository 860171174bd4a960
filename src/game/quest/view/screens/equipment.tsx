import type { JSX } from 'preact';
import { GEAR_SLOTS, type GearSlot } from '../../../../formats/quest-content.ts';
import type { Message } from '../../../../text/message.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { Portrait, Sprite } from '../../../ui/sprite.tsx';
import { piecesOf } from '../../rules/campaign.ts';
import { type Equipped, fullHealthOf, powerOf } from '../../rules/hero.ts';
import type { QuestCommand } from '../../rules/state.ts';
import { itemName } from '../narration.ts';
import { Crown } from '../story/actor.tsx';
import { Charms, Hearts, Purse } from './hud.tsx';
import { ItemList } from './item-list.tsx';
import { ItemRow } from './item-row.tsx';
import type { PlayProps } from './props.ts';

/** A level of one's own has no crown to win. */
function Fortune({ session: { assets }, shown }: PlayProps): JSX.Element | null {
  const say = useSay();
  const { content } = assets;
  if (!content.story) return null;
  const held = piecesOf(content, shown.view.checkpoint.finishedLevels);
  return (
    <div class="fortune">
      <Crown assets={assets} held={held} />
      {say('stats.pieces', { count: held.length, all: content.dungeons.length })}
    </div>
  );
}

/** How the hero stands, and her four slots. `from` is the slot that she has just been looking into. */
export function HeroPage({
  from,
  onSlot,
  ...play
}: PlayProps & { from: GearSlot | null; onSlot: (slot: GearSlot) => void }): JSX.Element {
  const say = useSay();
  const { session, shown } = play;
  const { art, content } = session.assets;
  const { hero, fullHealth } = shown.view;
  return (
    <div class="hero-page">
      <div class="slot vitals">
        <div class="vitals-row">
          <Portrait art={art} look={session.player.look} />
          <div>
            <p class="power">
              <Icon name="sword" />
              {say('stats.power', { power: powerOf({ hero, content }) })}
            </p>
            <Purse cents={hero.cents} />
          </div>
        </div>
        <Hearts health={hero.health} most={fullHealth} />
        <Fortune {...play} />
      </div>
      <div class="menu">
        {GEAR_SLOTS.map((slot) => {
          const id = hero.worn[slot];
          return (
            <Button key={slot} class="item gear" first={slot === from} onPress={() => onSlot(slot)}>
              <span class="socket">{id && <Sprite art={art} layers={[`item/${id}`]} />}</span>
              <span>
                <small>{say(`stats.slot.${slot}`)}</small> {say(id ? itemName(id) : 'stats.slot.empty')}
              </span>
            </Button>
          );
        })}
        <Charms session={session} shown={shown} />
      </div>
    </div>
  );
}

/** The numbers that would change if a slot held `id`, or nothing. */
function changesOf(now: Equipped, slot: GearSlot, id: string | null): { rises: boolean; words: Message }[] {
  const others = Object.fromEntries(Object.entries(now.hero.worn).filter(([worn]) => worn !== slot));
  const then = { ...now, hero: { ...now.hero, worn: id ? { ...others, [slot]: id } : others } };
  const measures = { power: powerOf, hearts: (equipped: Equipped) => fullHealthOf(equipped) / 2 };
  return Object.entries(measures).flatMap(([name, measure]) => {
    const [before, after] = [measure(now), measure(then)];
    const words = { key: `stats.change.${name}`, params: { before, after } };
    return before === after ? [] : { rises: after > before, words };
  });
}

/** What fits one slot. */
export function SlotPage({
  session,
  shown,
  slot,
  onDone,
}: PlayProps & { slot: GearSlot; onDone: () => void }): JSX.Element {
  const say = useSay();
  const { assets } = session;
  const { content } = assets;
  const { hero, battle } = shown.view;
  const worn = hero.worn[slot];
  const spare = Object.entries(content.items).flatMap(([id, item]) =>
    item.kind === 'gear' && item.slot === slot && hero.items[id] && id !== worn ? id : [],
  );
  const change = (command: QuestCommand) => (): void => {
    session.send(command);
    onDone();
  };
  const changes = (id: string | null): JSX.Element[] =>
    changesOf({ hero, content }, slot, id).map(({ rises, words }) => (
      <span key={words.key} class={rises ? 'change rises' : 'change falls'}>
        {say(words)}
      </span>
    ));
  const foot = (
    <>
      {worn && (
        <Button
          class="take-off"
          effect={null}
          unavailable={!!battle}
          onPress={change({ type: 'unequip', slot })}
        >
          {say('stats.take-off')} {changes(null)}
        </Button>
      )}
      <Button effect="back" first={spare.length === 0} onPress={onDone}>
        {say('back')}
      </Button>
    </>
  );
  return (
    <>
      <h2 class="gold">{say(`stats.slot.${slot}`)}</h2>
      {battle && <p class="words">{say('stats.in-battle')}</p>}
      {worn && (
        <p class="card item">
          <ItemRow
            assets={assets}
            id={worn}
            name={{ key: 'stats.wearing', params: { item: itemName(worn) } }}
          />
        </p>
      )}
      {spare.length === 0 && <p class="words">{say('stats.slot.bare')}</p>}
      {spare.length === 0 && !worn && <Sprite art={assets.art} layers={['chest']} class="bare-slot" />}
      <ItemList foot={foot}>
        {spare.map((id) => (
          <Button
            key={id}
            class="item"
            effect={null}
            unavailable={!!battle}
            onPress={change({ type: 'equip', item: id })}
          >
            <ItemRow assets={assets} id={id}>
              {changes(id)}
            </ItemRow>
          </Button>
        ))}
      </ItemList>
    </>
  );
}
