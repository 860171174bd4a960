import type { JSX } from 'preact';
import type { GameProps } from '../../ui/play/hosted.ts';
import { Failed } from '../../ui/play/troubles.tsx';

export function Quiz({ onExit }: GameProps): JSX.Element {
  return <Failed game="quiz" onExit={onExit} />;
}
