import { CLASS_FORMAT, type KeptClass } from '../formats/class/class-file.ts';
import {
  fullNameSchema,
  MAX_FULL_NAME_LENGTH,
  MOST_PUPILS,
  type ClassLabel,
  type Pupil,
} from '../formats/class/class.ts';
import { combineReports } from '../formats/hand-in/combine.ts';
import {
  file,
  isNews,
  mergeClasses,
  verdictsOn,
  type Arrival,
  type Merged,
} from '../formats/hand-in/filing.ts';
import { readVersioned, type Result } from '../formats/versioned.ts';
import type { ClassSource, Outcome } from '../game/classroom/source.ts';
import { DAY_MS, isLikelyDay } from '../game/learning/class/clocks.ts';
import type { Message } from '../text/message.ts';
import { randomId } from './ids.ts';
import { currentStanding } from './standing.ts';
import type { Store } from './store.ts';
import type { Reader, Tables } from './tables.ts';

const PREFIX = 'class/';
const keyOf = (id: string): string => `${PREFIX}${id}/`;

type Checked<Value> = Result<Value, Message>;

const REFUSALS = {
  gone: { key: 'collect.class-gone' },
  damaged: { key: 'collect.class-damaged' },
  newer: { key: 'collect.class-newer' },
  name: { key: 'class.bad-name', params: { most: MAX_FULL_NAME_LENGTH } },
  full: { key: 'collect.class-full', params: { most: MOST_PUPILS } },
  unerased: { key: 'collect.not-deleted' },
} satisfies Record<string, Message>;

const refuse = (why: keyof typeof REFUSALS): Checked<never> => ({ ok: false, error: REFUSALS[why] });

/** The classes that a teacher keeps on this device. */
export interface DeviceClasses extends ClassSource {
  /** The class as it is kept, with whatever its players on this device have done since. */
  open(classId: string): Outcome<KeptClass>;
  /** Every class that can be read, as it was last kept. */
  all(): Promise<KeptClass[]>;
  /** `matches` gives pupils' ids by players' ids. It never changes a match that has been made. */
  file(classId: string, arrivals: Arrival[], matches?: ReadonlyMap<string, string>): Outcome;
  /** Null undoes a match, and the work waits for another. */
  match(classId: string, player: string, pupilId: string | null): Outcome;
  discard(classId: string, player: string): Outcome;
  /** What a class from a file would add to this device's copy of it, or null if there is none. */
  previewMerge(other: KeptClass): Outcome<Merged | null>;
  merge(other: KeptClass): Outcome;
}

async function readClass(tables: Reader, id: string): Promise<Checked<KeptClass>> {
  const stored = await tables.get('classes', keyOf(id));
  if (stored === undefined) return refuse('gone');
  const row = readVersioned(CLASS_FORMAT, stored);
  return row.ok ? row : refuse(row.error);
}

/** Nothing is stored that would not open again. */
async function putClass(tables: Tables, kept: KeptClass): Promise<Checked<null>> {
  const names = [kept, ...kept.pupils].map(({ name }) => name);
  if (names.some((name) => !fullNameSchema.safeParse(name).success)) return refuse('name');
  if (kept.pupils.length > MOST_PUPILS) return refuse('full');
  const checked = CLASS_FORMAT.schema.safeParse(kept);
  if (!checked.success) return refuse('damaged');
  await tables.put('classes', keyOf(kept.id), { version: CLASS_FORMAT.version, ...checked.data });
  return { ok: true, value: null };
}

/** A copy that cannot be read is of no use, so a file takes its place. One from a later release stays. */
async function mergeInto(tables: Reader, other: KeptClass): Promise<Checked<Merged | null>> {
  const own = await readClass(tables, other.id);
  if (own.ok) return { ok: true, value: mergeClasses(own.value, other) };
  return own.error === REFUSALS.newer ? own : { ok: true, value: null };
}

function labelOf({ id, name, pupils }: KeptClass): ClassLabel {
  return { id, name: name.trim(), pupils: pupils.length };
}

function pupilsOf({ pupils, filed }: KeptClass): Pupil[] {
  return pupils.map(({ id, name }) => {
    const hers = filed.filter(({ pupil }) => pupil === id).sort((a, b) => a.heard - b.heard);
    const heard = hers[hers.length - 1]?.heard ?? null;
    const report = combineReports(hers.map((entry) => entry.report));
    // Work may be handed in long after it was done.
    const lastDay = report.days.filter(({ day }) => isLikelyDay(day)).pop()?.day ?? Infinity;
    const answered =
      heard !== null && report.totals.tries > 0 ? Math.min(heard, (lastDay + 1) * DAY_MS) : null;
    return { id, name, heard, answered, report };
  });
}

