import type { JSX } from 'preact';
import type { Hint } from '../../../ui/hint-bar.tsx';
import { Screen, type ScreenProps } from '../../../ui/screen.tsx';

interface Props extends Omit<ScreenProps, 'onBack'> {
  onPause: () => void;
}

const CHOOSE: Hint[] = [{ action: 'check', label: 'hint.choose' }];

/** A screen in the middle of a game, where going back means pausing. */
export function Scene({ onPause, hints = CHOOSE, ...screen }: Props): JSX.Element {
  return (
    <Screen
      {...screen}
      class={`table-scene ${screen.class ?? ''}`}
      hints={[...hints, { action: 'x', label: 'hint.pause' }]}
      onBack={onPause}
      closesOn="pause"
    />
  );
}
