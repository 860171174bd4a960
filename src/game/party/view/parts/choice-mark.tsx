import type { JSX } from 'preact';
import { Cel } from './art.tsx';

/** In the order of their names in the catalogue. None looks like a pad's button, which would invite a press. */
const SHAPES = ['heart', 'diamond', 'star', 'clover'];

/** Ties a choice on the main screen to its button on a phone. */
export function ChoiceMark({ index }: { index: number }): JSX.Element {
  return <Cel sprite={`marks/${SHAPES[index % SHAPES.length]}`} class="party-mark" />;
}
