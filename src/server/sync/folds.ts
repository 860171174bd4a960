import { setImmediate as nextTurn } from 'node:timers/promises';
import { compareAnswers, type LogPlace } from '../../formats/answer.ts';
import type { SentAnswer } from '../../formats/api/sync.ts';
import { type Dated, withWorkTimes } from '../../game/learning/class/clocks.ts';
import { addToRecord, EMPTY_RECORD, type PupilRecord } from '../../game/learning/class/record.ts';
import type { Context } from '../context.ts';
import { chunksOf } from '../database/chunks.ts';
import { Refused } from '../refused.ts';
import { parseAnswer } from './answers.ts';

/** How long folding may hold the thread. A request waits for this once at each of its steps. */
const SLICE_MS = 3;

/** An answer's place in the log, and the time at which it is taken to have been given. */
interface Place {
  answer: LogPlace;
  time: number;
}

/** A record of the first answers in the order of the work: those that arrived up to `through`, less `left`. */
export interface Fold {
  record: PupilRecord;
  through: number;
  left: number[];
  /** Each device's last answer. The last of these is the last of all. */
  reached: Place[];
}

export const NO_FOLD: Fold = { record: EMPTY_RECORD, through: 0, left: [], reached: [] };

/** An answer that has yet to be folded. It is light, so that a whole log of them fits in memory. */
interface Step {
  answer: Dated & { arrival: number };
  time: number;
}

let sliceEnds = 0;

/** Lets other requests run, once folding has had its slice. */
export async function breathe({ closing }: Context): Promise<void> {
  if (performance.now() < sliceEnds) return;
  await nextTurn();
  if (closing.aborted) throw new Refused('slow-down', 'The server is closing.');
  sliceEnds = performance.now() + SLICE_MS;
}

/** By arrival. They are missing if the pupil has just been deleted. */
async function read(context: Context, pupil: string, arrivals: number[]): Promise<Map<number, SentAnswer>> {
  await breathe(context);
  const rows = await context.database.queries
    .selectFrom('answers')
    .select(['arrival', 'answer'])
    .where('account', '=', pupil)
    .where('arrival', 'in', arrivals)
    .execute();
  return new Map(rows.map((row) => [row.arrival, parseAnswer(row)]));
}

function isBefore(a: Place, b: Place): boolean {
  return (a.time - b.time || compareAnswers(a.answer, b.answer)) < 0;
}

/** What takes a fold up to `through` arrivals, in order. Null if an answer belongs among those that it holds. */
export async function stepsFrom(
  context: Context,
  pupil: string,
  fold: Fold,
  through: number,
): Promise<Step[] | null> {
  const since = Array.from({ length: through - fold.through }, (_, index) => fold.through + index + 1);
  const reached = new Map(fold.reached.map((place) => [place.answer.device, place]));
  const pending: Step['answer'][] = [];
  for (const chunk of chunksOf([...fold.left, ...since])) {
    for (const [arrival, { time, device, sequence, posed }] of await read(context, pupil, chunk)) {
      const answer = { arrival, time, device, sequence, posed: posed && { day: posed.day } };
      const before = reached.get(device);
      if (before && compareAnswers(answer, before.answer) < 0) return null;
      pending.push(answer);
    }
  }
  const steps = withWorkTimes(
    pending,
    fold.reached.map(({ answer, time }) => [answer.device, time]),
  );
  const last = fold.reached.at(-1);
  return last && steps[0] && isBefore(steps[0], last) ? null : steps;
}

/** Folds the first `count` of the steps that `stepsFrom` gave. */
export async function advance(
  context: Context,
  pupil: string,
  fold: Fold,
  through: number,
  steps: readonly Step[],
  count = steps.length,
): Promise<Fold> {
  const arrivals = steps.map(({ answer }) => answer.arrival);
  let { record } = fold;
  for (const chunk of chunksOf(arrivals.slice(0, count))) {
    const answers = await read(context, pupil, chunk);
    record = chunk.flatMap((arrival) => answers.get(arrival) ?? []).reduce(addToRecord, record);
  }

  const reached = new Map<string, Place>();
  for (const place of [...fold.reached, ...steps.slice(0, count)]) {
    reached.delete(place.answer.device);
    reached.set(place.answer.device, place);
  }
  return { record, through, left: arrivals.slice(count), reached: [...reached.values()] };
}

/** How many of the steps it takes to pass every answer that came too late for `tip`. */
export function pastLateOnes(steps: readonly Step[], tip: Fold): number {
  const last = tip.reached.at(-1);
  const isLate = (step: Step): boolean =>
    last !== undefined && step.answer.arrival > tip.through && isBefore(step, last);
  return steps.map(isLate).lastIndexOf(true) + 1;
}
