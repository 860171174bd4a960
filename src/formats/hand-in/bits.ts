import type { Unreadable } from '../versioned.ts';

/** Thrown where bits run out, or name something that no table has. */
export class UnreadableBits extends Error {
  constructor(readonly why: Unreadable) {
    super(`The link is ${why}.`);
  }
}

/** Bits are text of `0` and `1`. No number in a link has more digits than a safe integer. */
const MOST_DIGITS = 53;
/** No list is longer, so a false length cannot keep a reader busy. */
const LONGEST_LIST = 4000;

export class Source {
  private place = 0;

  constructor(private readonly bits: string) {}

  take(count: number): number {
    if (count > MOST_DIGITS || this.place + count > this.bits.length) throw new UnreadableBits('damaged');
    this.place += count;
    return parseInt(`0${this.bits.slice(this.place - count, this.place)}`, 2);
  }

  /** Counts the zeros before the next one, and takes that too. */
  zeros(): number {
    let count = 0;
    while (this.take(1) === 0) count++;
    return count;
  }
}

/** One way to turn a value into bits and back. Both directions are in one place, so they cannot disagree. */
export interface Codec<Value> {
  write(value: Value): string;
  read(source: Source): Value;
}
export type ValueOf<Of> = Of extends Codec<infer Value> ? Value : never;

export function mapped<Inner, Value>(
  inner: Codec<Inner>,
  toInner: (value: Value) => Inner,
  fromInner: (value: Inner) => Value,
): Codec<Value> {
  return { write: (value) => inner.write(toInner(value)), read: (source) => fromInner(inner.read(source)) };
}

export function fixed(width: number): Codec<number> {
  return {
    write: (value) => (width === 0 ? '' : value.toString(2).padStart(width, '0')),
    read: (source) => source.take(width),
  };
}

/** A number's `low` bits as they are, after the rest of it in another code. */
function split(high: Codec<number>, low: number): Codec<number> {
  const unit = 1 << low;
  return {
    write: (value) => high.write(Math.floor(value / unit)) + fixed(low).write(value % unit),
    read: (source) => high.read(source) * unit + source.take(low),
  };
}

const unary: Codec<number> = { write: (value) => `${'0'.repeat(value)}1`, read: (source) => source.zeros() };

/** Elias's gamma code: as many zeros as the number has further digits, and then its digits. */
const gamma: Codec<number> = {
  write(value) {
    if (!Number.isSafeInteger(value) || value < 0) throw new RangeError(`A link cannot hold ${value}.`);
    const digits = (value + 1).toString(2);
    return '0'.repeat(digits.length - 1) + digits;
  },
  read(source) {
    const further = source.zeros();
    return source.take(further) + parseInt(`1${'0'.repeat(further)}`, 2) - 1;
  },
};

/** A whole number of any size. It is shortest below 2 to the power `usualDigits`. */
export const whole = (usualDigits = 0): Codec<number> => split(gamma, usualDigits);

export const foldSign = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
export const unfoldSign = (value: number): number => (value % 2 === 1 ? -(value + 1) / 2 : value / 2);
export const signed = (usualDigits: number): Codec<number> =>
  mapped(whole(usualDigits), foldSign, unfoldSign);

export const flag = mapped<number, boolean>(fixed(1), Number, Boolean);

export function maybe<Value>(codec: Codec<Value>): Codec<Value | null> {
  return {
    write: (value) => (value === null ? '0' : `1${codec.write(value)}`),
    read: (source) => (flag.read(source) ? codec.read(source) : null),
  };
}

function times<Value>(count: number, read: () => Value): Value[] {
  if (count > LONGEST_LIST) throw new UnreadableBits('damaged');
  return Array.from({ length: count }, read);
}

export function list<Value>(codec: Codec<Value>): Codec<Value[]> {
  return {
    write: (values) => whole(1).write(values.length) + values.map((value) => codec.write(value)).join(''),
    read: (source) => times(whole(1).read(source), () => codec.read(source)),
  };
}

/** The fields go in the order in which they are listed here. */
export function fields<Value extends object>(codecs: {
  [Key in keyof Value]: Codec<Value[Key]>;
}): Codec<Value> {
  const keys = Object.keys(codecs) as (keyof Value)[];
  return {
    write: (value) => keys.map((key) => codecs[key].write(value[key])).join(''),
    read: (source) => Object.fromEntries(keys.map((key) => [key, codecs[key].read(source)])) as Value,
  };
}

/** A place past a table's end was given by a later release. */
export function entryOf<Name>(table: readonly Name[], place: number): Name {
  const name = table[place];
  if (name === undefined) throw new UnreadableBits('newer');
  return name;
}

export function among<Name>(table: readonly Name[], usualDigits: number): Codec<Name> {
  return mapped(
    whole(usualDigits),
    (name) => table.indexOf(name),
    (place) => entryOf(table, place),
  );
}

const WIDTHS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const LONGEST_RUN = 64;
/** The codes among which each column picks its shortest, with the number that each can hold up to. */
const COLUMN_CODES = WIDTHS.flatMap((width) => [
  { codec: fixed(width), limit: 1 << width },
  { codec: split(unary, width), limit: LONGEST_RUN << width },
  { codec: whole(width), limit: Infinity },
]);
const columnCode = fixed(5);

function writeColumn(values: number[]): string {
  const largest = Math.max(...values);
  return COLUMN_CODES.flatMap(({ codec, limit }, place) =>
    largest < limit ? columnCode.write(place) + values.map((value) => codec.write(value)).join('') : [],
  ).reduce((shortest, other) => (other.length < shortest.length ? other : shortest));
}

/** Rows of whole numbers, written a column at a time, since the numbers of one column are alike. */
export function table<Key extends string>(...keys: Key[]): Codec<Record<Key, number>[]> {
  return {
    write(rows) {
      const columns = rows.length === 0 ? [] : keys.map((key) => writeColumn(rows.map((row) => row[key])));
      return whole(2).write(rows.length) + columns.join('');
    },
    read(source) {
      const rows = times(whole(2).read(source), () => ({}) as Record<Key, number>);
      for (const key of rows.length === 0 ? [] : keys) {
        const { codec } = entryOf(COLUMN_CODES, columnCode.read(source));
        for (const row of rows) row[key] = codec.read(source);
      }
      return rows;
    },
  };
}

/** Rows by name, as the gaps between their places in a table. A name that the table lacks is left out. */
export function byName<Name extends string, Key extends string>(
  names: readonly Name[],
  ...keys: Key[]
): Codec<[Name, Record<Key, number>][]> {
  return mapped(
    table<Key | 'gap'>('gap', ...keys),
    (entries) =>
      entries
        .map(([name, row]) => ({ place: names.indexOf(name), row }))
        .filter(({ place }) => place >= 0)
        .sort((a, b) => a.place - b.place)
        .map(({ place, row }, at, all) => ({ ...row, gap: place - (all[at - 1]?.place ?? -1) - 1 })),
    (rows) => {
      let place = -1;
      return rows.map((row) => [entryOf(names, (place += row.gap + 1)), row]);
    },
  );
}

export function setOf<Name extends string>(names: readonly Name[]): Codec<Name[]> {
  return mapped(
    byName<Name, never>(names),
    (members) => [...new Set(members)].map((name) => [name, {}]),
    (entries) => entries.map(([name]) => name),
  );
}
