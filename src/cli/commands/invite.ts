import { invite } from '../../server/accounts/invitations.ts';
import { withServedDatabase } from '../hosting/schema.ts';
import { storeOf } from '../hosting/store.ts';
import { type Given, refuseStray } from '../options.ts';

export async function run(given: Given, positionals: string[]): Promise<void> {
  refuseStray('invite', positionals);
  const made = await withServedDatabase(storeOf(given), (database) => invite(database, Date.now()));
  const until = new Date(made.expires).toLocaleString('en-US', { dateStyle: 'long', timeStyle: 'short' });
  // The code is alone on the standard output, for scripts.
  console.error(`One adult can register with this invitation until ${until}:`);
  console.log(made.invitation);
}
