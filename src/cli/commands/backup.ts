import { describeTally } from '../backup/format.ts';
import { writeBackup } from '../backup/write.ts';
import { withServedDatabase } from '../hosting/schema.ts';
import { storeOf } from '../hosting/store.ts';
import { type Given, onlyArgument } from '../options.ts';

export async function run(given: Given, positionals: string[]): Promise<void> {
  const path = onlyArgument(
    positionals,
    'Name the file to make, like "fortune-hunter backup friday.backup".',
  );
  const store = storeOf(given);
  const tally = await withServedDatabase(store, (database) =>
    database.snapshot((queries) => writeBackup(queries, path)),
  );
  console.log(`Copied ${describeTally(tally)} from ${store.name} to ${path}`);
}
