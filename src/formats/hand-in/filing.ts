import { DAY_MS, isLikelyDay } from '../../game/learning/class/clocks.ts';
import { MOST_DAYS, MOST_EXAMPLES, reportOf } from '../../game/learning/class/record.ts';
import { NO_TALLY, sumOf } from '../../game/learning/class/tally.ts';
import type { Filed, KeptClass } from '../class/class-file.ts';
import type { Report } from '../class/report.ts';
import { hasWorkApart } from './fork.ts';
import { readCode, writeCode, type HandIn } from './link.ts';

/** One player's work as it reaches the teacher: a link, a file, or a player on the teacher's own device. */
export interface Arrival {
  standing: HandIn;
  /** Null where the work did not come as a link. */
  code: string | null;
  hint: string;
}

/**
 * `fuller` is the full history of work that had come only as a link. The last three went on from a link that was
 * not the latest: `overtaking` has the most answers even so, `forked` has fewer but adds to an assignment's tally,
 * and `astray` has nothing that can be added.
 */
type Verdict = 'new' | 'newer' | 'fuller' | 'repeated' | 'older' | 'overtaking' | 'forked' | 'astray';

type Tallies = Report['assignments'];

/** How far some work goes, and whether it is known only from a link. */
interface Extent {
  counter: number;
  isCoarse: boolean;
  tallies: Tallies;
  /** Null if a later release wrote its link. */
  standing: HandIn | null;
}

function extentOf({ counter, code, report }: Filed): Extent {
  const link = readCode(code);
  const standing = link.ok ? link.value : null;
  return { counter, isCoarse: report.coarse === true, tallies: report.assignments, standing };
}

/** Of each assignment, the tally that goes further. Two that went on from one link overlap, so they are not added. */
function furthest(before: Tallies | undefined, after: Tallies): Tallies {
  const ahead = Object.entries(before ?? {}).filter(([id, { tries }]) => tries > (after[id]?.tries ?? 0));
  return { ...before, ...after, ...Object.fromEntries(ahead) };
}

const isApart = ({ standing: other }: Extent, { standing: held }: Extent): boolean =>
  other !== null && held !== null && hasWorkApart(other, held);

function compare(before: Extent | undefined, after: Extent): Verdict {
  if (!before) return 'new';
  if (after.counter > before.counter) return isApart(before, after) ? 'overtaking' : 'newer';
  if (isApart(after, before)) {
    const adds = Object.entries(after.tallies).some(
      ([id, { tries }]) => tries > (before.tallies[id]?.tries ?? 0),
    );
    return adds ? 'forked' : 'astray';
  }
  if (after.counter < before.counter) return 'older';
  return before.isCoarse && !after.isCoarse ? 'fuller' : 'repeated';
}

export const isNews = (verdict: Verdict): boolean => !['repeated', 'older', 'astray'].includes(verdict);
export const isFork = (verdict: Verdict): boolean => ['overtaking', 'forked', 'astray'].includes(verdict);
const replaces = (verdict: Verdict): boolean => isNews(verdict) && verdict !== 'forked';

/** In the order of filing, which is each player's earliest work first, so that a term's links give its days. */
export function verdictsOn({ filed }: KeptClass, arrivals: readonly Arrival[]): Map<Arrival, Verdict> {
  const arriving = new Set(arrivals.map(({ standing }) => standing.player));
  const extents = new Map(
    filed.filter(({ player }) => arriving.has(player)).map((entry) => [entry.player, extentOf(entry)]),
  );
  const verdicts = new Map<Arrival, Verdict>();
  for (const arrival of [...arrivals].sort((a, b) => a.standing.reach.counter - b.standing.reach.counter)) {
    const { standing } = arrival;
    const { player, reach, record } = standing;
    const before = extents.get(player);
    const after = {
      counter: reach.counter,
      isCoarse: record.coarse,
      tallies: reportOf(record).assignments,
      standing,
    };
    const verdict = compare(before, after);
    const tallies = furthest(before?.tallies, after.tallies);
    if (isNews(verdict)) extents.set(player, { ...(before && !replaces(verdict) ? before : after), tallies });
    verdicts.set(arrival, verdict);
  }
  return verdicts;
}

