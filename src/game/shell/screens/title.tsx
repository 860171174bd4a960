import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Glyph, Icon } from '../../ui/glyph.tsx';
import { LanguageKey } from '../../ui/language-key.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useSay } from '../../ui/services.ts';
import { Portrait } from '../../ui/sprite.tsx';
import { useWatched } from '../../ui/watched.ts';
import type { Game } from '../door.tsx';
import { type Duty, hidesGames } from '../school/assignments/duties.ts';
import { Progress } from '../school/assignments/progress.tsx';
import { Unsent } from '../school/joining/unsent.tsx';
import { useHousehold, useShell } from '../shell.ts';

export type TitleChoice =
  Game | 'party' | 'assignment' | 'my-class' | 'players' | 'options' | 'about' | 'install' | 'close';

interface Props {
  /** The choice that was just come back from. An assignment has the focus before it. */
  first: TitleChoice | null;
  duty: Duty | undefined;
  onChoose: (choice: TitleChoice) => void;
}

export function Title({ first, duty, onChoose }: Props): JSX.Element {
  const shell = useShell();
  const say = useSay();
  const { player } = useHousehold();
  const art = useWatched(shell.art);
  const offline = useWatched(shell.offline.state);
  const installed = useWatched(shell.installer.installed);
  const mayForget = useWatched(shell.installer.mayForget);

  const focused = duty ? 'assignment' : first;
  const hidden = duty !== undefined && hidesGames(duty);

  const choice = (name: TitleChoice, label: string): JSX.Element => (
    <Button first={focused === name} onPress={() => onChoose(name)}>
      {say(label)}
    </Button>
  );
  const game = (name: Exclude<Game, 'quest'> | 'party', icon: string): JSX.Element => (
    <Button class="blue" first={focused === name} onPress={() => onChoose(name)}>
      <Icon name={icon} />
      {say(`title.${name}`)}
    </Button>
  );
  return (
    <Screen name="title" class={`title ${duty && !hidden ? 'crowded' : ''}`} step={duty?.assignment.id ?? ''}>
      <h1 class="logo">
        <span class="for-reader">{say('app.name')}</span>
      </h1>
      <div class="title-menu">
        {duty && (
          <Button first class="duty green" onPress={() => onChoose('assignment')}>
            <Icon name="flag" />
            {say('title.assignment')}
            <Progress tries={duty.tally.tries} problems={duty.assignment.problems} />
          </Button>
        )}
        {!hidden && (
          <>
            <div class="ways-in">
              <Button class="play" first={focused === 'quest'} onPress={() => onChoose('quest')}>
                <Icon name="sword" />
                {say('title.play')}
              </Button>
              {game('practice', 'star')}
            </div>
            <div class="more-games">
              {game('maze', 'chest')}
              {game('quiz', 'bulb')}
              {game('party', 'pencil')}
            </div>
          </>
        )}
        <div class="small-keys">
          {choice('players', 'title.players')}
          {choice('my-class', 'title.class')}
          {choice('options', 'title.options')}
          {choice('about', 'title.about')}
          {!installed && choice('install', mayForget ? 'title.keep-safe' : 'title.install')}
          {choice('close', 'title.close')}
        </div>
      </div>
      <LanguageKey />
      <div class="title-foot">
        {player && (
          <p class="plate playing">
            <Portrait art={art} look={player.look} />
            <bdi>{player.name}</bdi>
          </p>
        )}
        <Unsent />
        <p class="plate offline" role="status" data-offline={offline}>
          {offline === 'ready' && <Glyph name="check" class="face" />}
          {say(`offline.${offline}`)}
        </p>
      </div>
    </Screen>
  );
}
