import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Glyph, Icon } from '../../ui/glyph.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useSay } from '../../ui/services.ts';
import { Portrait } from '../../ui/sprite.tsx';
import { useWatched } from '../../ui/watched.ts';
import { useHousehold, useShell } from '../shell.ts';

export type TitleChoice =
  'play' | 'practice' | 'maze' | 'quiz' | 'players' | 'options' | 'about' | 'install' | 'close';

export function Title({
  first,
  onChoose,
}: {
  first: TitleChoice;
  onChoose: (choice: TitleChoice) => void;
}): JSX.Element {
  const shell = useShell();
  const say = useSay();
  const { player } = useHousehold();
  const art = useWatched(shell.art);
  const offline = useWatched(shell.offline.state);
  const installed = useWatched(shell.installer.installed);
  const mayForget = useWatched(shell.installer.mayForget);

  const choice = (name: TitleChoice, label = `title.${name}`): JSX.Element => (
    <Button first={first === name} onPress={() => onChoose(name)}>
      {say(label)}
    </Button>
  );
  const game = (name: 'practice' | 'maze' | 'quiz', icon: string): JSX.Element => (
    <Button class="blue" first={first === name} onPress={() => onChoose(name)}>
      <Icon name={icon} />
      {say(`title.${name}`)}
    </Button>
  );
  return (
    <Screen name="title" class="title">
      <h1 class="logo">
        <span class="for-reader">{say('app.name')}</span>
      </h1>
      <div class="title-menu">
        <div class="ways-in">
          <Button class="play" first={first === 'play'} onPress={() => onChoose('play')}>
            <Icon name="sword" />
            {say('title.play')}
          </Button>
          {game('practice', 'star')}
        </div>
        <div class="more-games">
          {game('maze', 'chest')}
          {game('quiz', 'bulb')}
        </div>
        {choice('players')}
        {choice('options')}
        {choice('about')}
        {!installed && choice('install', mayForget ? 'title.keep-safe' : 'title.install')}
        {choice('close')}
      </div>
      <div class="title-foot">
        {player && (
          <p class="plate playing">
            <Portrait art={art} look={player.look} />
            <bdi>{player.name}</bdi>
          </p>
        )}
        <p class="plate offline" role="status" data-offline={offline}>
          {offline === 'ready' && <Glyph name="check" class="face" />}
          {say(`offline.${offline}`)}
        </p>
      </div>
    </Screen>
  );
}
