import type { Clock } from '../engine/clock.ts';
import type { Controls } from '../formats/controls.ts';
import type { Device } from './actions.ts';
import type { Presses } from './presses.ts';

/** What every device shares. */
export interface Hub {
  presses: Presses;
  after: Clock['after'];
  controls(): Controls;
  device(): Device;
  /** Makes this the device in hand. */
  use(device: Device): void;
  /** Says that the player pressed something, whether or not it means anything. */
  wake(): void;
}
