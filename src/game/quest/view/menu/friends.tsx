import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Summary } from '../../../learning/summary.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { friendStars } from '../../rules/friends.ts';
import { creatureOf } from '../../rules/lookup.ts';
import type { Assets } from '../assets.ts';
import { creatureName, listOf } from '../narration.ts';
import { skillName } from '../practice/subjects.ts';
import { Actor } from '../story/actor.tsx';
import './menu.css';

/** A boss waits for a whole dungeon's skills, which would not fit. */
const MOST_SKILLS = 3;
const TILE_PIXELS = 20;

interface Props {
  assets: Assets;
  learner: Summary;
  friends: readonly string[];
  follower: string | null;
  onFollow: (creature: string | null) => void;
  onBack: () => void;
}

/** The collection. The focus picks whom to look at, and a press on that one asks a friend to follow, or to stay. */
export function Friends({ assets, learner, friends, follower, onFollow, onBack }: Props): JSX.Element | null {
  const say = useSay();
  const { sound, input } = useServices();
  const { art, content } = assets;
  const all = Object.keys(content.creatures).filter((id) => creatureOf(content, id).friend);
  const known = all.filter((id) => friends.includes(id));
  const [chosen, choose] = useState(known.find((id) => id === follower) ?? known[0] ?? all[0]);
  if (chosen === undefined) return null;

  const creature = creatureOf(content, chosen);
  const isFriend = known.includes(chosen);
  const { skills = [], stars = 0 } = creature.friend ?? {};
  const more = skills.length - MOST_SKILLS;
  const named = skills.slice(0, MOST_SKILLS).map(skillName);
  const wanted = listOf(more > 0 ? [...named, { key: 'friends.more', params: { more } }] : named);
  const toggle = (): void => onFollow(follower === chosen ? null : chosen);

  function tile(id: string): JSX.Element {
    const state = id === follower ? 'following' : known.includes(id) ? 'friend' : 'stranger';
    function press(): void {
      choose(id);
      // A finger or a mouse has no other way to look, and has the key beside the picture for following.
      if (['touch', 'mouse'].includes(input.device())) return sound.play('focus');
      sound.play(state === 'stranger' ? 'refuse' : 'select');
      if (state !== 'stranger') toggle();
    }
    return (
      <li key={id} onFocusCapture={() => choose(id)}>
        <Button
          class={state === 'following' ? 'green' : state === 'friend' ? 'blue' : ''}
          first={id === chosen}
          effect={null}
          label={say(`friends.${state}`, { creature: creatureName(id) })}
          onPress={press}
        >
          <Sprite
            art={art}
            layers={[`creatures/${id}`]}
            scale={TILE_PIXELS / art.still(`creatures/${id}`).width}
            class={state === 'stranger' ? 'unknown' : ''}
          />
        </Button>
      </li>
    );
  }
  return (
    <Page
      name="quest/friends"
      class="wide friends"
      title={say('friends.title', { count: known.length, all: all.length })}
      onBack={onBack}
    >
      <div class="spread">
        <div class="slot niche lamplit">
          {isFriend ? (
            <Actor art={art} sprite={`creatures/${chosen}`} />
          ) : (
            <Sprite art={art} layers={[`creatures/${chosen}`]} class="unknown" />
          )}
        </div>
        <div class="about-friend">
          <div aria-live="polite">
            <h2 class="gold">{say(creatureName(chosen))}</h2>
            <p>{isFriend ? say(`friend.${chosen}`) : wanted && say('friends.wants', { skills: wanted })}</p>
            {!isFriend && (
              <p class="wanted-stars">
                <Icon name="star" />
                {say('friends.stars', {
                  stars: Math.min(stars, friendStars(creature, learner)),
                  most: stars,
                })}
              </p>
            )}
          </div>
          {isFriend && (
            <Button class={follower === chosen ? '' : 'green'} onPress={toggle}>
              {say(follower === chosen ? 'friends.stay' : 'befriended.follow')}
            </Button>
          )}
        </div>
      </div>
      <ul class="tiles album">{all.map(tile)}</ul>
    </Page>
  );
}
