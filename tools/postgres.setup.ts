import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { HAS_POSTGRES, startCluster, type Cluster } from './postgres.ts';

/** Vitest's global set-up. Test files ask it for databases over loopback, so a run that needs none starts none. */
export default async function keepPostgres(): Promise<() => Promise<void>> {
  if (process.env.REQUIRE_POSTGRES && !HAS_POSTGRES)
    throw new Error('REQUIRE_POSTGRES is set, but PostgreSQL is not installed.');

  const path = `/${randomUUID()}`;
  let cluster: Promise<Cluster> | undefined;
  const keeper = createServer((request, response) => {
    if (request.url !== path) return void response.writeHead(404).end();
    cluster ??= startCluster();
    cluster
      .then((started) => started.createDatabase())
      .then(
        (url) => response.setHeader('Connection', 'close').end(url),
        (error: unknown) => response.writeHead(500).end(String(error)),
      );
  });
  await once(keeper.listen(0, '127.0.0.1'), 'listening');
  process.env.POSTGRES_KEEPER = `http://127.0.0.1:${(keeper.address() as AddressInfo).port}${path}`;

  return async () => {
    keeper.close().closeAllConnections();
    // A cluster that failed to start has already failed the tests that asked for it.
    const started = await cluster?.catch(() => undefined);
    await started?.stop();
  };
}
