import { type Report, reportSchema } from '../../formats/class/report.ts';
import { EMPTY_REPORT, RECORD_VERSION, reportOf } from '../../game/learning/class/record.ts';
import type { Context } from '../context.ts';
import type { Queries } from '../database/tables.ts';
import { describeError } from '../http/errors.ts';
import { Turns } from '../turns.ts';
import type { Added } from './answers.ts';
import { advance, breathe, type Fold, NO_FOLD, pastLateOnes, stepsFrom } from './folds.ts';

/** Uploads fold this many answers at a time, which leaves a report fewer than this to fold. */
export const FOLD_EVERY = 16;
const MOST_FOLDED_BY_AN_UPLOAD = 1000;
/** A refold waits this long, so that all the uploads of a device that has been away share one. */
export const REFOLD_AFTER_MS = 20_000;

/** The cached folds of pupils' answers. */
export interface Records {
  /** Adds to each pupil a report of every answer that has been acknowledged. */
  withReports<Pupil extends { id: string }>(
    pupils: readonly Pupil[],
  ): Promise<(Pupil & { report: Report })[]>;
  /** Follows an upload. It never rejects, and does only a little work itself. */
  keepUp(pupil: string, upload: Added): Promise<void>;
  /** Resolves when no work is under way, once the server is closing. */
  finish(): Promise<void>;
}

/**
 * `tip` holds every answer. `base` stops at the last answer that came out of order, so that while one device's
 * clock is behind another's, each report folds only the answers in between again.
 */
interface Folds {
  tip: Fold;
  base?: Fold;
}

interface Folded extends Folds {
  pupil: string;
  report: Report;
}

/** It only updates, so it cannot bring a deleted pupil back. */
async function store(queries: Queries, { pupil, tip, base, report }: Folded): Promise<void> {
  await queries
    .updateTable('records')
    .set({
      version: RECORD_VERSION,
      folded: tip.through,
      report: JSON.stringify(report),
      tip: JSON.stringify(tip),
      ...(base && { base: JSON.stringify(base) }),
    })
    .where('account', '=', pupil)
    .where((held) => held('folded', '<=', tip.through).or('version', '!=', RECORD_VERSION))
    .execute();
}

/** Only this version of the fold can have written it, and checking it would cost more than all the folding. */
function parseFold(text: string | null | undefined): Fold {
  return text ? (JSON.parse(text) as Fold) : NO_FOLD;
}

async function refold(context: Context, pupil: string, tip: Fold, through: number): Promise<Folds> {
  const stored = context.database.queries
    .selectFrom('records')
    .select('base')
    .where((row) => row.and({ account: pupil, version: RECORD_VERSION }))
    .where('folded', '<=', through);
  for (const from of [parseFold((await stored.executeTakeFirst())?.base), NO_FOLD]) {
    const steps = await stepsFrom(context, pupil, from, through);
    if (steps === null) continue;
    const late = pastLateOnes(steps, tip);
    const base = await advance(context, pupil, from, through, steps, late);
    return { base, tip: await advance(context, pupil, base, through, steps.slice(late)) };
  }
  throw new Error('An empty fold takes any answers.');
}

/** Gives the report, with the folds if they are worth storing. Null if it would take over `most` answers, or a refold. */
async function catchUp(
  context: Context,
  pupil: string,
  most: number,
): Promise<Folded | { report: Report } | null> {
  await breathe(context);
  const row = await context.database.queries
    .selectFrom('records')
    .innerJoin('accounts', 'accounts.id', 'records.account')
    .select(['answers', 'version', 'folded', 'report'])
    .select((eb) => eb.case().when('folded', '<', eb.ref('answers')).then(eb.ref('tip')).end().as('tip'))
    .where('account', '=', pupil)
    .executeTakeFirst();
  if (!row || row.answers === 0) return { report: EMPTY_REPORT };
  const isCurrent = row.version === RECORD_VERSION;
  const cached = (): Report => (isCurrent && row.report ? (JSON.parse(row.report) as Report) : EMPTY_REPORT);
  if (isCurrent && row.folded === row.answers) return { report: cached() };

  const tip = parseFold(isCurrent ? row.tip : null);
  if (row.answers - tip.through > most) return null;
  const steps = await stepsFrom(context, pupil, tip, row.answers);
  if (steps === null && most !== Infinity) return null;
  const folds: Folds = steps
    ? { tip: await advance(context, pupil, tip, row.answers, steps), ...(!isCurrent && { base: NO_FOLD }) }
    : await refold(context, pupil, tip, row.answers);
  // One pupil's absurd answers must not cost the teacher her whole page.
  const report = reportSchema.safeParse(reportOf(folds.tip.record)).data ?? cached();
  // A few answers are quicker to fold again than to store.
  const isSlight =
    !folds.base && Math.floor(row.answers / FOLD_EVERY) === Math.floor(tip.through / FOLD_EVERY);
  return isSlight ? { report } : { ...folds, pupil, report };
}

export function keepRecords(context: Context): Records {
  const { database, log, closing } = context;
  const turns = new Turns();
  const refolds = new Map<string, NodeJS.Timeout>();
  let background = Promise.resolve();

  function complain(error: unknown): undefined {
    if (!closing.aborted) log.error({ failure: describeError(error) }, 'fold');
  }

  /** One fold of a pupil runs at a time, and those who wait for it then find little left to do. */
  function inTurn(pupil: string, most: number): Promise<Report | null> {
    return turns.take(pupil, async () => {
      const result = await catchUp(context, pupil, most);
      if (result && 'tip' in result)
        await database.write((queries) => store(queries, result)).catch(complain);
      return result && result.report;
    });
  }

  function refoldSoon(pupil: string): void {
    if (refolds.has(pupil) || closing.aborted) return;
    const run = async (): Promise<void> => {
      if (!closing.aborted) await inTurn(pupil, Infinity).catch(complain);
      refolds.delete(pupil);
    };
    refolds.set(pupil, setTimeout(() => (background = background.then(run)), REFOLD_AFTER_MS).unref());
  }

  return {
    async withReports(pupils) {
      const reported = [];
      for (const pupil of pupils)
        reported.push({ ...pupil, report: (await inTurn(pupil.id, Infinity)) ?? EMPTY_REPORT });
      return reported;
    },
    async keepUp(pupil, { added, total }) {
      if (total % FOLD_EVERY >= added || refolds.has(pupil)) return;
      // An upload never waits behind a report's refold.
      if (turns.isBusy(pupil) || (await inTurn(pupil, MOST_FOLDED_BY_AN_UPLOAD).catch(complain)) === null)
        refoldSoon(pupil);
    },
    async finish() {
      refolds.forEach((timer) => clearTimeout(timer));
      await Promise.all([background, turns.finish()]);
    },
  };
}
