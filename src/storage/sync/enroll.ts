import { pbkdf2 } from '@noble/hashes/pbkdf2.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { SignedIn } from '../../formats/api/accounts.ts';
import type { Membership } from '../../formats/api/sync.ts';
import type { Picture } from '../../formats/class/pictures.ts';
import type { Player } from '../../formats/player.ts';
import { randomId } from '../ids.ts';
import { addPlayer, hasPlayer, readPlayer } from '../players.ts';
import type { Reader, Tables } from '../tables.ts';
import { type Hero, markHero } from './belongings.ts';
import {
  changeEnrollment,
  type Enrollment,
  listEnrollments,
  putEnrollment,
  readEnrollment,
} from './enrollment.ts';

/** Someone whom a server has just let in. An adult has no pictures. */
export interface Entrant {
  server: string;
  signedIn: SignedIn;
  pictures: Picture[] | null;
}

/** With so few passwords no number of rounds could hold out against a program, so these are few enough to be quick. */
const DIGEST_ROUNDS = 500;

export function digestOf({ id }: Pick<Enrollment, 'id'>, pictures: Picture[]): string {
  return bytesToHex(pbkdf2(sha256, pictures.join(), id, { c: DIGEST_ROUNDS }));
}

function credentialsOf(
  id: string,
  { signedIn, pictures }: Entrant,
): Pick<Enrollment, 'name' | 'token' | 'removed' | 'digest' | 'misses'> {
  return {
    name: signedIn.username,
    token: signedIn.token,
    removed: false,
    digest: pictures && digestOf({ id }, pictures),
    misses: { count: 0, time: 0 },
  };
}

/** The player who is enrolled here as that account already. */
export async function findEnrolled(tables: Reader, { server, signedIn }: Entrant): Promise<string | null> {
  for (const [player, enrollment] of await listEnrollments(tables))
    if (enrollment.server === server && enrollment.account === signedIn.id) return player;
  return null;
}

export function signInAgain(tables: Tables, player: string, entrant: Entrant): Promise<void> {
  return changeEnrollment(tables, player, ({ id }) => credentialsOf(id, entrant));
}

/** She keeps the id that she has elsewhere, so that her links and files from any device are one player's. */
async function addHero(tables: Tables, { player, ...hero }: Hero): Promise<string> {
  const id = player && !(await hasPlayer(tables, player)) ? player : randomId();
  await addPlayer(tables, { ...hero, id });
  await markHero(tables, { ...hero, id });
  return id;
}

/**
 * Ties an account to a player of this device, or to a new one made from a hero, and gives the player's id.
 * It gives null if that player has been removed, or has joined as someone else.
 */
export async function enroll(
  tables: Tables,
  entrant: Entrant,
  who: Pick<Player, 'id'> | Hero,
  membership: Membership | null,
): Promise<string | null> {
  const already = await findEnrolled(tables, entrant);
  if (already) {
    await signInAgain(tables, already, entrant);
    return already;
  }
  const player = 'id' in who ? who.id : await addHero(tables, who);
  if (!(await readPlayer(tables, player)).ok || (await readEnrollment(tables, player))) return null;

  const id = randomId();
  const { server, signedIn } = entrant;
  const account = { id, server, account: signedIn.id, role: signedIn.role, membership };
  await putEnrollment(tables, player, { ...account, ...credentialsOf(id, entrant) });
  return player;
}
