import type { JSX } from 'preact';
import type { PlayProps } from '../../screens/props.ts';
import { ShapesScreen } from './shapes-screen.tsx';

/** The geometry attack, from its example to its lesson. */
export function GeometryScreen(props: PlayProps): JSX.Element {
  return <ShapesScreen play={props} move="geometry" />;
}
