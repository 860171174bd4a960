import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import type { Server } from 'socket.io';
import type { Context } from '../context.ts';
import { describeError } from '../http/errors.ts';

const PATIENCE_MS = 4000;
/** A round trip for each notification would take a turn of the event loop, and a busy process would fall behind. */
const NOTIFY_ALL =
  'SELECT pg_notify(channel, text) FROM unnest($1::text[], $2::text[]) AS notice (channel, text)';

type Notice = [channel: string, text: string];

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
  const unsent: Notice[] = [];
  let listener: pg.Client | undefined;
  let sent: Promise<unknown> = Promise.resolve();
  let [isClosed, isFailing] = [false, false];

  async function flush(): Promise<void> {
    const notices = unsent.splice(0);
    try {
      await sender.query(NOTIFY_ALL, [notices.map(([channel]) => channel), notices.map(([, text]) => text)]);
      isFailing = false;
    } catch (error) {
      if (!isFailing && !isClosed) log.error({ failure: describeError(error) }, 'party channel');
      isFailing = true;
    }
  }

  /** The adapter asks for notifications, and for the sweeping of a table that there is no need of. */
  function query(_: string, notice?: Notice): Promise<unknown> {
    if (notice && unsent.push(notice) === 1) sent = sent.then(flush);
    return sent;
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

  io.adapter(createAdapter({ query, connect } as unknown as pg.Pool));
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