function withoutPupil(kept: KeptClass, gone: string): KeptClass {
  return {
    ...kept,
    pupils: kept.pupils.filter(({ id }) => id !== gone),
    filed: kept.filed.filter(({ pupil }) => pupil !== gone),
    assignments: kept.assignments
      .map((work) => ({ ...work, pupils: work.pupils && work.pupils.filter((id) => id !== gone) }))
      .filter(({ pupils }) => pupils?.length !== 0),
  };
}

export function openDeviceClasses(store: Store, now: () => number = Date.now): DeviceClasses {
  const { database } = store;

  function change(id: string, edit: (kept: KeptClass) => Partial<KeptClass>): Outcome {
    return database.write(async (tables) => {
      const kept = await readClass(tables, id);
      return kept.ok ? putClass(tables, { ...kept.value, ...edit(kept.value) }) : kept;
    });
  }

  function fileAll(id: string, arrivals: Arrival[], matches?: ReadonlyMap<string, string>): Outcome {
    return change(id, (before) => {
      const { filed, pupils } = file(before, arrivals, Math.floor(now()));
      const chosen = (player: string): string | null =>
        pupils.find((pupil) => pupil.id === matches?.get(player))?.id ?? null;
      return { filed: filed.map((entry) => ({ ...entry, pupil: entry.pupil ?? chosen(entry.player) })) };
    });
  }

  async function all(): Promise<KeptClass[]> {
    const rows = await database.read((tables) => tables.list('classes', PREFIX));
    return rows
      .map(([, stored]) => readVersioned(CLASS_FORMAT, stored))
      .flatMap((row) => (row.ok ? row.value : []))
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  }

  async function open(id: string): Outcome<KeptClass> {
    const kept = await database.read((tables) => readClass(tables, id));
    if (!kept.ok) return kept;
    const { players } = await store.players();
    const arrivals: Arrival[] = [];
    for (const player of players.filter((here) =>
      kept.value.filed.some((entry) => entry.player === here.id),
    )) {
      const standing = await currentStanding(store, player.id);
      if (standing) arrivals.push({ standing, code: null, hint: player.name });
    }
    if (![...verdictsOn(kept.value, arrivals).values()].some(isNews)) return kept;
    await fileAll(id, arrivals);
    return database.read((tables) => readClass(tables, id));
  }

  return {
    all,
    open,
    list: async () => ({ ok: true, value: (await all()).map(labelOf) }),
    async create(name) {
      const kept = { id: randomId(), name, pupils: [], assignments: [], filed: [] };
      const put = await database.write((tables) => putClass(tables, kept));
      return put.ok ? { ok: true, value: labelOf(kept) } : put;
    },
    async report(id) {
      const kept = await open(id);
      if (!kept.ok) return kept;
      const { name, assignments } = kept.value;
      return { ok: true, value: { id, name, now: now(), pupils: pupilsOf(kept.value), assignments } };
    },
    rename: (id, name) => change(id, () => ({ name })),
    async remove(id) {
      const erased = await database.erase(['classes'], [keyOf(id)]);
      return erased.ok ? erased : refuse('unerased');
    },
    addPupils: (id, names) =>
      change(id, ({ pupils }) => ({
        pupils: [...pupils, ...names.map((name) => ({ id: randomId(), name }))],
      })),
    renamePupil: (id, pupilId, name) =>
      change(id, ({ pupils }) => ({
        pupils: pupils.map((pupil) => (pupil.id === pupilId ? { ...pupil, name } : pupil)),
      })),
    removePupil: (id, pupilId) => change(id, (kept) => withoutPupil(kept, pupilId)),
    setWork: (id, assignment, pupils) =>
      change(id, ({ assignments }) =>
        assignments.some((work) => work.assignment.id === assignment.id)
          ? {}
          : { assignments: [{ assignment, pupils, set: Math.floor(now()), closed: false }, ...assignments] },
      ),
    closeWork: (id, assignmentId, closed) =>
      change(id, ({ assignments }) => ({
        assignments: assignments.map((work) =>
          work.assignment.id === assignmentId ? { ...work, closed } : work,
        ),
      })),
    file: fileAll,
    match: (id, player, pupilId) =>
      change(id, ({ filed, pupils }) => {
        const pupil = pupils.find((other) => other.id === pupilId)?.id ?? null;
        return { filed: filed.map((entry) => (entry.player === player ? { ...entry, pupil } : entry)) };
      }),
    discard: (id, player) =>
      change(id, ({ filed }) => ({ filed: filed.filter((entry) => entry.player !== player) })),
    previewMerge: (other) => database.read((tables) => mergeInto(tables, other)),
    merge: (other) =>
      database.write(async (tables) => {
        const outcome = await mergeInto(tables, other);
        return outcome.ok ? putClass(tables, outcome.value?.merged ?? other) : outcome;
      }),
  };
}
