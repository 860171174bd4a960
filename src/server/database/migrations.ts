import { sql } from 'kysely';
import { ConfigError } from '../config.ts';
import type { Database } from './connection.ts';

/** Any number will do, as long as every process takes the same lock. */
const MIGRATION_LOCK = 4173;

const OWNED = 'text not null references accounts (id) on delete cascade';
const IN_CLASS = 'text not null references classes (id) on delete cascade';

/** Each is a list of statements that both databases take. A released one never changes. */
const MIGRATIONS: readonly string[][] = [
  [
    'create table settings (name text not null primary key, value text not null)',
    `create table accounts (id text not null primary key, role text not null, epoch text not null,
      created bigint not null, last_login bigint, heard bigint, answered bigint, answers bigint not null,
      answers_right bigint not null, answer_bytes bigint not null, hero text)`,
    `create table adults (id ${OWNED} primary key, username text not null, username_key text not null unique,
      email text not null, email_key text not null unique, password_hash text not null)`,
    `create table classes (id text not null primary key, teacher ${OWNED}, name text not null,
      code text not null unique, leaderboards bigint not null, created bigint not null)`,
    'create index classes_by_teacher on classes (teacher)',
    `create table pupils (id ${OWNED} primary key, class_id ${IN_CLASS}, place bigint not null,
      name text not null, pictures text not null, listed bigint not null, unique (class_id, pictures))`,
    `create table assignments (class_id ${IN_CLASS}, id text not null, place bigint not null,
      assignment text not null, pupils text, created bigint not null, closed bigint not null,
      primary key (class_id, id))`,
    `create table packs (class_id ${IN_CLASS}, id text not null, bytes bigint not null, pack text not null,
      primary key (class_id, id))`,
    `create table answers (account ${OWNED}, device text not null, sequence bigint not null,
      arrival bigint not null, question text, answer text not null,
      primary key (account, device, sequence))`,
    'create unique index answers_by_arrival on answers (account, arrival)',
    'create index answers_by_question on answers (account, question) where question is not null',
    `create table heads (account ${OWNED}, device text not null, highest bigint not null,
      count bigint not null, primary key (account, device))`,
    `create table saves (account ${OWNED}, game text not null, place bigint not null, saved bigint not null,
      lineage text not null, scores text not null, slots text not null, primary key (account, game, place))`,
    `create table records (account ${OWNED} primary key, version bigint not null, folded bigint not null,
      report text, tip text, base text)`,
    'create table invitations (digest text not null primary key, expires bigint not null)',
    `create table throttles (subject text not null, source text not null, due bigint not null,
      primary key (subject, source))`,
    'create index throttles_by_due on throttles (due)',
  ],
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/**
 * Runs the missing migrations in one transaction, which other processes wait for. Kysely's own Migrator uses
 * none on SQLite, where a kill would leave half of a schema.
 */
export function migrate(database: Database): Promise<void> {
  return database.write(async (queries) => {
    if (database.dialect === 'postgres')
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(queries);
    await sql`create table if not exists migrations (version bigint not null primary key)`.execute(queries);
    const { rows } = await sql`select version from migrations`.execute(queries);
    if (rows.length > SCHEMA_VERSION)
      throw new ConfigError('This database was made by a newer release of Fortune Hunter');
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < rows.length) continue;
      for (const statement of migration) await sql.raw(statement).execute(queries);
      await sql`insert into migrations (version) values (${index + 1})`.execute(queries);
    }
  });
}
