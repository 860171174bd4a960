import type { View } from '../../../rules/types.ts';
import type { HostStatus } from '../../net/links.ts';
import type { Hosting } from '../hosting.ts';

/** How phones get in. */
export interface Invitation {
  code: string;
  /** The page at which the code is typed. Null if no phone can reach the server. */
  address: string | null;
  /** Shows the next address, if there are several. */
  onSwitch: (() => void) | null;
}

/** What every screen of a party is given. */
export interface Show {
  hosting: Hosting;
  view: View;
  status: HostStatus;
  /** Null until the server has opened the room. */
  invitation: Invitation | null;
  onTools: () => void;
}

/** Whether there is a clock to pause. */
export function isUnderWay({ phase }: View): boolean {
  return phase !== 'lobby' && phase !== 'final';
}
