import type { Guide } from './guide.ts';

export interface Stop {
  /** Also the name of its screenshot. */
  name: string;
  /** The `data-screen` that is up. */
  screen: string;
  /** A selector for something that tells this state from the screen's others. */
  shows?: string;
  /** Gets here from the stop before. */
  reach: (guide: Guide) => Promise<unknown>;
}

/** Some stops in a row. A leg begins at the title, on a device with no players. */
export interface Leg {
  name: string;
  /** Runs before the app is first loaded. */
  prepare?: (guide: Guide) => Promise<unknown>;
  /** Its stops differ only in their words and pictures, so the quick tests make do with the first. */
  alike?: boolean;
  /** The app gets ready for offline play. On other legs it never does, which spares each a whole download. */
  installs?: boolean;
  stops: Stop[];
}

/** `at` is a screen's name, and then perhaps a space and a selector for what it must show. */
export function stop(name: string, at: string, reach: Stop['reach']): Stop {
  const [screen = '', ...shows] = at.split(' ');
  return { name, screen, reach, ...(shows.length > 0 && { shows: shows.join(' ') }) };
}
