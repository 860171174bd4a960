const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])\.?$/i;

/** The pages at which a phone can type a room's code, the best first. Empty if no phone can reach the server. */
export function joinAddresses(
  page: Pick<Location, 'origin' | 'hostname' | 'pathname'>,
  others: readonly string[],
): string[] {
  const origins = LOOPBACK.test(page.hostname) ? others : [page.origin];
  return origins.map((origin) => `${origin}${page.pathname}#/room`);
}

/** An address as it is typed. A browser supplies `http://` by itself. */
export function shortAddress(address: string): string {
  return address.replace(/^http:\/\//, '');
}
