import type { Membership } from '../../formats/api/sync.ts';
import type { Connection } from '../../storage/sync/client.ts';
import type { Watched } from './watched.ts';

/** How a player stands with the server on which she has an account. */
export interface Enrolled {
  player: string;
  role: 'pupil' | 'adult';
  /** Her name on the server. */
  name: string;
  /** As it was last heard. Null for an adult. */
  membership: Membership | null;
  /** Null while she is locked, signed out or removed. */
  connection: Connection | null;
  /** The answers that the server has yet to take. */
  unsent: number;
  /** The games whose saves it has yet to take. */
  unsentSaves: number;
  /** The games for which another device has a save that this one has yet to take in. */
  arrivedSaves: number;
  /** False for a moment at first, while those three are still being counted. */
  counted: boolean;
  /** Whether the last try at reaching the server failed. */
  offline: boolean;
  needsSignIn: boolean;
  /** Whether her teacher has deleted her. */
  removed: boolean;
  /** Whether her pictures must be given before anyone plays as her. */
  locked: boolean;
}

export interface School {
  /** The current player's, or null if she has joined nothing. */
  enrolled: Watched<Enrolled | null>;
  /** Whoever plays next must give her pictures. */
  lock(): void;
  /** Exchanges the current player's work with the server now. It settles when that is done, or has failed. */
  sync(): Promise<void>;
}
