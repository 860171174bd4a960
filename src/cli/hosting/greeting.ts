import { renderUnicodeCompact } from 'uqr';

/** The code's light squares are drawn in the text's color, which in a light terminal would invert it. */
const WHITE_ON_BLACK = '\u001b[97;40m$&\u001b[0m';

interface Opening {
  url: string;
  /** Where other devices reach the server. */
  addresses: string[];
  isOpenToRoom: boolean;
  isBehindProxy: boolean;
  /** Where the data is, in words. */
  store: string;
}

function roomLines({ addresses, isOpenToRoom, isBehindProxy }: Opening, inColor: boolean): string[] {
  if (isBehindProxy) return addresses.map((address) => `Through the proxy it is at ${address}/`);
  if (!isOpenToRoom) return ['Only this computer can reach it. Add --lan to let the room in.'];
  if (addresses.length === 0) return ['This computer is on no network, so no other device can reach it yet.'];
  return addresses.flatMap((address) => {
    const code = renderUnicodeCompact(`${address}/`, { border: 3 });
    return ['', `Other devices open ${address}/`, inColor ? code.replace(/.+/g, WHITE_ON_BLACK) : code, ''];
  });
}

/** What `serve` prints once it is listening. */
export function greeting(opening: Opening, inColor: boolean): string {
  const { url, addresses, isBehindProxy, store } = opening;
  return [
    `Fortune Hunter is at ${url}/`,
    ...roomLines(opening, inColor),
    `Teachers open ${(isBehindProxy && addresses[0]) || url}/#/class`,
    `The data is in ${store}`,
    'Press Ctrl+C to stop.',
  ].join('\n');
}
