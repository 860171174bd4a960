import type { JSX } from 'preact';
import { Cel } from './art.tsx';

/** Covers a sheet that cannot be drawn on just now. It fills the nearest positioned element around it. */
export function Resting({ text }: { text: string }): JSX.Element {
  return (
    <div class="party-resting">
      <Cel sprite="nap" class="party-nap" />
      <p role="status">{text}</p>
    </div>
  );
}
