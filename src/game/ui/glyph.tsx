import type { JSX } from 'preact';

/** Stroked on a 22 x 22 grid. */
const PATHS = {
  check: 'M5.5 11.5l3.8 3.8L16.5 7',
  x: 'M7 7l8 8M15 7l-8 8',
  square: 'M6.5 6.5h9v9h-9z',
  circle: 'M11 6a5 5 0 1 0 0 10a5 5 0 1 0 0-10',
  pause: 'M8 6.5v9M14 6.5v9',
  move: 'M9 4.5l2-2 2 2zM9 17.5l2 2 2-2zM4.5 9l-2 2 2 2zM17.5 9l2 2-2 2z',
  erase: 'M8 5h12v12H8l-6-6zM11.5 9l4 4M15.5 9l-4 4',
  previous: 'M14 5l-7 6 7 6z',
  next: 'M8 5l7 6-7 6z',
  up: 'M11 18V5M5.5 10L11 4.5l5.5 5.5',
  down: 'M16 17V9a4.5 4.5 0 0 0-9 0v8M3.5 13.5L7 17.5l3.5-4',
  left: 'M16 18v-4a5 5 0 0 0-5-5H5M9 4.5L4.5 9 9 13.5',
  right: 'M6 18v-4a5 5 0 0 1 5-5h6M13 4.5L17.5 9 13 13.5',
  fraction: 'M1.5 11h19M6.5 0.5h9v7h-9zM6.5 14.5h9v7h-9z',
  point: 'M11 13.5a1.3 1.3 0 1 0 0 2.6a1.3 1.3 0 1 0 0-2.6',
  'new-line': 'M17 5v5a3 3 0 0 1-3 3H5M9 9l-4 4 4 4',
  undo: 'M9 18h4a5 5 0 0 0 0-10H4M8 4L4 8l4 4',
  pencil: 'M4 18l1-4.5L14.5 4 18 7.5 8.5 17zM12.5 6.5l3 3',
  speaker: 'M3 8.5h3L10.5 5v12L6 13.5H3zM14 8.5a4 4 0 0 1 0 5M16.5 5.5a8 8 0 0 1 0 11',
  plus: 'M11 5v12M5 11h12',
};

export type GlyphName = keyof typeof PATHS;

/** A small sign in the colour of the text around it. Its meaning must also be given in words. */
export function Glyph({ name, class: extra = '' }: { name: GlyphName; class?: string }): JSX.Element {
  return (
    <svg class={`glyph glyph-${name} ${extra}`} viewBox="0 0 22 22" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A picture from the interface's own art, by its name in content/art/css/. */
export function Icon({ name }: { name: string }): JSX.Element {
  return <span class={`icon icon-${name}`} style={{ backgroundImage: `var(--art-${name})` }} />;
}