/** A link has no days, so what it adds to the last one is put down to the day of its latest answer. */
function daysAfter(before: Report | undefined, report: Report, day: number): Report['days'] {
  const days = before?.days ?? [];
  const was = sumOf(Object.values(before?.skills ?? {}));
  const is = sumOf(Object.values(report.skills));
  const tries = is.tries - was.tries;
  if (tries <= 0) return days;
  const right = Math.min(tries, Math.max(0, is.right - was.right));
  const sameDay = days.find((other) => other.day === day);
  const latest = { ...sumOf([sameDay ?? NO_TALLY, { tries, right }]), day, rating: report.rating };
  return [...days.filter((other) => other !== sameDay), latest].slice(-MOST_DAYS);
}

/** What a link had no room for is kept from the report before it. */
function reportAfter(before: Report | undefined, report: Report, day: number): Report {
  const assignments = furthest(before?.assignments, report.assignments);
  if (!report.coarse) return { ...report, assignments };
  const mistakes = report.mistakes.map((named) => {
    const earlier = before?.mistakes.find(
      ({ skill, mistake }) => skill === named.skill && mistake === named.mistake,
    );
    const examples = [...(earlier?.examples ?? []), ...named.examples];
    return {
      ...named,
      examples: [...new Map(examples.map((one) => [JSON.stringify(one), one])).values()].slice(
        -MOST_EXAMPLES,
      ),
    };
  });
  return {
    ...report,
    mistakes,
    facts: { ...before?.facts, ...report.facts },
    assignments,
    days: daysAfter(before, report, day),
  };
}

function withFiled(kept: KeptClass, entry: Filed): KeptClass {
  const isKnown = kept.filed.some(({ player }) => player === entry.player);
  const filed = kept.filed.map((other) => (other.player === entry.player ? entry : other));
  return { ...kept, filed: isKnown ? filed : [...filed, entry] };
}

function withArrival(kept: KeptClass, { standing, code, hint }: Arrival, now: number): KeptClass {
  const before = kept.filed.find(({ player }) => player === standing.player);
  const today = Math.floor(now / DAY_MS);
  const day = isLikelyDay(standing.day) && standing.day <= today + 1 ? standing.day : today;
  return withFiled(kept, {
    player: standing.player,
    pupil: before?.pupil ?? null,
    counter: standing.reach.counter,
    code: code ?? writeCode(standing),
    hint: hint || (before?.hint ?? ''),
    heard: now,
    report: reportAfter(before?.report, reportOf(standing.record), day),
  });
}

function withTallies(kept: KeptClass, { standing }: Arrival, now: number): KeptClass {
  const before = kept.filed.find(({ player }) => player === standing.player);
  if (!before) return kept;
  const assignments = furthest(reportOf(standing.record).assignments, before.report.assignments);
  return withFiled(kept, { ...before, heard: now, report: { ...before.report, assignments } });
}

/** Work that is no news changes nothing. */
export function file(kept: KeptClass, arrivals: readonly Arrival[], now: number): KeptClass {
  return [...verdictsOn(kept, arrivals)].reduce(
    (sum, [arrival, verdict]) =>
      isNews(verdict) ? (replaces(verdict) ? withArrival : withTallies)(sum, arrival, now) : sum,
    kept,
  );
}

export interface Merged {
  merged: KeptClass;
  /** What the other copy adds. */
  pupils: string[];
  handIns: number;
  assignments: number;
}

/** Each player's furthest work stays. Where the copies differ in a name or a match, `own` has its way. */
export function mergeClasses(own: KeptClass, other: KeptClass): Merged {
  const pupils = other.pupils.filter(({ id }) => !own.pupils.some((pupil) => pupil.id === id));
  const assignments = other.assignments.filter(
    ({ assignment }) => !own.assignments.some((work) => work.assignment.id === assignment.id),
  );
  let merged = {
    ...own,
    pupils: [...own.pupils, ...pupils],
    assignments: [...own.assignments, ...assignments].sort((a, b) => b.set - a.set),
  };
  let handIns = 0;
  for (const theirs of other.filed) {
    const ours = own.filed.find(({ player }) => player === theirs.player);
    const isFurther = replaces(compare(ours && extentOf(ours), extentOf(theirs)));
    const [further, behind] = isFurther || !ours ? [theirs, ours] : [ours, theirs];
    const report = {
      ...further.report,
      assignments: furthest(behind?.report.assignments, further.report.assignments),
    };
    merged = withFiled(merged, { ...further, report, pupil: ours?.pupil ?? theirs.pupil });
    handIns += Number(isFurther);
  }
  return { merged, pupils: pupils.map(({ name }) => name), handIns, assignments: assignments.length };
}
