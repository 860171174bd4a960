import type { JSX } from 'preact';
import { Cel } from './art.tsx';

export type Mood = 'idle' | 'thinking' | 'puzzled' | 'happy' | 'drawing' | 'sleeping';

const BUST = { x: 10, y: 1, width: 44, height: 40 };

/** `bust` shows only its head, for beside a line of text. */
export function Robot({ mood, bust = false }: { mood: Mood; bust?: boolean }): JSX.Element {
  return (
    <Cel
      sprite="robot"
      clip={mood}
      crop={bust ? BUST : undefined}
      class={bust ? 'party-bust' : 'party-robot'}
    />
  );
}
