import { ACCOUNTS } from '../../formats/api/accounts.ts';
import { SYNC } from '../../formats/api/sync.ts';
import type { SavedGame } from '../../formats/player-file.ts';
import type { QuestionPacks } from '../question-packs.ts';
import { isSameData } from '../same-data.ts';
import { fetchPacks, sendHero } from './belongings.ts';
import { changeEnrollment, type Enrollment, REMOVED } from './enrollment.ts';
import type { Link } from './link.ts';
import type { Outbox } from './outbox.ts';
import { exchangeSave } from './save-exchange.ts';
import { SAVED_GAMES } from './save-marks.ts';
import { ageOf } from './token.ts';

const RENEW_AT_AGE = 0.25;

/** The player may have signed in again meanwhile, and then what was learned of the old token is moot. */
function changeIfSameToken(
  { database, player, enrollment }: Link,
  changes: Partial<Enrollment>,
): Promise<void> {
  return database.write((tables) =>
    changeEnrollment(tables, player, ({ token }) => (token === enrollment.token ? changes : {})),
  );
}

/** Sends what has happened here, and asks nothing. */
export async function sendChanges(
  link: Link,
  outbox: Outbox,
  games: SavedGame[],
  hero: boolean,
): Promise<void> {
  await outbox.send(link);
  for (const game of games) await exchangeSave(link, game);
  if (hero) await sendHero(link, false);
}

/** Compares the two sides, and gives each what it lacks. */
export async function exchangeAll(
  link: Link,
  outbox: Outbox,
  packs: QuestionPacks,
  now: number,
): Promise<void> {
  const { token, membership: known } = link.enrollment;
  const { heads, saves, hero, membership } = await link.ask(SYNC.state, {});
  const unsent = outbox.size;
  await link.database.read((tables) => outbox.compare(tables, heads));
  // A server that lacks answers which it once took has been restored from a backup.
  const hasForgotten = hero === null || outbox.size > unsent;
  await outbox.send(link);
  // An assignment is not shown before its questions are here.
  if (membership) await fetchPacks(link, packs, membership);
  if (!isSameData(membership, known)) await changeIfSameToken(link, { membership });
  for (const game of SAVED_GAMES) await exchangeSave(link, game, saves[game] ?? []);
  await sendHero(link, hasForgotten);
  if (token && ageOf(token, now) > RENEW_AT_AGE) {
    const renewed = await link.ask(ACCOUNTS.renew, {});
    await changeIfSameToken(link, { token: renewed.token, name: renewed.username });
  }
  await outbox.fetch(link, heads);
}

export function noteRefusedToken(link: Link, reason: 'signed-out' | 'removed', now: number): Promise<void> {
  if (reason === 'removed') return changeIfSameToken(link, REMOVED);
  // A token ends early when the teacher resets the pictures, so the old ones must stop working here too.
  const endedEarly = ageOf(link.enrollment.token ?? '', now) < 1;
  return changeIfSameToken(link, endedEarly ? { token: null, digest: null } : { token: null });
}
