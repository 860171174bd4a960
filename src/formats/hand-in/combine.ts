import { EMPTY_REPORT, MOST_DAYS } from '../../game/learning/class/record.ts';
import { sumOf } from '../../game/learning/class/tally.ts';
import type { Report, Tally } from '../class/report.ts';

function joined<Value>(
  a: [string, Value][],
  b: [string, Value][],
  join: (a: Value, b: Value) => Value,
): [string, Value][] {
  const all = new Map(a);
  for (const [key, value] of b) {
    const before = all.get(key);
    all.set(key, before ? join(before, value) : value);
  }
  return [...all];
}

function joinedRecords<Value>(
  a: Record<string, Value>,
  b: Record<string, Value>,
  join: (a: Value, b: Value) => Value,
): Record<string, Value> {
  return Object.fromEntries(joined(Object.entries(a), Object.entries(b), join));
}

function joinedLists<Value>(
  a: Value[],
  b: Value[],
  keyOf: (value: Value) => string,
  join: (a: Value, b: Value) => Value,
): Value[] {
  const keyed = (values: Value[]): [string, Value][] => values.map((value) => [keyOf(value), value]);
  return joined(keyed(a), keyed(b), join).map(([, value]) => value);
}

const add = (a: Tally, b: Tally): Tally => sumOf([a, b]);

function meanRating(a: Tally & { rating: number }, b: Tally & { rating: number }): number {
  const tries = a.tries + b.tries;
  return tries === 0 ? b.rating : Math.round((100 * (a.rating * a.tries + b.rating * b.tries)) / tries) / 100;
}

function combine(a: Report, b: Report): Report {
  return {
    totals: add(a.totals, b.totals),
    rating: meanRating({ ...a.totals, rating: a.rating }, { ...b.totals, rating: b.rating }),
    skills: joinedRecords(a.skills, b.skills, (x, y) => ({
      ...add(x, y),
      rating: meanRating(x, y),
      stars: Math.max(x.stars, y.stars),
    })),
    mistakes: joinedLists(
      a.mistakes,
      b.mistakes,
      ({ skill, mistake }) => `${skill} ${mistake}`,
      (x, y) => ({ ...y, shown: x.shown + y.shown, chances: x.chances + y.chances }),
    ).sort((x, y) => y.shown - x.shown),
    facts: { ...a.facts, ...b.facts },
    quiz: add(a.quiz, b.quiz),
    days: joinedLists(
      a.days,
      b.days,
      ({ day }) => String(day),
      (x, y) => ({ ...y, ...add(x, y) }),
    )
      .sort((x, y) => x.day - y.day)
      .slice(-MOST_DAYS),
    latest: b.latest,
    assignments: joinedRecords(a.assignments, b.assignments, add),
    ...((a.coarse || b.coarse) && { coarse: true }),
  };
}

/** One report on a pupil who has played as several players, given with the latest last. */
export function combineReports(reports: Report[]): Report {
  return reports.length === 0 ? EMPTY_REPORT : reports.reduce(combine);
}
