import * as z from 'zod/mini';
import { TOKEN_MS } from '../../../../formats/party/relay.ts';

const KEY = 'fortune-hunter-seats';
const MOST_ROOMS = 5;

const keptSchema = z.array(z.object({ code: z.string(), token: z.string(), until: z.number() }));

/** A function, since a browser that forbids storage throws at the very mention of it. */
export type Shelf = () => Pick<Storage, 'getItem' | 'setItem'>;

function readKept(shelf: Shelf): z.infer<typeof keptSchema> {
  try {
    return keptSchema
      .parse(JSON.parse(shelf().getItem(KEY) ?? '[]'))
      .filter(({ until }) => until > Date.now());
  } catch {
    return [];
  }
}

export function seatTokenFor(shelf: Shelf, code: string): string | null {
  return readKept(shelf).find((kept) => kept.code === code)?.token ?? null;
}

/** Null forgets the room. */
export function keepSeatToken(shelf: Shelf, code: string, token: string | null): void {
  const others = readKept(shelf).filter((kept) => kept.code !== code);
  const all = token === null ? others : [{ code, token, until: Date.now() + TOKEN_MS }, ...others];
  try {
    shelf().setItem(KEY, JSON.stringify(all.slice(0, MOST_ROOMS)));
  } catch {
    // The link still holds the token, so the seat lasts until the page is closed.
  }
}
