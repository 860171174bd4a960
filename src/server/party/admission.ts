import { setTimeout as sleep } from 'node:timers/promises';
import type { Dismissal, Knock } from '../../formats/party/relay.ts';
import { takeRoomCodeTry } from '../accounts/throttle.ts';
import type { Context } from '../context.ts';
import { randomId } from '../random.ts';
import { Refused } from '../refused.ts';
import { newCode } from './codes.ts';
import type { Member } from './roster.ts';
import type { Switchboard } from './switchboard.ts';
import { type Place, placeOf } from './tokens.ts';

/** A whole school may be behind one address. */
export const MOST_ROOMS_AN_ADDRESS = 60;
/** A whole class may scan one code, and those who find no seat must be told so by the main screen. */
export const MOST_PHONES_A_ROOM = 40;
/** How long news of a room may take to come from another process. */
const NEWS_MS = 1500;
const LOOK_MS = 50;

async function placeHost(context: Context, board: Switchboard, knock: Knock): Promise<Place> {
  const { roster, ended } = board;
  const kept = await placeOf(context, knock);
  const room = kept && !ended.has(kept.room) ? kept.room : randomId();
  const isOwnCode = kept?.room === room && (roster.hostWith(kept.code)?.room ?? room) === room;
  const code = isOwnCode ? kept.code : newCode((code) => roster.all().some((other) => other.code === code));
  return { room, code, seat: null };
}

async function awaitHost(
  { closing }: Context,
  board: Switchboard,
  code: string,
): Promise<Member | undefined> {
  for (let waited = 0; waited < NEWS_MS && !closing.aborted; waited += LOOK_MS) {
    await sleep(LOOK_MS);
    const host = board.roster.hostWith(code);
    if (host) return host;
  }
  return undefined;
}

/** The try is taken before the look, so that many at once gain nothing, and is given back for a right code. */
async function findHost(
  context: Context,
  board: Switchboard,
  code: string,
  address: string,
): Promise<Member | undefined> {
  // In turn, or a crowd of right ones would hold all of the tries between them.
  const { host, giveBack } = await context.guesses.take(`room ${address}`, async () => {
    const giveBack = await takeRoomCodeTry(context, address);
    const host = board.roster.hostWith(code);
    if (host) await giveBack();
    return { host, giveBack };
  });
  if (host || context.database.dialect === 'sqlite') return host;
  const late = await awaitHost(context, board, code);
  if (late) await giveBack();
  return late;
}

async function placeNewcomer(
  context: Context,
  board: Switchboard,
  code: string,
  address: string,
): Promise<Place | Dismissal> {
  try {
    const host = await findHost(context, board, code, address);
    return host ? { room: host.room, code, seat: randomId() } : 'no-room';
  } catch (error) {
    if (error instanceof Refused) return 'too-many-tries';
    throw error;
  }
}

/** Where a caller belongs. A seat's token is never paced, so wrong codes cannot shut out one who has a seat. */
export async function placeFor(
  context: Context,
  board: Switchboard,
  knock: Knock,
  address: string,
): Promise<Place | Dismissal> {
  if (knock.role === 'host') return placeHost(context, board, knock);
  if (knock.token === null) return placeNewcomer(context, board, knock.code, address);
  const kept = await placeOf(context, knock);
  if (!kept) return 'stale';
  const isCodeAnothers = !board.roster.at(kept.room, null) && board.roster.hostWith(kept.code);
  return isCodeAnothers ? 'stale' : kept;
}

/** Whether there is space for the caller. One who comes back to a crowded room displaces one who has no seat. */
export function makeSpace(board: Switchboard, knock: Knock, { room, seat }: Place, address: string): boolean {
  const { roster, lines } = board;
  if (roster.at(room, seat)) return true;
  if (seat === null) {
    const hosts = roster
      .all()
      .filter((other) => other.seat === null && lines.get(other.id)?.address === address);
    return hosts.length < MOST_ROOMS_AN_ADDRESS;
  }
  const phones = roster.phonesIn(room);
  if (phones.length < MOST_PHONES_A_ROOM) return true;
  if (knock.token === null) return false;
  const bystander = phones.reverse().find(({ id }) => lines.get(id)?.isSeated === false);
  if (!bystander) return false;
  lines.get(bystander.id)?.dismiss('too-many-tries');
  board.leave(bystander.id);
  return true;
}
