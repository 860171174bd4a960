import type { JSX } from 'preact';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { Portrait, Sprite } from '../../../ui/sprite.tsx';
import { levelOf } from '../../rules/lookup.ts';
import { levelName } from '../narration.ts';
import type { PlayProps } from './props.ts';

export function LevelDone({ session, shown }: PlayProps): JSX.Element | null {
  const say = useSay();
  const { phase, hero } = shown.view;
  if (phase.kind !== 'level-done') return null;
  const allChests = Object.values(levelOf(session.assets.content, phase.level).rooms).filter(
    (room) => room.chest,
  ).length;
  const choices = [
    {
      label: say('done.next', { level: levelName(shown.level.id) }),
      onPress: () => session.send({ type: 'continue' }),
    },
  ];
  return (
    <Dialog name="quest/level-done" title={say('done.title')} choices={choices}>
      <div class="standing">
        <Portrait art={session.assets.art} look={session.player.look} />
        <p>{say(levelName(phase.level))}</p>
      </div>
      <ul class="tally">
        <li>
          <Icon name="sword" />
          {say('done.right', { count: phase.rightAnswers })}
        </li>
        <li>
          <Icon name="bag" />
          {say('done.chests', { found: phase.chests, all: allChests })}
        </li>
        <li>
          <Icon name="coin" />
          {say('quest.coins', { coins: hero.coins })}
        </li>
      </ul>
    </Dialog>
  );
}

export function Defeat({ session, onExit }: PlayProps): JSX.Element {
  const say = useSay();
  const choices = [
    { label: say('defeat.restart'), onPress: () => session.send({ type: 'continue' }) },
    { label: say('main-menu'), onPress: onExit },
  ];
  return (
    <Dialog name="quest/defeat" title={say('defeat.title')} text={say('defeat.text')} choices={choices} />
  );
}

export function Victory({ session, shown, onExit }: PlayProps): JSX.Element {
  const say = useSay();
  const { assets, player } = session;
  return (
    <Dialog
      name="quest/victory"
      class="victory wide"
      title={say('victory.title')}
      choices={[{ label: say('main-menu'), onPress: onExit }]}
    >
      <div class="standing">
        <div class="panel">
          <Portrait art={assets.art} look={player.look} scale={2} />
        </div>
        <Sprite art={assets.art} layers={['fortune']} />
      </div>
      <p class="words">{say('victory.text', { name: player.name, coins: shown.view.hero.coins })}</p>
    </Dialog>
  );
}
