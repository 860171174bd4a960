import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { buildApp, portOf } from './app.ts';
import type { Config } from './config.ts';
import { openDatabase } from './database/database.ts';
import { ownAddress, roomAddresses } from './http/addresses.ts';

const CLOSING_MS = 5000;

export interface Server {
  /** Where this machine reaches it, with no final slash. */
  url: string;
  /** Where other devices reach it. */
  addresses: string[];
  port: number;
  /** Gives the requests under way five seconds to finish, and then closes the database. */
  close(): Promise<void>;
}

/** Browsers open connections that they never use, and Node does not count those as idle. */
function closerOf(app: FastifyInstance): () => Promise<void> {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  return async () => {
    const patience = setTimeout(() => sockets.forEach((socket) => socket.destroy()), CLOSING_MS);
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    await app.close().finally(() => clearTimeout(patience));
  };
}

export async function startServer(config: Config): Promise<Server> {
  const database = await openDatabase(config.databaseUrl);
  let closeApp = async (): Promise<void> => undefined;
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => (closed ??= closeApp().finally(() => database.close()));
  try {
    const app = await buildApp(config, database);
    closeApp = closerOf(app);
    await app.listen({ host: config.host, port: config.port });
    const port = portOf(app);
    return { url: ownAddress(config, port), addresses: roomAddresses(config, port), port, close };
  } catch (error) {
    await close();
    throw error;
  }
}
