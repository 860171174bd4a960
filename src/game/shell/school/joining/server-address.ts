/** The origin of an address that a player or a link gives, or null unless it is plainly an HTTPS one. */
export function secureOrigin(address: string): string | null {
  const text = address.trim();
  try {
    const { protocol, username, password, origin } = new URL(text.includes('://') ? text : `https://${text}`);
    return protocol === 'https:' && username + password === '' ? origin : null;
  } catch {
    return null;
  }
}
