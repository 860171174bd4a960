import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Queries } from '../../server/database/tables.ts';
import { writeAlone } from '../backup/alone.ts';
import { describeTally } from '../backup/format.ts';
import { loadBackup } from '../backup/load.ts';
import { readBackup } from '../backup/read.ts';
import { writeBackup } from '../backup/write.ts';
import { failOnFile, Failure } from '../failure.ts';
import { type Store, storeOf, withDatabase } from '../hosting/store.ts';
import { type Given, onlyArgument } from '../options.ts';

async function keepCopy(queries: Queries, { folder }: Store): Promise<void> {
  const path = join(folder, `before-restore-${new Date().toISOString().replace(/[:.]/g, '-')}.backup`);
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) =>
    failOnFile(`Could not keep a copy of the database in ${folder}.`, error),
  );
  const tally = await writeBackup(queries, path);
  console.log(`The database held ${describeTally(tally)}. They are kept in ${path}`);
}

export async function run(given: Given, positionals: string[]): Promise<void> {
  const path = onlyArgument(positionals, 'Name the backup, like "fortune-hunter restore friday.backup".');
  const store = storeOf(given);
  // The whole file is read first, so that a bad one does not so much as make a folder.
  const { header, tally } = await readBackup(path);
  await withDatabase(store, (database) =>
    writeAlone(database, async (queries) => {
      if (await queries.selectFrom('accounts').select('id').limit(1).executeTakeFirst()) {
        if (!given.has('replace'))
          throw new Failure(
            `There are accounts in ${store.name} already. Add --replace to replace them; a backup of them will be kept.`,
          );
        await keepCopy(queries, store);
      }
      await loadBackup(queries, path);
    }),
  );
  console.log(`Restored ${describeTally(tally)}, as of ${header.made}, to ${store.name}`);
  console.log('Students deleted since then are back, and so are old passwords.');
}
