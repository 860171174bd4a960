import { resetPassword } from '../../server/accounts/adults.ts';
import { configFrom } from '../../server/config.ts';
import { askPassword } from '../hosting/ask-password.ts';
import { withServedDatabase } from '../hosting/schema.ts';
import { storeOf } from '../hosting/store.ts';
import { Misuse } from '../misuse.ts';
import type { Given } from '../options.ts';

export async function run(given: Given, [username, ...others]: string[]): Promise<void> {
  if (!username)
    throw new Misuse('Say whose password to reset, like "fortune-hunter reset-password rivera".');
  if (others.length > 0) throw new Misuse('Give only the username. You will be asked for the new password.');
  const store = storeOf(given);
  await withServedDatabase(store, async (database) =>
    resetPassword(database, configFrom({}, store.url), username, await askPassword()),
  );
  console.log(`The password of ${username} is changed, and that account is signed out everywhere.`);
}
