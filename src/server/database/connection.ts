import type { Queries } from './tables.ts';

export interface Database {
  dialect: 'sqlite' | 'postgres';
  /** For single statements. SQLite has one connection, so inside `write` or `snapshot` use only what they give. */
  queries: Queries;
  /** A transaction, which resolves once it is durable. Its work should wait for nothing but its queries. */
  write<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value>;
  /** Reads the whole database as of one moment, while other processes go on writing. */
  snapshot<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}
