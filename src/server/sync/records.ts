import { type Report, reportSchema } from '../../formats/class/report.ts';
import { EMPTY_REPORT, RECORD_VERSION, reportOf } from '../../game/learning/class/record.ts';
import type { Context } from '../context.ts';
import { describeError } from '../http/errors.ts';
import type { Added } from './answers.ts';
import { advance, breathe, type Fold, foldSchema, NO_FOLD, pastLateOnes, stepsFrom } from './folds.ts';

/** Uploads fold this many answers at a time, which leaves a report fewer than this to fold. */
const FOLD_EVERY = 20;
const MOST_FOLDED_BY_AN_UPLOAD = 1000;
/** A refold waits this long, so that all the uploads of a device that has been away share one. */
export const REFOLD_AFTER_MS = 20_000;

/** The cached folds of pupils' answers. */
export interface Records {
  /** It holds every answer that has been acknowledged. */
  reportOn(pupil: string): Promise<Report>;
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

function parseFold(text: string | null | undefined): Fold {
  return (text && foldSchema.safeParse(JSON.parse(text)).data) || NO_FOLD;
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

export function keepRecords(context: Context): Records {
  const { database, log, closing } = context;
  const turns = new Map<string, Promise<void>>();
  const saving = new Map<string, Promise<unknown>>();
  const refolds = new Map<string, NodeJS.Timeout>();
  let background = Promise.resolve();

  function complain(error: unknown): void {
    if (!closing.aborted) log.error({ failure: describeError(error) }, 'fold');
  }

  /** Nobody waits for this commit but the pupil's next fold. It updates, so it cannot bring a deleted pupil back. */
  function store(pupil: string, { tip, base }: Folds, report: Report): void {
    const row = {
      version: RECORD_VERSION,
      folded: tip.through,
      tip: JSON.stringify(tip),
      report: JSON.stringify(report),
    };
    const written = database.write((queries) =>
      queries
        .updateTable('records')
        .set({ ...row, ...(base && { base: JSON.stringify(base) }) })
        .where('account', '=', pupil)
        .where((held) => held('folded', '<=', tip.through).or('version', '!=', RECORD_VERSION))
        .execute(),
    );
    saving.set(pupil, written.catch(complain));
  }

  /** Gives null if it would have to go beyond `most` new answers, or back over old ones. */
  async function catchUp(pupil: string, most = Infinity): Promise<Report | null> {
    await breathe(context);
    const row = await database.queries
      .selectFrom('records')
      .innerJoin('accounts', 'accounts.id', 'records.account')
      .select(({ eb }) => [
        ...(['answers', 'version', 'folded', 'report'] as const),
        eb.case().when('folded', '<', eb.ref('answers')).then(eb.ref('tip')).end().as('tip'),
      ])
      .where('account', '=', pupil)
      .executeTakeFirst();
    if (!row || row.answers === 0) return EMPTY_REPORT;
    const isCurrent = row.version === RECORD_VERSION;
    const before = isCurrent && row.report !== null ? (JSON.parse(row.report) as Report) : null;
    if (before && row.folded === row.answers) return before;

    const tip = parseFold(isCurrent ? row.tip : null);
    if (row.answers - tip.through > most) return null;
    const steps = await stepsFrom(context, pupil, tip, row.answers);
    if (steps === null && most !== Infinity) return null;
    const folds: Folds = steps
      ? { tip: await advance(context, pupil, tip, row.answers, steps), ...(!isCurrent && { base: NO_FOLD }) }
      : await refold(context, pupil, tip, row.answers);
    // One pupil's absurd answers must not cost the teacher her whole page.
    const report = reportSchema.safeParse(reportOf(folds.tip.record)).data ?? before ?? EMPTY_REPORT;
    store(pupil, folds, report);
    return report;
  }

  /** One fold of a pupil runs at a time, and those who wait for it then find nothing left to do. */
  function inTurn(pupil: string, most?: number): Promise<Report | null> {
    const report = (turns.get(pupil) ?? Promise.resolve()).then(() => catchUp(pupil, most));
    const over = async (): Promise<void> => {
      await saving.get(pupil);
      saving.delete(pupil);
      if (turns.get(pupil) === turn) turns.delete(pupil);
    };
    const turn: Promise<void> = report.then(over, over);
    turns.set(pupil, turn);
    return report;
  }

  function refoldSoon(pupil: string): void {
    if (refolds.has(pupil)) return;
    const run = async (): Promise<void> => {
      if (!closing.aborted) await inTurn(pupil).catch(complain);
      refolds.delete(pupil);
    };
    refolds.set(pupil, setTimeout(() => (background = background.then(run)), REFOLD_AFTER_MS).unref());
  }

  return {
    reportOn: async (pupil) => (await inTurn(pupil)) ?? EMPTY_REPORT,
    async keepUp(pupil, { added, total }) {
      if (total % FOLD_EVERY >= added || refolds.has(pupil)) return;
      // An upload does not wait behind a report's refold.
      const isFolding = turns.has(pupil) && !saving.has(pupil);
      if (isFolding || (await inTurn(pupil, MOST_FOLDED_BY_AN_UPLOAD).catch(complain)) === null)
        refoldSoon(pupil);
    },
    async finish() {
      refolds.forEach((timer) => clearTimeout(timer));
      await Promise.all([background, ...turns.values()]);
    },
  };
}
