import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import type { Server } from 'socket.io';
import type { Context } from '../context.ts';
import { describeError } from '../http/errors.ts';

const PATIENCE_MS = 4000;
/** The longest wait that a timer takes. The adapter would sweep its table of large messages, and there is none. */
const NEVER_MS = 2 ** 31 - 1;

export interface Channel {
  /** Resolves when all that has been published has gone out, or failed to. */
  sent(): Promise<unknown>;
  /** After Socket.IO has closed its adapter. */
  close(): Promise<void>;
}

const ignore = (): void => undefined;

/**
 * Gives Socket.IO its PostgreSQL adapter. In place of a pool, that gets one connection to send on, which keeps
 * messages in order, and one to listen on. `onListening` is called each time the latter has been made.
 */
export function openChannel(io: Server, { config, log }: Context, onListening: () => void): Channel {
  const settings = {
    connectionString: config.databaseUrl,
    application_name: 'fortune-hunter-party',
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
  };
  const sender = new pg.Pool({ ...settings, max: 1 });
  sender.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  let listener: pg.Client | undefined;
  let sent: Promise<unknown> = Promise.resolve();
  let [isClosed, isFailing] = [false, false];

  function query(text: string, values?: unknown[]): Promise<unknown> {
    const done = sender.query(text, values).then(
      () => (isFailing = false),
      (error: unknown) => {
        if (!isFailing && !isClosed) log.error({ failure: describeError(error) }, 'party channel');
        isFailing = true;
      },
    );
    sent = Promise.all([sent, done]).then(ignore);
    return done;
  }

  async function connect(): Promise<unknown> {
    // The adapter tries again after any failure, even once it is closed, so it is then left waiting.
    const never = new Promise(ignore);
    if (isClosed) return never;
    void listener?.removeAllListeners('end').end();
    const client = (listener = new pg.Client(settings).on('error', ignore).once('drain', onListening));
    await client.connect().catch((error: unknown) => (isClosed ? never : Promise.reject(error)));
    return isClosed ? never : Object.assign(client, { release: ignore });
  }

  io.adapter(createAdapter({ query, connect } as unknown as pg.Pool, { cleanupInterval: NEVER_MS }));
  return {
    sent: () => sent,
    async close() {
      isClosed = true;
      void listener?.removeAllListeners('end').end();
      await sent;
      await sender.end();
    },
  };
}
