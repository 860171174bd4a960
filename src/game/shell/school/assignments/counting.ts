import type { Attempt } from '../../../../formats/answer.ts';
import type { Assignment } from '../../../../formats/class/assignment.ts';
import type { Tally } from '../../../../formats/class/report.ts';
import type { Store } from '../../../../storage/store.ts';
import type { Watched } from '../../../ui/watched.ts';

/** The shopkeeper's sums are no part of any assignment. */
const isAssigned = ({ posed, question }: Attempt): boolean => posed !== undefined || question !== undefined;

/** The store that a game sees during an assignment. It marks each answer and counts it, until there are enough. */
export function countingStore(store: Store, { id, problems }: Assignment, tally: Watched<Tally>): Store {
  return {
    ...store,
    recordAnswer(player, attempt) {
      const { tries, right } = tally.value;
      if (tries >= problems || !isAssigned(attempt)) return store.recordAnswer(player, attempt);
      const recorded = store.recordAnswer(player, { ...attempt, assignment: id });
      const isRight = attempt.verdict === 'right';
      // As in the teacher's report, running out of time is no answer.
      if (isRight || !attempt.timedOut) tally.set({ tries: tries + 1, right: right + Number(isRight) });
      return recorded;
    },
  };
}
