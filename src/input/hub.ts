import type { Controls } from '../formats/controls.ts';
import type { Device, Schedule } from './actions.ts';
import type { Presses } from './presses.ts';

/** What every device shares. */
export interface Hub {
  presses: Presses;
  schedule: Schedule;
  controls(): Controls;
  device(): Device;
  /** Makes this the device in hand. */
  use(device: Device): void;
  /** Says that the player pressed something, whether or not it means anything. */
  wake(): void;
}
