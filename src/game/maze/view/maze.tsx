import type { JSX } from 'preact';
import type { GameProps } from '../../ui/play/hosted.ts';
import { Failed } from '../../ui/play/troubles.tsx';

export function Maze({ onExit }: GameProps): JSX.Element {
  return <Failed game="maze" onExit={onExit} />;
}
