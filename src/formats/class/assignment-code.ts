import type { Result } from '../versioned.ts';
import {
  CODE_SIGNS,
  CODED_DUNGEONS,
  CODED_KINDS,
  CODED_STANDARDS,
  LOOK_ALIKES,
} from './assignment-tables.ts';
import { type Assignment, assignmentSchema, MAX_TITLE_LENGTH, type Work } from './assignment.ts';

/**
 * An assignment that travels with no server. Its id is its short code, which holds all of it but the title,
 * so every route leads to the same id.
 */
export interface Handout {
  assignment: Assignment;
  /** Otherwise the device asks who it is for. */
  wholeClass: boolean;
}

export type CodeError = 'mistyped' | 'newer';

/** Tells apart two assignments that ask for the same work. */
export const SERIALS = 32_768;
/** No code has more signs than this. */
const LONGEST_CODE = 32;

const VERSION = 0;
const BASE = CODE_SIGNS.length;
const LEAST_DIGITS = 8;
const CHECK_DIGITS = 2;
const LONGEST_GROUP = 5;
const PACK_ID_DIGITS = 16;
/** How many values each field has room for. A code is one number, with its fields in this order from the low end. */
const ROOM = { version: 4, serial: SERIALS, flag: 2, problems: 100, kind: 4, entry: 128, hex: 16 };

type Field = [value: number, room: number];

/** In a prime base these two sums show up any wrong sign, and in a code of up to 24 signs any two. */
function checkOf(digits: number[]): number[] {
  const sum = (weight: (place: number) => number): number =>
    digits.reduce((total, digit, place) => total + digit * weight(place), digits.length) % BASE;
  return [sum(() => 1), sum((place) => place + 1)];
}

function workFields(work: Work): Field[] {
  const kind = (name: (typeof CODED_KINDS)[number]): Field => [CODED_KINDS.indexOf(name), ROOM.kind];
  function entry(table: readonly string[], id: string): Field {
    if (!table.includes(id)) throw new RangeError(`No code can name "${id}".`);
    return [table.indexOf(id) + 1, ROOM.entry];
  }
  if (work.kind === 'dungeon') return [kind('dungeon'), entry(CODED_DUNGEONS, work.dungeon)];
  if (work.kind === 'standards')
    return [kind('standards'), ...work.standards.map((id) => entry(CODED_STANDARDS, id))];
  if (work.pack === null) return [kind('bank')];
  if (work.pack.length !== PACK_ID_DIGITS || /[^\da-f]/.test(work.pack))
    throw new RangeError(`No code can name "${work.pack}".`);
  return [kind('pack'), ...[...work.pack].map((digit): Field => [parseInt(digit, ROOM.hex), ROOM.hex])];
}

/** Gives an assignment its code for an id. `serial` is below `SERIALS`. */
export function handoutOf(terms: Omit<Assignment, 'id'>, wholeClass: boolean, serial: number): Handout {
  const fields: Field[] = [
    [VERSION, ROOM.version],
    [serial, ROOM.serial],
    ...[wholeClass, terms.timers, terms.hidesGames].map((flag): Field => [Number(flag), ROOM.flag]),
    [terms.problems - 1, ROOM.problems],
    ...workFields(terms.work),
  ];
  let number = fields.reduceRight((high, [value, room]) => high * BigInt(room) + BigInt(value), 0n);
  const digits: number[] = [];
  for (; number > 0n || digits.length < LEAST_DIGITS; number /= BigInt(BASE))
    digits.push(Number(number % BigInt(BASE)));
  const id = [...digits, ...checkOf(digits)].map((digit) => CODE_SIGNS[digit]).join('');
  return { assignment: assignmentSchema.parse({ ...terms, id }), wholeClass };
}

class Fields {
  private rest: bigint;

  constructor(digits: number[]) {
    this.rest = digits.reduceRight((high, digit) => high * BigInt(BASE) + BigInt(digit), 0n);
  }

