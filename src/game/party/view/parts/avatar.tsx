import type { JSX } from 'preact';
import { Cel } from './art.tsx';

/** In the order of their names in the catalogue. Each colour is light enough for dark text. */
const ANIMALS = [
  { sprite: 'fox', color: 'y1' },
  { sprite: 'frog', color: 'g4' },
  { sprite: 'pig', color: 'p4' },
  { sprite: 'owl', color: 'p3' },
  { sprite: 'panda', color: 's6' },
  { sprite: 'chick', color: 'y2' },
  { sprite: 'bunny', color: 'b3' },
  { sprite: 'crab', color: 'r3' },
] as const;

export const AVATARS = ANIMALS.length;

const animalAt = (index: number): (typeof ANIMALS)[number] => ANIMALS[index % AVATARS] ?? ANIMALS[0];

export function avatarColor(index: number | null): string {
  return `var(--${index === null ? 't4' : animalAt(index).color})`;
}

/** A player's animal. It is decoration, so it belongs beside a name. */
export function Avatar({ index, big = false }: { index: number; big?: boolean }): JSX.Element {
  const { sprite } = animalAt(index);
  return (
    <Cel
      sprite={`${big ? 'animals' : 'badges'}/${sprite}`}
      class={big ? 'party-avatar big' : 'party-avatar'}
    />
  );
}
