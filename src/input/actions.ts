import type { Bindable } from '../formats/controls.ts';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** One square across and down. */
export const STEPS: Record<Direction, readonly [number, number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
/** `delete` and `flip` are short cuts: each has a key on the screen too. */
export type Action = Bindable | 'delete' | 'flip';
export type Device = 'pad' | 'xo' | 'keyboard' | 'touch' | 'mouse';

export interface Press {
  action: Action;
  repeat: boolean;
  device: Device;
  /** Set on the check that Enter makes while the listener is typing. */
  submit?: true;
}

export interface Listener {
  onPress(press: Press): void;
  onText?(text: string): void;
  /**
   * Read at every key, so a screen may change it without listening anew. `page` is for an ordinary web page,
   * whose keys are the browser's.
   */
  typing?: 'number' | 'text' | 'page' | undefined;
}

/** As on a stick: x grows to the right and y grows downward. The length is at most 1. */
export interface Vector {
  x: number;
  y: number;
}

export type Remover = () => void;

export function isDirection(action: Action): action is Direction {
  return action === 'up' || action === 'down' || action === 'left' || action === 'right';
}

/** A mouse has a keyboard beside it. */
export function hasKeys(device: Device): boolean {
  return device === 'keyboard' || device === 'mouse';
}

export function toVector(strength: (direction: Direction) => number): Vector {
  const x = strength('right') - strength('left');
  const y = strength('down') - strength('up');
  const length = Math.max(1, Math.hypot(x, y));
  return { x: x / length, y: y / length };
}
