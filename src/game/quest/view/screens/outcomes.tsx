import type { JSX } from 'preact';
import { money } from '../../../maths/numerals.ts';
import { Confetti } from '../../../ui/confetti.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { dungeonOf } from '../../rules/lookup.ts';
import { creatureName, levelName } from '../narration.ts';
import { Actor, HeroFigure } from '../story/actor.tsx';
import { Celebration } from '../story/celebration.tsx';
import { coronation, creature, hero, sprite } from '../story/script.ts';
import { taleOf } from '../story/tale.ts';
import type { PlayProps } from './props.ts';

export function LevelDone({ session, shown }: PlayProps): JSX.Element | null {
  const say = useSay();
  const { phase, checkpoint } = shown.view;
  if (phase.kind !== 'level-done') return null;
  const { level, depth, rightAnswers, chests, secrets } = phase;
  const { art } = session.assets;
  const choices = [
    { label: say('done.next', { level: shown.name }), onPress: () => session.send({ type: 'continue' }) },
  ];
  const count = (icon: string, key: string, [found, all]: [number, number]): JSX.Element | false =>
    all > 0 && (
      <li class={found === all ? 'gold' : undefined}>
        <Icon name={icon} />
        {say(key, { found, all })}
      </li>
    );
  return (
    <Dialog
      name="quest/level-done"
      lingers
      title={depth === null ? say('done.title') : say('done.floor', { depth })}
      text={depth === null ? say(levelName(level)) : say('expedition.best', { depth: checkpoint.bestDepth })}
      choices={choices}
      behind={<Confetti />}
    >
      <div class="standing">
        <HeroFigure art={art} look={session.player.look} />
        <ul class="tally">
          <li>
            <Icon name="sword" />
            {say('done.right', { count: rightAnswers })}
          </li>
          {count('chest', 'done.chests', chests)}
          {count('map', 'done.secrets', secrets)}
          <li>
            <Icon name="coin" />
            {say(money(checkpoint.hero.cents))}
          </li>
        </ul>
      </div>
    </Dialog>
  );
}

export function Defeat({ session, onExit }: PlayProps): JSX.Element {
  const say = useSay();
  const { assets, player } = session;
  const choices = [
    { label: say('defeat.restart'), onPress: () => session.send({ type: 'continue' }) },
    { label: say('main-menu'), onPress: onExit },
  ];
  return (
    <Dialog name="quest/defeat" lingers title={say('defeat.title')} choices={choices}>
      <div class="standing">
        <HeroFigure art={assets.art} look={player.look} />
        <Sprite art={assets.art} layers={['campfire']} />
        <Actor art={assets.art} sprite="story/tock" />
      </div>
      <p class="words" role="status">
        {say('defeat.text')}
      </p>
    </Dialog>
  );
}

export function Leap({ session }: PlayProps): JSX.Element {
  const say = useSay();
  const { art } = session.assets;
  const stay = (): void => session.send({ type: 'continue' });
  const choices = [
    { label: say('leap.go'), onPress: () => session.send({ type: 'leap' }) },
    { label: say('leap.stay'), onPress: stay },
  ];
  return (
    <Dialog name="quest/leap" lingers title={say('leap.title')} choices={choices} onBack={stay}>
      <div class="standing">
        <HeroFigure art={art} look={session.player.look} />
        <Actor art={art} sprite="story/tock" />
      </div>
      <p class="words" role="status">
        {say('leap.text')}
      </p>
    </Dialog>
  );
}

export function Befriended({ session, shown }: PlayProps): JSX.Element | null {
  const say = useSay();
  const { phase, checkpoint } = shown.view;
  if (phase.kind !== 'befriended') return null;
  const friend = phase.creature;
  const goOn = (): void => session.send({ type: 'continue' });
  function invite(): void {
    session.send({ type: 'follow', creature: friend });
    goOn();
  }
  const choices = [
    { label: say('befriended.follow'), onPress: invite },
    ...(checkpoint.follower === friend ? [] : [{ label: say('befriended.later'), onPress: goOn }]),
  ];
  return (
    <Celebration
      key={friend}
      name="quest/befriended"
      session={session}
      land={dungeonOf(session.assets.content, shown.level.id)?.id ?? 'dawn'}
      cast={[sprite('rays', 24, 16), creature(friend, 24), hero(-76)]}
      title={say('befriended.title', { creature: creatureName(friend) })}
      text={say(`friend.${friend}`)}
      choices={choices}
    />
  );
}

export function Victory({ session, shown, onExit }: PlayProps): JSX.Element {
  const say = useSay();
  const { content } = session.assets;
  const { checkpoint } = shown.view;
  const params = { name: session.player.name, money: money(checkpoint.hero.cents), level: shown.name };
  const cast = content.story
    ? coronation(taleOf(content, checkpoint))
    : [sprite('rays', 24, 16), sprite('fortune', 24), hero(-50)];
  return (
    <Celebration
      name="quest/victory"
      session={session}
      land="dawn"
      cast={cast}
      title={say(content.story ? 'victory.title' : 'done.title')}
      text={say(content.story ? 'victory.text' : 'victory.own', params)}
      choices={[{ label: say('main-menu'), onPress: onExit }]}
    />
  );
}
