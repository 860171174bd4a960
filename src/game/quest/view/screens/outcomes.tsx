import type { JSX } from 'preact';
import { money } from '../../../maths/numerals.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { menuHints } from '../../../ui/hint-bar.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay } from '../../../ui/services.ts';
import { Portrait, Sprite } from '../../../ui/sprite.tsx';
import { levelName } from '../narration.ts';
import { Confetti } from './confetti.tsx';
import { Hearts } from './hud.tsx';
import type { PlayProps } from './props.ts';

export function LevelDone({ session, shown }: PlayProps): JSX.Element | null {
  const say = useSay();
  const { phase, hero } = shown.view;
  if (phase.kind !== 'level-done') return null;
  const choices = [
    {
      label: say('done.next', { level: shown.name }),
      onPress: () => session.send({ type: 'continue' }),
    },
  ];
  return (
    <Dialog name="quest/level-done" lingers title={say('done.title')} choices={choices} behind={<Confetti />}>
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
          <Icon name="chest" />
          {say('done.chests', { found: phase.chests[0], all: phase.chests[1] })}
        </li>
        <li>
          <Icon name="coin" />
          {say(money(hero.cents))}
        </li>
      </ul>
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
        <div class="panel resting">
          <Portrait art={assets.art} look={player.look} />
          <Hearts health={0} />
        </div>
        <Sprite art={assets.art} layers={['campfire']} />
      </div>
      <p class="words" role="status">
        {say('defeat.text')}
      </p>
    </Dialog>
  );
}

/** It leaves the middle of the screen to the world, where the fortune shines. */
export function Victory({ session, shown, onExit }: PlayProps): JSX.Element {
  const say = useSay();
  const { assets, player } = session;
  return (
    <Screen name="quest/victory" lingers class="victory" hints={menuHints({ several: false, back: false })}>
      <Confetti />
      <h1>{say('victory.title')}</h1>
      <section class="panel">
        <div class="standing">
          <div class="crowned">
            <Icon name="crown" />
            <Portrait art={assets.art} look={player.look} />
          </div>
          <p class="words" role="status">
            {say('victory.text', { name: player.name, money: money(shown.view.hero.cents) })}
          </p>
        </div>
        <Button onPress={onExit}>{say('main-menu')}</Button>
      </section>
    </Screen>
  );
}

export function Notice({ session, shown }: PlayProps): JSX.Element {
  const say = useSay();
  const { kind } = shown.view.phase;
  const choices = [{ label: say('quest.continue'), onPress: () => session.send({ type: 'continue' }) }];
  return <Dialog name={`quest/${kind}`} title={kind} choices={choices} />;
}
