import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Confetti } from '../../../ui/confetti.tsx';
import type { Hint } from '../../../ui/hint-bar.tsx';
import { Screen } from '../../../ui/screen.tsx';
import type { Session, Shown } from '../session.ts';
import { useHands } from './hands.ts';
import { Aim, MouseTip, News, StatusBar, Stick, Surroundings } from './hud.tsx';

const HINTS: Hint[] = [
  { action: 'move', label: 'maze.hint.walk' },
  { action: 'check', label: 'maze.hint.open' },
  { action: 'x', label: 'hint.pause' },
];

interface Props {
  session: Session;
  shown: Shown;
  onPause: () => void;
  /** The browser has ended pointer lock. */
  onLost: () => void;
}

export function Play({ session, shown, onPause, onLost }: Props): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const hands = useHands(session, area, onLost);
  const props = { session, shown };
  return (
    <Screen
      name="maze/play"
      class="maze-play"
      busy={shown.phase === 'cleared' || shown.phase === 'caught'}
      hints={HINTS}
      onPress={({ action }) => {
        if (action === 'check') hands.open();
        else if (action === 'x' || action === 'pause') onPause();
        return true;
      }}
    >
      <div ref={area} class="maze-area" />
      {shown.phase === 'cleared' && <Confetti />}
      <StatusBar {...props} />
      <MouseTip hands={hands} />
      <Stick hands={hands} side="left" />
      <Stick hands={hands} side="right" />
      <News {...props} />
      <Aim {...props} hands={hands} />
      <Surroundings {...props} />
    </Screen>
  );
}
