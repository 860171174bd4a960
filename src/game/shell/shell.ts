import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Art } from '../../engine/sprites.ts';
import { useWatched, type Watched } from '../ui/watched.ts';
import type { Installer } from './installer.ts';
import type { Offline } from './offline.ts';
import type { Household, Profile } from './profile.ts';
import type { DeviceSchool } from './school/joining/device-school.ts';

/** What the shell's own screens have, besides the services that the games get too. */
export interface Shell {
  profile: Profile;
  school: DeviceSchool;
  offline: Offline;
  installer: Installer;
  /** The title's art, once it has arrived. */
  art: Watched<Art | null>;
  version: string;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('A screen was drawn outside the app.');
  return shell;
}

export function useHousehold(): Household {
  return useWatched(useShell().profile.household);
}
