import type { JSX } from 'preact';
import { Confetti } from '../../../ui/confetti.tsx';
import { Button } from '../../../ui/button.tsx';
import type { Choice } from '../../../ui/dialog.tsx';
import { menuHints } from '../../../ui/hint-bar.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSpoken } from '../../../ui/spoken.ts';
import type { Session } from '../session.ts';
import type { Picture } from './script.ts';
import { Tableau } from './tableau.tsx';

interface Props extends Picture {
  name: string;
  session: Session;
  title: string;
  text: string;
  choices: Choice[];
}

/** Good news that takes the whole screen. */
export function Celebration({ name, session, land, cast, title, text, choices }: Props): JSX.Element {
  useSpoken([`${title} ${text}`]);
  return (
    <Screen
      name={name}
      lingers
      class="storybook"
      hints={menuHints({ several: choices.length > 1, back: false })}
    >
      <Tableau assets={session.assets} look={session.player.look} land={land} cast={cast}>
        <Confetti />
        <h1>{title}</h1>
      </Tableau>
      <section class="panel">
        <p class="words" role="status">
          {text}
        </p>
        <div class="row">
          {choices.map(({ label, onPress }) => (
            <Button key={label} onPress={onPress}>
              {label}
            </Button>
          ))}
        </div>
      </section>
    </Screen>
  );
}
