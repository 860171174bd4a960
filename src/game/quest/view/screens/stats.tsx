import type { JSX } from 'preact';
import { money } from '../../../maths/numerals.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { menuHints } from '../../../ui/hint-bar.tsx';
import { useSay } from '../../../ui/services.ts';
import { Charms, Hearts } from './hud.tsx';
import { LevelMap, MapMark } from './level-map.tsx';
import type { PlayProps } from './props.ts';

const LEGEND = ['hero', 'unknown', 'chest', 'enemy', 'lock', 'exit'] as const;

/** The whole map so far, and how the hero stands. */
export function Stats({ session, shown, open }: PlayProps): JSX.Element {
  const say = useSay();
  const { level, view } = shown;
  const close = (): void => open(null);
  return (
    <Page
      name="quest/map"
      class="wide"
      title={say(shown.name)}
      hints={menuHints({ several: false, back: true })}
      onBack={close}
      closesOn="square"
    >
      <div class="stats">
        <div class="card">
          <LevelMap level={level} progress={view.progress} />
        </div>
        <div>
          <Hearts health={view.hero.health} />
          <p class="gold">{say(money(view.hero.cents))}</p>
          {level.goal > 0 && (
            <p>{say('goal.label', { right: view.progress.rightAnswers, goal: level.goal })}</p>
          )}
          <Charms session={session} shown={shown} />
          <ul class="legend">
            {LEGEND.map((mark) => (
              <li key={mark}>
                <svg class="map" viewBox="-3 -3 7 7" aria-hidden="true">
                  <MapMark mark={mark} />
                </svg>
                {say(`map.${mark}`)}
              </li>
            ))}
          </ul>
        </div>
      </div>
      <div class="menu">
        <Button effect="back" onPress={close}>
          {say('pause.resume')}
        </Button>
      </div>
    </Page>
  );
}