  get isSpent(): boolean {
    return this.rest === 0n;
  }

  take(room: number): number {
    const value = Number(this.rest % BigInt(room));
    this.rest /= BigInt(room);
    return value;
  }
}

/** Null if it names something that this release does not have. */
function readWork(fields: Fields): Work | null {
  const kind = CODED_KINDS[fields.take(ROOM.kind)];
  if (kind === 'bank') return { kind: 'pack', pack: null };
  if (kind === 'pack') {
    const digits = Array.from({ length: PACK_ID_DIGITS }, () => fields.take(ROOM.hex).toString(ROOM.hex));
    return { kind, pack: digits.join('') };
  }
  if (kind === 'dungeon') {
    const dungeon = CODED_DUNGEONS[fields.take(ROOM.entry) - 1];
    return dungeon === undefined ? null : { kind, dungeon };
  }
  const standards: string[] = [];
  while (!fields.isSpent) {
    const standard = CODED_STANDARDS[fields.take(ROOM.entry) - 1];
    if (standard === undefined) return null;
    standards.push(standard);
  }
  return { kind: 'standards', standards };
}

/** What was typed, as signs: case, spaces, dashes and look-alikes are forgiven. */
function tidyCode(typed: string): string {
  const signs = [
    ...typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s\p{P}]/gu, ''),
  ];
  return signs.map((sign) => LOOK_ALIKES[sign] ?? sign).join('');
}

/** A code as it is written on a board. */
export function groupedCode(code: string): string {
  const size = Math.ceil(code.length / Math.ceil(code.length / LONGEST_GROUP));
  return [...code].map((sign, i) => (i > 0 && i % size === 0 ? ` ${sign}` : sign)).join('');
}

export function readCode(typed: string, title = ''): Result<Handout, CodeError> {
  const mistyped = { ok: false, error: 'mistyped' } as const;
  const id = tidyCode(typed);
  if (id.length < LEAST_DIGITS + CHECK_DIGITS || id.length > LONGEST_CODE) return mistyped;
  const signs = [...id].map((sign) => CODE_SIGNS.indexOf(sign));
  const digits = signs.slice(0, -CHECK_DIGITS);
  if (signs.includes(-1) || checkOf(digits).join() !== signs.slice(-CHECK_DIGITS).join()) return mistyped;

  const fields = new Fields(digits);
  if (fields.take(ROOM.version) > VERSION) return { ok: false, error: 'newer' };
  const serial = fields.take(ROOM.serial);
  const flag = (): boolean => fields.take(ROOM.flag) === 1;
  const [wholeClass, timers, hidesGames] = [flag(), flag(), flag()];
  const problems = fields.take(ROOM.problems) + 1;
  const work = readWork(fields);
  if (!work) return { ok: false, error: 'newer' };
  const terms = assignmentSchema.safeParse({ id, title, work, problems, timers, hidesGames });
  const handout = terms.success ? handoutOf(terms.data, wholeClass, serial) : null;
  return handout?.assignment.id === id ? { ok: true, value: handout } : mistyped;
}

/** What follows `#/do/` in a link. Its last sign is never one that a chat program would take for punctuation. */
export function writeLinkPart({ id, title }: Assignment): string {
  const words = new URLSearchParams({ t: title }).toString().replace(/[.*_-]/g, escapeSign);
  return title === '' ? id : `${id}?${words}`;
}

function escapeSign(sign: string): string {
  return `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
}

/** Reads a short code, a whole link, or the part of one after `#/do/`. A title that was cut short does no harm. */
export function readLink(text: string): Result<Handout, CodeError> {
  const [code = '', query = ''] = (text.trim().split('#/do/').pop() ?? '').split('?');
  const title = new URLSearchParams(query).get('t') ?? '';
  return readCode(code.replaceAll('%20', ''), title.replace(/\p{Cc}/gu, ' ').slice(0, MAX_TITLE_LENGTH));
}
