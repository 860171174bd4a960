import type { Kysely } from 'kysely';

/**
 * Every column is text or a whole number, so that rows are the same on both databases. A time is milliseconds
 * since 1970. Free text is kept inside JSON, which escapes the NUL that PostgreSQL would refuse.
 */
export interface Tables {
  settings: { name: string; value: string };
  accounts: {
    id: string;
    role: 'adult' | 'pupil';
    /** A token holds the epoch in which it was made, and ends when that changes. */
    epoch: string;
    created: number;
    last_login: number | null;
    heard: number | null;
    answered: number | null;
    /** The number of its answers, of the right ones, and their size. */
    answers: number;
    answers_right: number;
    answer_bytes: number;
    hero: string | null;
  };
  adults: {
    id: string;
    username: string;
    username_key: string;
    email: string;
    email_key: string;
    password_hash: string;
  };
  classes: { id: string; teacher: string; name: string; code: string; leaderboards: Flag; created: number };
  pupils: { id: string; class_id: string; place: number; name: string; pictures: string; listed: Flag };
  assignments: {
    class_id: string;
    id: string;
    place: number;
    assignment: string;
    pupils: string | null;
    created: number;
    closed: Flag;
  };
  packs: { class_id: string; id: string; bytes: number; pack: string };
  answers: {
    account: string;
    device: string;
    sequence: number;
    /** Counts the account's answers from 1, in the order in which they came. */
    arrival: number;
    question: string | null;
    answer: string;
  };
  heads: { account: string; device: string; highest: number; count: number };
  saves: {
    account: string;
    game: string;
    place: number;
    saved: number;
    lineage: string;
    scores: string;
    slots: string;
  };
  /** A cache of the fold of a pupil's first `folded` arrivals. */
  records: {
    account: string;
    version: number;
    folded: number;
    report: string | null;
    tip: string | null;
    base: string | null;
  };
  invitations: { digest: string; expires: number };
  throttles: { subject: string; source: string; due: number };
}

type Flag = 0 | 1;

/** The database, or a transaction in it. */
export type Queries = Kysely<Tables>;

/** Each table's primary key. A table comes after those that it refers to. */
export const TABLE_KEYS: { [Name in keyof Tables]: readonly (keyof Tables[Name] & string)[] } = {
  settings: ['name'],
  accounts: ['id'],
  adults: ['id'],
  classes: ['id'],
  pupils: ['id'],
  assignments: ['class_id', 'id'],
  packs: ['class_id', 'id'],
  answers: ['account', 'device', 'sequence'],
  heads: ['account', 'device'],
  saves: ['account', 'game', 'place'],
  records: ['account'],
  invitations: ['digest'],
  throttles: ['subject', 'source'],
};

export const TABLES = Object.keys(TABLE_KEYS) as (keyof Tables)[];
