import type { JSX } from 'preact';
import type { PlayProps } from '../../screens/props.ts';
import { ShapesScreen } from './shapes-screen.tsx';

/** A sealed door's puzzle, from its example to its lesson. */
export function PuzzleScreen(props: PlayProps): JSX.Element {
  return <ShapesScreen play={props} move="puzzle" />;
}
