/** What `#/PLACE` or `#/PLACE/PART` names. The part is all the rest, exactly as it was written. */
export interface Address {
  place: string;
  part: string | null;
}

/** Marks the one entry of the history that the app adds. */
const ADDED = 'added';

export function readAddress(): Address {
  const [, place = '', ...rest] = location.hash.split('/');
  return { place, part: rest.join('/') || null };
}

/** Null is the title. A game has the title under it in the history, so that Back leads there and not out of the app. */
export function showAddress(address: Address | null): void {
  const title = location.pathname + location.search;
  if (!address) return history.replaceState(history.state, '', title);
  const hash = address.part === null ? `#/${address.place}` : `#/${address.place}/${address.part}`;
  if (history.state === ADDED) return history.replaceState(ADDED, '', hash);
  history.replaceState(null, '', title);
  history.pushState(ADDED, '', hash);
}
