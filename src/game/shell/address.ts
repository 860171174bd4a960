/** What `#/GAME` or `#/GAME/PART` names. */
export interface Address {
  game: string;
  part: string | null;
}

/** Marks the one entry of the history that the app adds. */
const ADDED = 'added';

export function readAddress(): Address {
  const [, game = '', part] = location.hash.split('/');
  return { game, part: part ? part.toLowerCase() : null };
}

/** Null is the title. A game has the title under it in the history, so that Back leads there and not out of the app. */
export function showAddress(address: Address | null): void {
  const title = location.pathname + location.search;
  if (!address) return history.replaceState(history.state, '', title);
  const hash = address.part === null ? `#/${address.game}` : `#/${address.game}/${address.part}`;
  if (history.state === ADDED) return history.replaceState(ADDED, '', hash);
  history.replaceState(null, '', title);
  history.pushState(ADDED, '', hash);
}
