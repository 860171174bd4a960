import { useLayoutEffect, useState } from 'preact/hooks';
import { readAddress, showAddress } from './address.ts';
import { type Game, isGame } from './door.tsx';

/** Their addresses carry a code, which is taken out of the address bar and the history as soon as it is read. */
const LINKS = ['join', 'in', 'do'] as const;
/** The party's menu and main screen, and a guest's phone. Neither needs a player. */
const PARTY = ['party', 'room'] as const;
const ADDRESSED = ['class', 'assignment', ...PARTY, ...LINKS] as const;

/** `class` is the teacher's pages and `my-class` the child's. `chosen` follows the choice of a player. */
export type Place =
  | Game
  | (typeof ADDRESSED)[number]
  | 'title'
  | 'my-class'
  | 'players'
  | 'chosen'
  | 'options'
  | 'about'
  | 'install'
  | 'close';

export interface Route {
  place: Place;
  part: string | null;
  /** Rises at every arrival, so that a place that is entered again starts afresh. */
  visit: number;
}

export type Go = (place: Place, part?: string) => void;

export const isParty = (place: Place): boolean => PARTY.some((name) => name === place);

function arrival(visit: number): Route {
  const { place, part } = readAddress();
  if (isGame(place)) return { place, part: part?.split('/')[0]?.toLowerCase() || null, visit };
  const addressed = ADDRESSED.find((name) => name === place);
  return { place: addressed ?? 'title', part: addressed ? part : null, visit };
}

/** Where the player is, kept in step with the address. `playing` is true while a game draws its own world. */
export function useRoute(playing: boolean): [Route, Go] {
  const [route, setRoute] = useState(() => arrival(0));
  useLayoutEffect(() => {
    const follow = (): void => setRoute(({ visit }) => arrival(visit + 1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useLayoutEffect(() => {
    const { place, part } = route;
    // An address leads to its part of a game only once, so that a reload later on does not move the hero.
    if (isGame(place) && part !== null && playing) setRoute({ ...route, part: null });
    else if (place !== 'class')
      showAddress(isGame(place) || isParty(place) || place === 'assignment' ? route : null);
    // The teacher's pages look after their own addresses from here on.
    else if (readAddress().place !== 'class') showAddress(route);
  }, [route, playing]);
  return [route, (place, part) => setRoute(({ visit }) => ({ place, part: part ?? null, visit: visit + 1 }))];
}
