import type { FastifyBaseLogger } from 'fastify';
import type { Config } from './config.ts';
import type { Database } from './database/database.ts';
import type { Turns } from './turns.ts';

/** What the parts of a running server share. */
export interface Context {
  config: Config;
  database: Database;
  secret: CryptoKey;
  log: FastifyBaseLogger;
  /** This process's name in answers and saves that it makes itself. */
  device: string;
  /** Aborts when the server begins to close. */
  closing: AbortSignal;
  /** The checks of passwords that are under way. */
  guesses: Turns;
}
